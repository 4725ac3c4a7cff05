name: Test

on:
  pull_request:
  # On main, pages.yml runs this before it publishes.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      PYGAMES_MUST_COMPILE: "1"
    steps:
      - uses: actions/checkout@v5
      - run: python scripts/run.py python -m scripts.build
      - run: python scripts/run.py pygames export build/export
