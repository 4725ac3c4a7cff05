// What the home page lists after a table has been opened, against the real engine and a real database.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableGame } from "../../src/boards/kit/board";
import { SEATS } from "../../src/boards/kit/seats";
import { openText } from "../../src/game/openGame";
import { readGame } from "../../src/game/savedGames";
import { type StoredTable, TABLES } from "../../src/game/storedTables";
import { LocalSession } from "../../src/local/LocalSession";
import { playOnline } from "../../src/online/hosting";
import { TableSession } from "../../src/online/TableSession";
import { fragment } from "../../src/platform/router";
import { readAll } from "../../src/platform/storage";
import { eventually } from "../eventually";
import { allAnswered } from "../python";

vi.mock("../../src/engine", () => import("../python"));
vi.setConfig({ testTimeout: 60_000 });

const MONOTRON = { id: "monotron", seats: SEATS } as TableGame;
const stops: (() => void)[] = [];

beforeEach(() => {
  vi.stubGlobal("fetch", async () => new Response(JSON.stringify({ relays: [], iceServers: [] })));
});

afterEach(async () => {
  for (const stop of stops.splice(0)) stop();
  await allAnswered();
});

async function show<Shown extends LocalSession | TableSession>(session: Shown): Promise<Shown> {
  stops.push(session.start());
  await eventually(() => session.view.value);
  return session;
}

test.each([
  ["under way is listed only as a table", "h12UU", false],
  ["that is over stays among the saved ones", "resign 1", true],
])("once it has gone online, a game %s", async (_, move, over) => {
  const route = await openText(`[Game "monotron"]\n[Id "${over}"]\n[Player "Ann"]\n[Player "Bob"]\n\n${move}`);
  const key = route.replace("#/play/", "");
  await playOnline(MONOTRON, await show(new LocalSession(key)), key);
  await (await show(new TableSession(fragment.value))).attempt({ kind: "name", text: "Hal" });
  const table = [...(await readAll<StoredTable>(TABLES)).values()].find(({ link }) => link === fragment.value);
  expect([Boolean(await readGame(key)), table.listed]).toEqual([over, !over]);
});
