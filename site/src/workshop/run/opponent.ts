// Whom the bot in the editor is tried against, and from which seat.

import { computed, signal } from "@preact/signals";
import { BOT_LEVELS } from "../../engine/generated/constants";
import type { BuiltIn } from "../../engine/generated/workshop";
import { ownBots } from "../../game/ownBots";
import { texts } from "../../platform/texts";
import type { Player } from "../sandbox";
import { readBot } from "../storedBot";

const t = texts("workshop.opponent");

export const ownSeat = signal(0);
/** The name of a built-in bot, or the key of a stored one. */
export const chosenOpponent = signal("random");

export const opponents = computed(() => [
  { value: "random", label: t("random") },
  { value: "greedy", label: t("greedy") },
  ...BOT_LEVELS.map((n) => ({ value: `level${n}`, label: t("level", { n }) })),
  ...ownBots.value.map(({ key, name }) => ({ value: key, label: name })),
]);

/** A bot that has been deleted since makes way for the first. */
export const opponent = computed(
  () => opponents.value.find(({ value }) => value === chosenOpponent.value) ?? { value: "random", label: t("random") },
);

export async function opponentPlayer(): Promise<Player> {
  const { value, label: name } = opponent.peek();
  if (!ownBots.peek().some(({ key }) => key === value)) return { name, builtIn: value as BuiltIn };
  return { name, code: (await readBot(value))?.bot.code ?? "" };
}
