// Runs the page's own probe on some relays, and fails if fewer than four pass.
//
//   node --experimental-websocket site/scripts/check-relays.mjs --defaults
//   node --experimental-websocket site/scripts/check-relays.mjs [--need 1] wss://relay.example.org …

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runnerImport } from "vite";

const options = { defaults: { type: "boolean" }, need: { type: "string", default: "4" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });

async function load(name) {
  const root = fileURLToPath(new URL("..", import.meta.url));
  return (await runnerImport(`/src/net/${name}.ts`, { root, logLevel: "warn" })).module;
}

const [{ probeRelay }, { Relay }, { DEFAULT_RELAYS }] = await Promise.all(["probe", "relay", "servers"].map(load));
const urls = [...(values.defaults ? DEFAULT_RELAYS : []), ...positionals];
if (!urls.length) {
  console.error("Name some relays, or --defaults.");
  process.exit(2);
}

const results = await Promise.all(urls.map((url) => probeRelay(new Relay(url))));
for (const [index, { outcome, ms, reason }] of results.entries()) {
  console.log(`${urls[index]} ${outcome} after ${ms} ms${reason && `: ${JSON.stringify(reason)}`}`);
}
const passed = results.filter(({ outcome }) => outcome === "works").length;
console.log(`${passed} of ${urls.length} relays work; ${values.need} have to.`);
process.exit(passed >= Number(values.need) ? 0 : 1);
