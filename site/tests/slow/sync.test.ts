// Slow games against the real engine, a real database and the real relay client. Both seats are in one browser, under
// keys of their own, so that nothing but the relays carries a move from one to the other.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toGameRow } from "../../src/app/home/gameRow";
import type { TableGame } from "../../src/boards/kit/board";
import { SEATS } from "../../src/boards/kit/seats";
import { openText } from "../../src/game/openGame";
import { readSlowGame, SLOW_GAMES, slowGames } from "../../src/game/storedSlowGames";
import { readKeys, remove } from "../../src/platform/storage";
import { Envelope } from "../../src/slow/envelope";
import { SlowSession } from "../../src/slow/SlowSession";
import { createSlowGame, joinSlowGame } from "../../src/slow/starting";
import { connect, startSync, syncs } from "../../src/slow/sync";
import { eventually } from "../eventually";
import { allAnswered, call, calls, killWorker } from "../python";
import { StoringRelay, useStoringNetwork } from "./relays";

vi.mock("../../src/engine", () => import("../python"));
vi.hoisted(() => Object.assign(globalThis, { Path2D: class {} }));
vi.setConfig({ testTimeout: 90_000 });

const GAME = { id: "monky5", seats: SEATS } as TableGame;
const keyOf = (route: string) => route.replace("#/slow/", "");
const stops: (() => void)[] = [];
let relays: StoringRelay[];
let made = 0;

beforeEach(() => {
  useStoringNetwork();
  // The page keeps one client for each address, so each test has addresses of its own.
  made += 2;
  relays = Array.from({ length: made }, () => new StoringRelay()).slice(-2);
  vi.stubGlobal("fetch", async () => new Response(JSON.stringify({ relays: relays.map(({ url }) => url) })));
});

afterEach(async () => {
  for (const stop of stops.splice(0)) stop();
  await allAnswered();
  for (const key of await readKeys(SLOW_GAMES)) await remove(key);
  await eventually(() => syncs.value.size === 0);
});

async function create(game = "monky5") {
  const settings = { game, names: ["Ann", "Bob"], options: {}, seat: 0 };
  return keyOf(await createSlowGame(GAME, settings, 2));
}

async function show(key: string) {
  const session = new SlowSession(key);
  stops.push(session.start());
  await eventually(() => session.view.value?.fetched);
  return session;
}

const sent = (session: SlowSession) => eventually(() => session.delivery.value === "sent");
const movesOf = async (key: string) => (await readSlowGame(key))?.summary.moves;
const joinAsBob = async (ann: SlowSession) => keyOf(await joinSlowGame(ann.view.value.seats[1].link));

async function everywhere(session: SlowSession, events: number) {
  await sent(session);
  await eventually(() => relays.every(({ log }) => log.length >= events));
}

test("a turn is one event for each relay, and reaches the inbox of a game that is not open", async () => {
  const ann = await show(await create());
  await everywhere(ann, 1);
  const bob = await joinAsBob(ann);
  await eventually(() => syncs.value.get(bob)?.fetched.value);
  await ann.play("1,0");
  await eventually(async () => (await readSlowGame(bob)).own_turn);
  await everywhere(ann, 2);
  await allAnswered();
  expect(relays.map(({ log }) => log.length)).toEqual([2, 2]);
  expect(toGameRow(SLOW_GAMES + bob, await readSlowGame(bob)).slow).toMatchObject({ inInbox: true, ownTurn: true });
});

test("a turn of Monad waits until it is whole", async () => {
  const source = `[Game "monad"]\n[Seed "0"]\n[Player "Ann"]\n[Player "Bob"]\n`;
  await call("local.open_text", { handle: -1, source, now: 0 });
  const ann = await show(keyOf(await createSlowGame(GAME, -1, 2)));
  await everywhere(ann, 1);
  for (const move of ["trade R1 P1", "trade O1 G1", "end"]) await ann.play(move);
  await everywhere(ann, 2);
  expect(relays.map(({ log }) => log.length)).toEqual([2, 2]);
});

test("an OK is not enough: a move is queued until a relay gives it back", async () => {
  for (const relay of relays) relay.forgets = true;
  const ann = await show(await create());
  await ann.play("1,0");
  await eventually(() => ann.delivery.value === "queued");
  expect(toGameRow(SLOW_GAMES + ann.key, await readSlowGame(ann.key)).slow.unsent).toBe(true);
  relays[1].forgets = false;
  await sent(ann);
});

test("a move can be made while every relay is down, and goes out when one is back", async () => {
  for (const relay of relays) relay.dead = true;
  const ann = await show(await create());
  await ann.play("1,0");
  await eventually(() => ann.delivery.value === "queued");
  relays[0].dead = false;
  await sent(ann);
});

test("a relay that comes back empty, or with an old version, is given the game again", async () => {
  const ann = await show(await create());
  await everywhere(ann, 1);
  const old = [...relays[1].events];
  await ann.play("1,0");
  await everywhere(ann, 2);
  [relays[0].events, relays[1].events] = [[], old];
  for (const relay of relays) relay.dropSockets();
  await eventually(() => relays.every(({ events }) => events[0] && events[0].id !== old[0].id));
  const bob = await joinAsBob(ann);
  await eventually(async () => (await movesOf(bob)) === 1);
});

test("forged and replayed events change nothing, and one from the future does not block the seat", async () => {
  const key = await create();
  const { channel, bundle } = await readSlowGame(key);
  const future = new Envelope(channel).seal(bundle, Math.floor(Date.now() / 1000) + 1e6);
  const watcher = new Envelope({ ...channel, player: null });
  for (const relay of relays) {
    relay.events = [future];
    const forged = { ...future, pubkey: channel.keys[1] };
    relay.junk = [forged, "junk", watcher.seal({ body: "{", statements: [] }), ...Array(20).fill(future)];
  }
  const ann = await show(key);
  await ann.play("1,0");
  await sent(ann);
  const bob = await joinAsBob(ann);
  await eventually(async () => (await movesOf(bob)) === 1);
});

test("an event from the future on one relay does not put the seat's events on the others into the future", async () => {
  const key = await create();
  const { channel } = await readSlowGame(key);
  const now = Math.floor(Date.now() / 1000);
  relays[0].events = [new Envelope(channel).seal({ body: "{", statements: [] }, now + 1e6)];
  const ann = await show(key);
  await everywhere(ann, 1);
  await ann.play("1,0");
  await everywhere(ann, 2);
  expect(relays.map(({ events }) => events[0].created_at > now + 1e6)).toEqual([true, false]);
});

test("many games share one connection for each relay, and nothing new needs no Python", async () => {
  for (let count = 0; count < 5; count++) await create();
  startSync();
  const ann = await show(await create());
  await everywhere(ann, 1);
  await eventually(() => syncs.value.size === 6 && [...syncs.value.values()].every(({ fetched }) => fetched.value));
  await allAnswered();
  const before = calls.length;
  for (const sync of syncs.value.values()) sync.fetched.value = false;
  await connect();
  await eventually(() => [...syncs.value.values()].every(({ fetched }) => fetched.value));
  expect([relays.map(({ connections }) => connections), calls.slice(before)]).toEqual([[1, 1], []]);
});

test("once the last game has ended and that is sent, no relay is asked", async () => {
  const ann = await show(await create());
  await ann.attempt({ kind: "resign" });
  await sent(ann);
  stops.pop()();
  await eventually(() => syncs.value.size === 0);
  expect(slowGames.rows.value.size).toBe(1);
});

test("two tabs and a restart of Python lose no move, and an ordinary link finds the game", async () => {
  for (const relay of relays) relay.dead = true;
  const key = await create();
  const [one, other] = [await show(key), await show(key)];
  killWorker();
  await one.play("1,0");
  await eventually(() => other.gameView.value.moves.length === 1);
  const { record } = await call("session.share", { handle: other.handle, base_url: "" });
  expect(await openText(`${record}0,1\n`)).toBe(`#/slow/${key}`);
  await eventually(() => one.gameView.value.entry);
  expect(one.gameView.value.moves).toEqual(["1,0", "0,1"]);
});
