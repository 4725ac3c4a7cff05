import { beforeEach, describe, expect, test, vi } from "vitest";
import { clockError, setClockFrom } from "../../src/net/clock";
import { newToken, publicKeyOf, signEvent } from "../../src/net/keys";
import { fastestRelays, probeRelay } from "../../src/net/probe";
import { Relay, RelayPool } from "../../src/net/relay";
import { FakeRelay, pass, useFakeNetwork } from "./fakes";

const TOKEN = newToken();
const NOTES = { kinds: [1] };
const note = (content = "", token = TOKEN) => signEvent({ kind: 1, tags: [], content }, token);

beforeEach(() => {
  useFakeNetwork();
  setClockFrom(new Headers({ Date: new Date().toUTCString() }));
});

async function connected(behaviour = {}) {
  const server = new FakeRelay(behaviour);
  const relay = new Relay(server.url);
  const received = [];
  const subscription = relay.subscribe(NOTES, TOKEN, {
    event: ({ content }) => received.push(content),
    stateChanged() {},
  });
  await pass(1);
  return { server, relay, subscription, received };
}

async function after(seconds, promise) {
  await pass(seconds);
  return Promise.race([promise, "pending"]);
}

describe("publishing", () => {
  test.each([
    ["an OK", {}, "accepted"],
    ["an OK after ten seconds", { okDelayMs: 10_000 }, "accepted"],
    ["no OK", { okDelayMs: null }, "unconfirmed"],
    ["mute:", { refusal: "mute: no one was listening" }, "accepted"],
    ["duplicate:", { refusal: "duplicate: have it" }, "accepted"],
    ["a demand to sign in", { auth: "write" }, "accepted"],
  ])("%s is no refusal, and costs no socket", async (_, behaviour, outcome) => {
    const { server, relay } = await connected(behaviour);
    expect(await after(60, relay.publish(note(), TOKEN))).toEqual({ outcome, reason: "" });
    expect([relay.refusal, server.connections]).toEqual([null, 1]);
  });

  test.each(["pow: 28 bits needed", "blocked: no", "restricted: pay", "nonsense"])(
    "“%s” is reported and not sent again, and forgotten once the relay takes an event",
    async (reason) => {
      const { server, relay } = await connected({ refusal: reason });
      expect(await after(60, relay.publish(note(), TOKEN))).toEqual({ outcome: "refused", reason });
      expect([relay.refusal.reason, server.log.length]).toEqual([reason, 1]);
      server.refusal = "";
      await after(1, relay.publish(note(), TOKEN));
      expect(relay.refusal).toBeNull();
    },
  );

  test("a reason is cut to one short line with no hidden characters", async () => {
    const { relay } = await connected({ refusal: `blocked:\n\u202e<b>no</b> ${"x".repeat(5000)}` });
    const { reason } = await after(1, relay.publish(note(), TOKEN));
    expect(reason).toMatch(/^blocked: <b>no<\/b> x{150,190}$/);
  });

  test("after rate-limited: it pauses for longer each time, and then sends the event again", async () => {
    const { server, relay, received } = await connected({ refusal: "rate-limited: slow down" });
    const published = relay.publish(note("late"), TOKEN);
    await pass(10);
    expect(relay.canPublish).toBe(false);
    server.refusal = "";
    expect(await after(10, published)).toMatchObject({ outcome: "accepted" });
    expect(server.log.map(({ at }) => Math.floor((at - server.log[0].at) / 1000))).toEqual([0, 5, 15]);
    expect(received).toEqual(["late"]);
  });

  test("however much is asked of it, a relay is sent at most 30 events in any minute", async () => {
    const { server, relay } = await connected();
    for (let n = 0; n < 90; n++) await after(n < 40 ? 0 : 2, relay.publish(note(`${n}`), TOKEN));
    expect(server.busiestMinute(publicKeyOf(TOKEN))).toBeLessThanOrEqual(30);
    expect(server.log.length).toBeGreaterThan(40);
  });

  test("an event for a dead relay ends as unsent", async () => {
    const { relay } = await connected({ dead: true });
    expect(await after(31, relay.publish(note(), TOKEN))).toMatchObject({ outcome: "unsent" });
  });
});

describe("authentication", () => {
  test("a subscription signs in when it has to, and again on a new socket", async () => {
    const { server, subscription } = await connected({ auth: "read" });
    expect(subscription.state).toBe("live");
    server.dropSockets();
    expect(subscription.state).toBe("down");
    await pass(2);
    expect(subscription.state).toBe("live");
  });

  test("a challenge alone is not answered, and several keys can sign in on one socket", async () => {
    const { server, relay, received } = await connected({ auth: "write" });
    const [{ keys }] = server.sockets;
    expect(keys.size).toBe(0);
    for (const token of [TOKEN, newToken()]) await after(1, relay.publish(note("hi", token), token));
    expect([keys.size, received.length]).toEqual([2, 2]);
  });

  test("a relay that is never satisfied counts as refusing", async () => {
    const reason = "auth-required: members only";
    const { relay, subscription } = await connected({ auth: "read", closesWith: reason, refusal: reason });
    expect(subscription).toMatchObject({ state: "refused", reason });
    expect(await after(5, relay.publish(note(), TOKEN))).toEqual({ outcome: "refused", reason });
  });
});

describe("the socket", () => {
  test("all users of an address share one, which closes after the last", async () => {
    const [server, pool] = [new FakeRelay(), new RelayPool()];
    const listener = { event() {}, stateChanged() {} };
    const subscriptions = [server.url, server.url.slice(0, -1)].map((url) =>
      pool.get(url).subscribe(NOTES, TOKEN, listener),
    );
    await after(120, probeRelay(pool.get(server.url)));
    for (const subscription of subscriptions) subscription.close();
    await pass(60);
    expect([server.connections, server.sockets.size, vi.getTimerCount()]).toEqual([1, 0, 0]);
  });

  test("one that only looks open is replaced, and the event on its way is sent again", async () => {
    const { server, relay, received } = await connected();
    [...server.sockets][0].cut = true;
    await after(20, relay.publish(note("again"), TOKEN));
    expect([server.connections, received]).toEqual([2, ["again"]]);
  });

  test("a silent relay counts as down, and is tried ever more rarely until it is back", async () => {
    const { server, subscription } = await connected({ silent: true });
    await pass(12);
    expect(subscription.state).toBe("down");
    await pass(600);
    expect(server.connections).toBeLessThan(30);
    server.silent = false;
    await pass(30);
    expect(subscription.state).toBe("live");
  });

  test("a subscription that the relay ends is asked for again", async () => {
    const { server, subscription } = await connected({ closesWith: "error: shutting down" });
    expect(subscription).toMatchObject({ state: "refused", reason: "error: shutting down" });
    server.closesWith = "";
    await pass(6);
    expect(subscription.state).toBe("live");
  });

  test("rubbish, forgeries and events that were not asked for change nothing", async () => {
    const { server, subscription, received } = await connected();
    const [socket] = server.sockets;
    const [id] = socket.filters.keys();
    const events = [null, 7, {}, { ...note("a"), content: "forged" }, { ...note(), sig: 5 }, note("x".repeat(200_000))];
    for (const message of ["{", "null", "[]", ["OK"], ["EOSE", {}], ["AUTH", 5], ["EVENT", "other", note("b")]]) {
      socket.reply(message);
    }
    for (const event of [...events, signEvent({ kind: 2, tags: [], content: "" }, TOKEN), note("good")]) {
      socket.reply(["EVENT", id, event]);
    }
    await pass(1);
    expect([received, subscription.state]).toEqual([["good"], "live"]);
  });
});

test("a query gives the stored events up to its limit, and says if it was cut off", async () => {
  const stored = ["a", "b", "c"].map((content) => note(content));
  const ask = async (behaviour, limit) => {
    const query = new Relay(new FakeRelay({ stored, ...behaviour }).url).query({ ...NOTES, limit }, TOKEN);
    const { events, complete } = await after(21, query);
    return [events.map(({ content }) => content).join(""), complete];
  };
  expect(await ask({ auth: "read" }, 9)).toEqual(["abc", true]);
  expect(await ask({}, 2)).toEqual(["ab", true]);
  expect(await ask({ silent: true }, 9)).toEqual(["", false]);
});

describe("the clock", () => {
  const dated = (seconds, more = {}) =>
    new Headers({ Date: new Date(Date.now() + 1000 * seconds).toUTCString(), ...more });

  test.each([600, -600])("a device that is %i s behind publishes by the site's time", async (seconds) => {
    const { relay } = await connected({ clockAheadSeconds: seconds, maxAgeSeconds: 60 });
    expect(await after(1, relay.publish(note(), TOKEN))).toMatchObject({ outcome: "refused" });
    setClockFrom(dated(seconds));
    expect(await after(1, relay.publish(note(), TOKEN))).toMatchObject({ outcome: "accepted" });
  });

  test("a right clock is not set by a cached response, or by one with no date", () => {
    for (const headers of [dated(-500, { Age: "500" }), dated(0, { Age: "500" }), new Headers()]) {
      setClockFrom(headers);
      expect(Math.abs(clockError())).toBe(0);
    }
  });
});

describe("the probe", () => {
  test.each([
    [{ okDelayMs: null, mutes: true }, "works", ""],
    [{ auth: "read" }, "works", ""],
    [{ delayMs: 3000 }, "works", ""],
    [{ dead: true }, "unreachable", ""],
    [{ silent: true }, "unreachable", ""],
    [{ swallows: true }, "silent", ""],
    [{ refusal: "pow: 28 bits" }, "refused", "pow: 28 bits"],
    [{ perMinute: 0 }, "refused", "rate-limited: slow down"],
    [{ closesWith: "restricted: pay" }, "refused", "restricted: pay"],
  ])("of a relay like %o ends as %s", async (behaviour, outcome, reason) => {
    expect(await after(21, probeRelay(new Relay(new FakeRelay(behaviour).url)))).toMatchObject({ outcome, reason });
  });

  test.each([
    ["the three quickest", [{ delayMs: 90 }, { dead: true }, { delayMs: 10 }, { delayMs: 50 }, {}], 0.3, [2, 4, 3]],
    ["the only one, with no wait for the silent", [{ silent: true }, { refusal: "pow: 28" }, {}], 0.7, [2]],
    ["none at once, if all have failed", [{ dead: true }, { refusal: "pow: 28" }], 0.2, []],
    ["none, if none has passed in time", [{ delayMs: 2000 }], 3, []],
  ])("chooses %s", async (_, behaviours, seconds, chosen) => {
    const servers = behaviours.map((behaviour) => new FakeRelay(behaviour));
    const relays = servers.map(({ url }) => new Relay(url));
    expect(await after(seconds, fastestRelays(relays, 3, 3000))).toEqual(chosen.map((n) => servers[n].url));
    await pass(40);
    expect(servers.flatMap(({ sockets }) => [...sockets])).toEqual([]);
  });
});
