// The page's half of a session, against the real engine and a real database.

import { afterEach, expect, test, vi } from "vitest";
import type { Seat } from "../../src/engine/generated/session";
import { openText, startGame } from "../../src/game/openGame";
import { readGame, storeGame } from "../../src/game/savedGames";
import { LocalSession } from "../../src/local/LocalSession";
import { alertText, clearAlert } from "../../src/platform/notices";
import { botSpeed } from "../../src/platform/settings";
import { read } from "../../src/platform/storage";
import { eventually } from "../eventually";
import { allAnswered, call, calls, killWorker, killWorkerDuring } from "../python";

vi.mock("../../src/engine", () => import("../python"));
vi.setConfig({ testTimeout: 60_000 });
botSpeed.value = "fast";

const stops: (() => void)[] = [];
const moves = (session: LocalSession) => session.gameView.value?.moves;

afterEach(async () => {
  for (const stop of stops.splice(0)) stop();
  clearAlert();
  await allAnswered();
});

async function show(route: string): Promise<LocalSession> {
  const session = new LocalSession(route.replace("#/play/", ""));
  stops.push(session.start());
  await eventually(() => session.view.value);
  return session;
}

async function start(...seats: Seat[]): Promise<LocalSession> {
  const settings = { game: "monotron", names: ["Ann", "Bob"], options: {} };
  return show(await startGame((common) => call("local.start", { ...common, settings, seats })));
}

async function callsOf(action: () => Promise<unknown>): Promise<string[]> {
  calls.length = 0;
  await action();
  await allAnswered();
  return [...calls];
}

const record = (id: string, ...played: string[]) =>
  `[Game "monotron"]\n[Id "${id}"]\n[Player "Ann"]\n[Player "Bob"]\n\n${played.join("\n")}`;

test("starting a game, opening a new one and each action are one call", async () => {
  expect(await callsOf(() => start("person", "person"))).toEqual(["local.start"]);
  let session!: LocalSession;
  const open = async () => {
    session = await show(await openText(record("one", "h12UU")));
  };
  expect(await callsOf(open)).toEqual(["local.open_text"]);
  expect(await callsOf(() => session.play("h4DR"))).toEqual(["session.act"]);
  expect(await callsOf(() => session.look(0))).toEqual(["session.act"]);
  expect(await callsOf(() => session.attempt({ kind: "undo" }))).toEqual(["session.act"]);
  expect(moves(session)).toEqual(["h12UU"]);
});

test("a game that is pasted while it is open goes on from the new moves", async () => {
  const session = await show(await openText(record("again", "h12UU")));
  await openText(record("again", "h12UU", "h4DR"));
  await eventually(() => moves(session)?.length === 2);
  await session.play("RRRR");
  expect((await readGame(session.key))?.save).toContain("h4DR\\nRRRR");
});

test("a move is stored before it is shown", async () => {
  const session = await start("person", "person");
  const stored = new Promise((resolve) => {
    session.gameView.subscribe((game) => game?.moves.length && resolve(readGame(session.key)));
  });
  await session.play("h12UU");
  expect(await stored).toMatchObject({ save: expect.stringContaining("h12UU") });
});

test("a move that another tab has overtaken is refused, and the game is shown as it stands", async () => {
  const session = await start("person", "person");
  const other = await show(`#/play/${session.key}`);
  await other.play("h4UU");
  await session.play("h12UU");
  expect(alertText.value).toContain("another tab");
  expect(moves(session)).toEqual(["h4UU"]);
});

test("a move is made after all if the other tab stored the same game", async () => {
  const session = await start("person", "person");
  const { save = "" } = (await readGame(session.key)) ?? {};
  const summary = { game: "monotron", players: [], status: { key: "", values: {} }, moves: 0, over: false };
  await storeGame(session.key, save, { save: `${save} `, summary });
  await session.play("h12UU");
  expect([alertText.value, moves(session)]).toEqual(["", ["h12UU"]]);
});

test.each(["between two moves", "before anybody has noticed", "during the move"])(
  "play goes on when Python is lost %s",
  async (when) => {
    const session = await start("person", "person");
    await session.play("h12UU");
    if (when === "during the move") killWorkerDuring("session.act");
    else killWorker({ counted: when === "between two moves" });
    await session.play("h4DR");
    await allAnswered();
    expect([alertText.value, moves(session)]).toEqual(["", ["h12UU", "h4DR"]]);
  },
);

test("the hand on show and the place in the history outlast a restart of Python, but not a reload", async () => {
  const settings = { game: "monad", names: ["Ann", "Bob"], options: {} };
  const seats: Seat[] = ["person", "person"];
  const route = await startGame((common) => call("local.start", { ...common, settings, seats }));
  const [cards, rides] = [await show(route), await show(await openText(record("look", "h12UU", "h4DR")))];
  await cards.attempt({ kind: "show_hand", seat: 0 });
  await rides.look(1);
  killWorker();
  await Promise.all([cards, rides].map((session) => session.attempt({ kind: "tick" })));
  expect([cards.view.value?.pass_to, rides.gameView.value?.view.number]).toEqual([null, 1]);
  expect((await show(route)).view.value?.pass_to).toBe(0);
});

test("a link and a rematch are made although Python is lost meanwhile", async () => {
  const session = await start("person", "person");
  killWorkerDuring("session.share");
  const shared = await session.query((handle) => call("session.share", { handle, base_url: "" }));
  expect(shared.link).toContain("#game1-");

  killWorkerDuring("local.rematch");
  const route = await session.handOver((source) =>
    startGame((common) => call("local.rematch", { ...common, source, default_names: ["Red", "Blue"] })),
  );
  expect((await show(route)).gameView.value?.view.players).toEqual(["Bob", "Ann"]);
});

test("a bot thinks again when Python is lost, and moves once", async () => {
  const session = await start("person", 1);
  killWorkerDuring("session.think");
  await session.play("h12UU");
  await eventually(() => session.gameView.value?.entry);
  expect([alertText.value, moves(session)?.length]).toEqual(["", 2]);
});

test("undo drops the search of the bot", async () => {
  const session = await start("person", 5);
  await session.play("h12UU");
  await session.attempt({ kind: "undo" });
  await allAnswered();
  expect([alertText.value, moves(session)]).toEqual(["", []]);
});

test("losing, undoing and then winning leaves a loss", async () => {
  const session = await start("person", 5);
  await session.attempt({ kind: "resign" });
  await session.attempt({ kind: "undo" });
  await session.attempt({ kind: "seat", seat: 1, who: "person" });
  await session.play("resign 1");
  await session.attempt({ kind: "seat", seat: 1, who: 5 });
  expect(session.view.value?.result?.score).toBe("won");
  const results = await read<{ text: string }>("results");
  expect(JSON.parse(results?.text ?? "").games[session.key]).toEqual([5, "lost"]);
});
