import { expect, test } from "vitest";
import { balanceOf, lastRound } from "../../src/boards/monad/facts";
import type { MoveFacts } from "../../src/engine/generated/monad";

function move(seat: number, action: string, paid?: string, taken = "", ...bonus: string[]): MoveFacts {
  return { seat, action, exchanged: paid ? { paid: paid.split(" "), taken, bonus } : null, points: [], ready: [] };
}

const CHAIN = [move(1, "trade", "Y1 B1", "G2"), move(1, "trade", "G2 Y2", "R3", "?1"), move(1, "end")];

test("a turn comes to what it paid from the hand, what it kept, and its bonus", () => {
  expect(balanceOf(CHAIN)).toEqual({ paid: ["Y1", "B1", "Y2"], taken: ["R3"], bonus: ["?1"] });
});

test("the last round has each other seat's latest turn, and stays while the viewer exchanges", () => {
  const flip = move(2, "flip");
  const moves = [move(2, "draw"), move(0, "draw"), ...CHAIN, flip, move(0, "trade", "R1 P1", "B2")];
  const log = moves.map((facts) => ({ text: null, facts }));
  for (const number of [6, 7]) expect(lastRound(log, number, 3, 0)).toEqual([CHAIN, [flip]]);
});
