// Whom a page contacts, and when.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ownRelays } from "../../src/game/ownRelays";
import { newSecret, newToken, publicKeyOf } from "../../src/net/keys";
import { Connection, chooseRelays } from "../../src/online/Connection";
import { turnOnly } from "../../src/online/preferences";
import { FakePeerConnection, FakeRelay, pass, useFakeNetwork } from "../net/fakes";

const TOKEN = newToken();
const STUN = { urls: "stun:stun.example" };
const TURN = { urls: "turn:turn.example", username: "a", credential: "b" };
let config: unknown;
let connections = [];

beforeEach(() => {
  useFakeNetwork();
  vi.stubGlobal("fetch", async () => new Response(JSON.stringify(config)));
  [ownRelays.value, turnOnly.value] = [[], false];
});

afterEach(async () => {
  for (const connection of connections) connection.close();
  connections = [];
  await pass(60);
});

// The page's pool outlives a test, and with it each relay's budget.
let count = 0;
const newRelay = (behaviour = {}) => new FakeRelay({ url: `wss://site${count++}.example/`, ...behaviour });

function useSite(relays: FakeRelay[], iceServers = []) {
  config = { relays: relays.map(({ url }) => url), iceServers };
}

function inviteTo(...relays: FakeRelay[]) {
  return { game: "monad", secret: newSecret(), host: publicKeyOf(TOKEN), relays: relays.map(({ url }) => url) };
}

async function connect(invite, token = newToken()) {
  const connection = new Connection(invite, token, {
    routeChanged: (_, route) => Object.assign(connection, { route }),
    message() {},
  });
  connections.push(connection);
  await pass(2);
  return connection;
}

test("a table is given relays that answered, and keeps to them on the sockets that it has", async () => {
  const relays = [{ dead: true }, {}, { refusal: "pow: 28" }, {}, {}, { delayMs: 500 }].map(newRelay);
  useSite(relays);
  const [chosen] = await Promise.all([chooseRelays(), pass(0.5)]);
  expect(chosen).toEqual([1, 3, 4].map((n) => relays[n].url));
  await connect({ ...inviteTo(), relays: chosen }, TOKEN);
  await pass(60);
  expect(relays.map(({ sockets }) => sockets.size)).toEqual([0, 1, 0, 1, 1, 0]);
  expect(relays[1].connections).toBe(1);
});

test("an invite that names no relays, as the first release's, uses the site's list", async () => {
  useSite([newRelay({ dead: true }), newRelay()]);
  const invite = { ...inviteTo(), relays: undefined };
  await connect(invite, TOKEN);
  expect((await connect(invite)).route).toBe("relay");
});

test("a relay that only the invite names is shown, and contacted only after Join", async () => {
  const foreign = newRelay();
  useSite([]);
  const guest = await connect(inviteTo(foreign));
  await pass(60);
  expect([foreign.connections, guest.unknownRelays.value, guest.fault.value]).toEqual([0, [foreign.url], null]);
  guest.join();
  await pass(1);
  expect([foreign.connections, guest.unknownRelays.value]).toEqual([1, []]);
});

test("a table outlives a change of the site's list", async () => {
  const invite = inviteTo(newRelay());
  useSite([newRelay({ dead: true })]);
  await connect(invite, TOKEN);
  const guest = await connect(invite);
  guest.join();
  await pass(2);
  expect(guest.route).toBe("direct");
});

test("an invite cannot point a public page at the guest's own computer, or at an unencrypted relay", async () => {
  vi.stubGlobal("location", new URL("https://games.example/"));
  const named = ["ws://127.0.0.1:9/", "ws://plain.example/"].map((url) => newRelay({ url }));
  useSite([newRelay()]);
  (await connect(inviteTo(...named))).join();
  await pass(60);
  expect(named.map(({ connections }) => connections)).toEqual([0, 0]);
});

test.each([
  ["shown", false, [STUN], "direct", { iceServers: [STUN] }],
  ["hidden, with TURN", true, [STUN, TURN], "direct", { iceServers: [TURN], iceTransportPolicy: "relay" }],
  ["hidden, without TURN", true, [STUN], "relay", undefined],
])("WebRTC waits for Join, and then follows the choice made by then: address %s", async (_, hide, ice, route, used) => {
  const relay = newRelay();
  useSite([relay], ice);
  const invite = inviteTo(relay);
  await connect(invite, TOKEN);
  const guest = await connect(invite);
  await pass(60);
  expect([guest.route, FakePeerConnection.all]).toEqual(["relay", []]);
  turnOnly.value = hide;
  guest.join();
  await pass(20);
  expect([guest.route, FakePeerConnection.all[0]?.config]).toEqual([route, used]);
});

test("each step that fails is named, and Try again reads the config anew", async () => {
  config = { relays: ["https://site.example"] };
  const host = await connect(inviteTo(), TOKEN);
  expect(host.fault.value).toBe("config");
  const steps = [
    [[], "no_relays"],
    [[newRelay({ dead: true })], "unreachable"],
    [[newRelay({ refusal: "blocked: no" })], "refused"],
    [[newRelay()], null],
  ];
  for (const [relays, fault] of steps) {
    useSite(relays);
    host.tryAgain();
    await pass(2);
    expect(host.fault.value).toBe(fault);
  }
  expect((await connect({ ...inviteTo(), host: "f".repeat(64) })).fault.value).toBe("invite");
});

test("a connection that is closed while it starts contacts nobody", async () => {
  const relay = newRelay();
  useSite([relay]);
  new Connection(inviteTo(relay), TOKEN, { routeChanged() {}, message() {} }).close();
  await pass(5);
  expect(relay.connections).toBe(0);
});
