import { call, Refusal } from "../engine";
import { notify } from "../platform/notices";
import { say, texts } from "../platform/texts";
import { changeSlowGame, slowGames, slowRoute, toStoredSlowGame } from "./storedSlowGames";

const t = texts("game.opened");

/** Merges the game of an open session into the slow game that it is a copy of, if it fits, and gives that route. */
export async function continueSlowGame(source: number, identity: string): Promise<string | undefined> {
  await slowGames.load();
  await slowGames.refresh();
  // One browser may have several seats of a game.
  const keys = [...slowGames.rows.peek().values()].filter((game) => game.identity === identity).map(({ key }) => key);
  let found: string | undefined;
  let grew = false;
  const refusals: Refusal[] = [];
  for (const key of keys) {
    await changeSlowGame(key, async (old) => {
      const stored = old && (await call("slow.follow_link", { save: old.save, source }));
      if (stored && (!found || stored.own_turn)) found = key;
      const merged = stored && toStoredSlowGame(stored, old);
      grew ||= merged?.save !== old?.save;
      return merged;
    }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    });
  }
  if (!found && refusals[0]) notify(say(refusals[0].reason));
  if (found && !grew) notify(t("unchanged"));
  return found && slowRoute(found);
}
