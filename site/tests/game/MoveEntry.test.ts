import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { call, Refusal } from "../../src/engine";
import type { Entry, View } from "../../src/engine/generated/core";
import { MoveEntry } from "../../src/game/MoveEntry";
import { alertText, clearAlert } from "../../src/platform/notices";

vi.mock("../../src/engine", () => ({
  call: vi.fn(),
  EngineLost: class extends Error {},
  NotLoaded: class extends Error {},
  Refusal: class extends Error {
    constructor(readonly reason: unknown) {
      super();
    }
  },
}));

const SLOW_MS = 300;
const over = () => new Refusal({ key: "core.over", values: {} });
const later = <T>(value: T) => new Promise<T>((resolve) => setTimeout(resolve, SLOW_MS, value));

function entryAfter(picks: string[]): Entry {
  const prompt = { key: "", values: {} };
  return { next: ["U", "L"], offers: picks.length ? [{ move: picks.join(""), label: prompt }] : [], prompt };
}

/** A game whose engine is slow to answer. */
function game() {
  const played = signal<string[]>([]);
  const view = { game: "monotron", players: [] } as unknown as View;
  const send = vi.fn(async (move: string) => {
    played.value = await later([...played.value, move]);
  });
  const start = () => ({ position: played.value.join(), view, entry: entryAfter([]), picks: [] });
  const entry = new MoveEntry(start, send);
  return {
    entry,
    played,
    send,
    step: (pick: string, quietly = false) => entry.pick((_, picks) => [...picks, pick], quietly),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  clearAlert();
  vi.mocked(call).mockImplementation((_, args) => later(entryAfter((args as { picks: string[] }).picks)));
});

test("picks that come faster than the answers all count, and the move is made of them all", async () => {
  const { entry, played, step } = game();
  for (const pick of "UUL") step(pick);
  void entry.play(({ offers }) => offers[0]?.move);
  await vi.runAllTimersAsync();
  expect([played.value, entry.current?.picks]).toEqual([["UUL"], []]);
});

test("a second press does not play in the position that the first one leads to", async () => {
  const { entry, played } = game();
  const taken = Promise.all([entry.play("U"), entry.play("U")]);
  expect(entry.open).toBe(false);
  await vi.runAllTimersAsync();
  expect([await taken, played.value, entry.open]).toEqual([[true, false], ["U"], true]);
});

test("half a move is dropped when the game moves on", async () => {
  const { entry, played, step } = game();
  step("U");
  await vi.runAllTimersAsync();
  expect(entry.current?.picks).toEqual(["U"]);
  played.value = ["another's move"];
  expect(entry.current?.picks).toEqual([]);
});

test.each([
  [false, "The game is over."],
  [true, ""],
])("a refused pick changes nothing (quietly: %s)", async (quietly, said) => {
  const { entry, step } = game();
  vi.mocked(call).mockRejectedValueOnce(over());
  step("U", quietly);
  await vi.runAllTimersAsync();
  expect([entry.current?.picks, alertText.value]).toEqual([[], said]);
});

test("a refused move keeps its picks", async () => {
  const { entry, send, step } = game();
  send.mockRejectedValueOnce(over());
  step("L");
  const taken = entry.play("L");
  await vi.runAllTimersAsync();
  expect([await taken, entry.current?.picks, alertText.value]).toEqual([false, ["L"], "The game is over."]);
});
