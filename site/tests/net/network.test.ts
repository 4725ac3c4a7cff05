// Pages at one table. What they send follows the table's protocol as tests/table/test_pacing.py counts it.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { relayFault } from "../../src/net/diagnosis";
import { addressOf, newSecret, newToken, publicKeyOf, randomHex, sharedKey, signEvent } from "../../src/net/keys";
import { Network } from "../../src/net/network";
import { Relay, RelayPool } from "../../src/net/relay";
import { FakePeerConnection, FakeRelay, pass, useFakeNetwork } from "./fakes";
import MONAD_UPDATE from "./monadUpdate.json";

vi.setConfig({ testTimeout: 60_000 });

const [SECRET, HOST_TOKEN] = [newSecret(), newToken()];
const HOST = publicKeyOf(HOST_TOKEN);
const update = (version: number, seat: number) => JSON.stringify({ ...MONAD_UPDATE, version, seat });
let pages = [];

beforeEach(useFakeNetwork);
afterEach(() => {
  for (const page of pages) page.network.close();
  pages = [];
});

function open(relays: FakeRelay[], { token = newToken(), webRtc = false, spares = [], secret = SECRET } = {}) {
  const page = { token, key: publicKeyOf(token), routes: {}, changes: [], inbox: [], status: [], onMessage() {} };
  page.network = new Network({
    ...{ secret, host: HOST, token, pool: new RelayPool() },
    relays: relays.map(({ url }) => url),
    spareRelays: spares.map(({ url }) => url),
    rtcConfig: () => (webRtc ? {} : null),
    routeChanged(peer, route) {
      page.routes[peer] = route;
      page.changes.push(route);
    },
    message(_, text) {
      page.inbox.push(text);
      page.onMessage(text);
    },
    relaysChanged(status) {
      page.status = status;
    },
  });
  pages.push(page);
  return page;
}

async function table(relays: FakeRelay[], guestCount: number, options = {}) {
  const host = open(relays, { ...options, token: HOST_TOKEN });
  await pass(1);
  const guests = Array.from({ length: guestCount }, () => open(relays, options));
  await pass(3);
  return { host, guests, guest: guests[0] };
}

/** As a crash or a lost network does: with no goodbye. */
function vanish(page) {
  page.network.sayGoodbye = () => {};
  page.network.close();
}

const sentBy = (relay: FakeRelay, { key }) => relay.log.filter(({ event }) => event.pubkey === key).length;

async function expectExchange(host, guest, seconds = 1) {
  const text = randomHex(8);
  host.network.send(guest.key, `to the guest ${text}`);
  guest.network.send(HOST, `to the host ${text}`);
  await pass(seconds);
  expect([guest.inbox.at(-1), host.inbox.at(-1)]).toEqual([`to the guest ${text}`, `to the host ${text}`]);
}

describe("budgets", () => {
  test("four players without WebRTC, moving every 4 s, see each move at once on one relay that takes 30 a minute", async () => {
    // Here that is for all of them together.
    const relay = new FakeRelay({ perMinute: 30 });
    const { host, guests } = await table([new FakeRelay({ dead: true }), relay], 3);
    await pass(60);
    relay.log = [];
    for (let move = 0; move < 32; move++) {
      host.onMessage = () => guests.map((guest, seat) => host.network.send(guest.key, update(move, seat)));
      if (move % 4) guests[(move % 4) - 1].network.send(HOST, `move ${move}`);
      else host.onMessage();
      await pass(0.2);
      expect(guests.map(({ inbox }) => inbox.at(-1))).toEqual(guests.map((_, seat) => update(move, seat)));
      await pass(3.8);
    }
    expect([host, ...guests].map((page) => sentBy(relay, page))).toEqual([32, 8, 8, 8]);
  });

  test("moves that come faster than the budget are merged, and the last one arrives", async () => {
    const relay = new FakeRelay();
    const { host, guests } = await table([relay], 3);
    for (let move = 0; move < 200; move++) {
      for (const [seat, guest] of guests.entries()) host.network.send(guest.key, update(move, seat));
      await pass(0.4);
    }
    await pass(4);
    expect(guests.map(({ inbox }) => inbox.at(-1))).toEqual(guests.map((_, seat) => update(199, seat)));
    expect(relay.busiestMinute(HOST)).toBeLessThanOrEqual(30);
  });

  test("more guests than fit in one event take turns", async () => {
    const { host, guests } = await table([new FakeRelay()], 7);
    await pass(20);
    for (let move = 0; move < 40; move++) {
      for (const guest of guests) host.network.send(guest.key, update(move, 0));
      await pass(1);
    }
    for (const { inbox } of guests) expect(JSON.parse(inbox.at(-1)).version).toBeGreaterThan(28);
  });

  test("a table whose peers are all direct publishes nothing: in play, at rest, on waking or on a new socket", async () => {
    const relay = new FakeRelay();
    const { host, guests, guest } = await table([relay], 2, { webRtc: true });
    expect(guests.flatMap(({ routes, key }) => [routes[HOST], host.routes[key]])).toEqual(Array(4).fill("direct"));
    expect(relay.log.length).toBeLessThanOrEqual(1 + 2 * 4);
    relay.log = [];
    await expectExchange(host, guest);
    relay.dropSockets();
    await pass(5);
    for (const page of pages) page.network.wake();
    await pass(600);
    expect([relay.log, relay.sockets.size]).toEqual([[], 3]);
  });

  test.each([
    ["a steady relay", false],
    ["a relay that drops its sockets every 90 s", true],
  ])("at rest on %s, with offers that lead nowhere, a page publishes at most 100 events an hour", async (_, drops) => {
    FakePeerConnection.blocked = true;
    const relay = new FakeRelay();
    const { host, guests } = await table([relay], 3, { webRtc: true });
    for (let time = 0; time < 3600; time += 90) {
      if (drops) relay.dropSockets();
      await pass(90);
    }
    for (const page of pages) expect(sentBy(relay, page)).toBeLessThanOrEqual(100);
    if (!drops) expect([host, ...guests].flatMap(({ changes }) => changes)).not.toContain("away");
  });

  test("a guest who waits an hour for the host publishes at most 100 events, and is found at once", async () => {
    const relay = new FakeRelay({ mutes: true });
    const guest = open([relay]);
    await pass(3600);
    expect(sentBy(relay, guest)).toBeLessThanOrEqual(100);
    expect(relayFault(guest.status)).toBeNull();
    open([relay], { token: HOST_TOKEN });
    await pass(0.5);
    expect(guest.routes[HOST]).toBe("relay");
  });
});

describe("relays", () => {
  const BAD = [{ dead: true }, { silent: true }, { swallows: true }, { perMinute: 1 }, { refusal: "pow: 28 bits" }];

  test.each([
    ["wants a login", { auth: "read" }, 1],
    ["never sends an OK", { okDelayMs: null }, 1],
    ["is slow", { delayMs: 2000, okDelayMs: 6000 }, 5],
  ])("among bad relays, one that %s carries a game", async (_, behaviour, seconds) => {
    const relays = [...BAD, behaviour].map((each) => new FakeRelay(each));
    const { host, guest } = await table(relays, 1);
    await pass(20);
    for (let move = 0; move < 10; move++) {
      await pass(3);
      await expectExchange(host, guest, seconds);
    }
    expect(sentBy(relays[4], host)).toBe(1);
    expect(relayFault(host.status)).toBeNull();
  });

  test("a message that a relay turns down for its rate arrives after the pause", async () => {
    const relay = new FakeRelay();
    const { host, guest } = await table([relay], 1);
    relay.refusal = "rate-limited: slow down";
    host.network.send(guest.key, "late");
    await pass(1);
    expect(relayFault(host.status)).toBe("rate_limited");
    relay.refusal = "";
    await pass(6);
    expect([guest.inbox, relayFault(host.status)]).toEqual([["late"], null]);
  });

  test("a host that is refused says why, and finds out by itself when that has ended", async () => {
    const relay = new FakeRelay({ refusal: "blocked: not today" });
    const host = open([relay, new FakeRelay({ dead: true })], { token: HOST_TOKEN });
    await pass(3600);
    expect([relayFault(host.status), host.status[0].reason]).toEqual(["refused", "blocked: not today"]);
    expect(relay.log.length).toBeLessThanOrEqual(100);
    relay.refusal = "";
    await pass(61);
    expect(relayFault(host.status)).toBeNull();
  });

  test("the site's other relays are left alone until the table's own fail", async () => {
    const [own, spare] = [[new FakeRelay(), new FakeRelay()], new FakeRelay()];
    const { host, guest } = await table(own, 1, { spares: [spare] });
    await pass(120);
    expect(spare.connections).toBe(0);
    for (const relay of own) Object.assign(relay, { dead: true }).dropSockets();
    await pass(2);
    await expectExchange(host, guest);
  });

  test("after losing its only relay for a while, a page is told to catch up", async () => {
    const relay = new FakeRelay();
    const { guest } = await table([relay], 1);
    [...relay.sockets].at(-1).end();
    await pass(2);
    expect(guest.changes).toEqual(["relay", "relay"]);
  });
});

describe("peers", () => {
  test.each([
    ["relay", false],
    ["direct", true],
  ])("a long message arrives whole by %s", async (route, webRtc) => {
    const { host, guest } = await table([new FakeRelay()], 1, { webRtc });
    const long = `ü${randomHex(30_000)}`;
    host.network.send(guest.key, long);
    await pass(40);
    expect([guest.routes[HOST], guest.inbox]).toEqual([route, [long]]);
  });

  test("relays and other guests cannot read a message, and a wrong secret gets nowhere", async () => {
    const relay = new FakeRelay();
    const { host, guests } = await table([relay], 2);
    const stranger = open([relay], { secret: newSecret() });
    for (const { key } of guests) host.network.send(key, `the hand of ${key}`);
    await pass(30);
    for (const { key, inbox } of guests) expect(inbox).toEqual([`the hand of ${key}`]);
    expect(JSON.stringify(relay.log)).not.toMatch(new RegExp(`the hand|${SECRET}`));
    expect([stranger.changes, Object.keys(host.routes).length]).toEqual([[], 2]);
  });

  test.each([
    ["relay", false, 80],
    ["direct", true, 11],
  ])("by %s, a goodbye is noticed at once and a silence in time", async (route, webRtc, seconds) => {
    const { host, guests } = await table([new FakeRelay()], 2, { webRtc });
    guests[0].network.send(HOST, "last words");
    guests[0].network.close();
    vanish(guests[1]);
    await pass(0.2);
    expect([guests.map(({ key }) => host.routes[key]), host.inbox]).toEqual([["away", route], ["last words"]]);
    await pass(seconds);
    expect(host.routes[guests[1].key]).toBe("away");
  });

  test("a message that has to be repeated brings the test of a relayed peer forward", async () => {
    const { host, guest } = await table([new FakeRelay()], 1);
    vanish(host);
    for (let n = 0; n < 3; n++) {
      guest.network.send(HOST, "move");
      await pass(10.5);
    }
    expect(guest.routes[HOST]).toBe("away");
  });

  test("host and guest are direct again within two seconds of each reload, even after a crash", async () => {
    const relays = [new FakeRelay()];
    const seats = await table(relays, 1, { webRtc: true });
    for (const who of ["host", "guest", "host", "host", "guest", "guest"]) {
      vanish(seats[who]);
      seats[who] = open(relays, { token: seats[who].token, webRtc: true });
      await pass(2);
      expect([seats.guest.routes[HOST], seats.host.routes[seats.guest.key]]).toEqual(["direct", "direct"]);
      await expectExchange(seats.host, seats.guest, 10);
    }
  });

  test("a guest spends no event on a host that is reloading, so that quick reloads stay within its budget", async () => {
    const relay = new FakeRelay();
    const seats = await table([relay], 1, { webRtc: true });
    for (let n = 0; n < 6; n++) {
      const before = sentBy(relay, seats.guest);
      seats.host.network.close();
      await pass(4);
      expect(sentBy(relay, seats.guest)).toBe(before);
      seats.host = open([relay], { token: HOST_TOKEN, webRtc: true });
      await pass(1);
      expect(seats.guest.routes[HOST]).toBe("direct");
    }
  });

  test("pages that come back from the browser's cache find each other again", async () => {
    const { host, guest } = await table([new FakeRelay()], 1, { webRtc: true });
    dispatchEvent(new Event("pagehide"));
    await pass(1);
    dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
    await pass(2);
    expect([guest.routes[HOST], host.routes[guest.key]]).toEqual(["direct", "direct"]);
  });

  test("when a channel dies the relays take over, until another opens", async () => {
    const { host, guest } = await table([new FakeRelay()], 1, { webRtc: true });
    FakePeerConnection.blocked = true;
    await pass(30);
    expect([guest.routes[HOST], host.routes[guest.key]]).toEqual(["relay", "relay"]);
    await expectExchange(host, guest);
    FakePeerConnection.blocked = false;
    dispatchEvent(new Event("online"));
    await pass(2);
    expect([guest.routes[HOST], host.routes[guest.key]]).toEqual(["direct", "direct"]);
  });

  test.each([true, false])("a peer whose timers have stopped is not taken for gone (WebRTC: %s)", async (webRtc) => {
    const { host, guest } = await table([new FakeRelay()], 1, { webRtc });
    guest.network.tick = () => {};
    await pass(300);
    expect([...host.changes, ...guest.changes]).not.toContain("away");
  });

  test("a guest of the first release is answered in its own frames, beside a guest of this one", async () => {
    const server = new FakeRelay();
    const { host, guest } = await table([server], 1);
    const [token, relay, heard] = [newToken(), new Relay(server.url), []];
    const key = sharedKey(token, HOST, SECRET);
    const listener = { event: ({ content }) => heard.push(decrypt(content, key)), stateChanged() {} };
    relay.subscribe({ kinds: [21_706], "#x": [addressOf(SECRET, publicKeyOf(token))] }, token, listener);
    for (const frame of ["k", "mabc,0,1,hello"]) {
      const draft = { kind: 21_706, tags: [["x", addressOf(SECRET, HOST)]], content: encrypt(frame, key) };
      void relay.publish(signEvent(draft, token), token);
      await pass(1);
    }
    for (const peer of [guest.key, publicKeyOf(token)]) host.network.send(peer, "update");
    await pass(1);
    expect([host.inbox, guest.inbox]).toEqual([["hello"], ["update"]]);
    expect(heard).toEqual(["!", expect.stringMatching(/^m\w+,0,1,update$/)]);
  });
});
