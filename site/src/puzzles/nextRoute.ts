import type { Located } from "../engine/generated/solving";
import { ownPuzzles } from "../game/ownPuzzles";
import { solvedIds } from "./attempts";
import { challengesOn } from "./challenges";

/** Where "Next" leads: on through a day's four or the player's own puzzles, or to another of the game or theme. */
export function nextRoute({ day, game, theme, entry }: Located): string {
  if (day) {
    const open = challengesOn(day).find(({ id, state }) => state === "open" && id !== game);
    return open?.href ?? `#/puzzles/daily/${day}`;
  }
  const own = ownPuzzles.value;
  const at = own.findIndex(({ id }) => id === entry);
  if (at < 0) return `#/puzzles/${game}${theme ? `/${theme}` : ""}`;
  return [...own.slice(at + 1), ...own.slice(0, at)].find(({ id }) => !solvedIds.value.has(id))?.link ?? "#/puzzles";
}
