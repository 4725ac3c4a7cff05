import type { LevelLayout } from "../engine/generated/quest";
import { say, translate } from "../platform/texts";

/** A level's title or hint in the player's language, or as near as its author came. */
export function levelWords(words: LevelLayout["title"]): string {
  return "key" in words ? say(words) : translate(words);
}
