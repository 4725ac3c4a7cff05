# The default relays belong to others, and no test reaches them. This fails when fewer than four still work.
# They are listed in site/src/net/servers.ts.
name: Check the default relays

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  probe:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
        working-directory: site
      - run: node site/scripts/check-relays.mjs --defaults
