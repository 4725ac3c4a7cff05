// What the player has chosen in a game's set-up. It outlasts a look at the rules, and the game that it started.

import { type Signal, signal } from "@preact/signals";
import type { Options, TableGame } from "../../boards/kit/board";
import type { Occupant } from "../../game/ownBots";

export type Opponent = "bot" | "friend" | "device";

export interface Choices {
  opponent: Opponent;
  /** How a friend is played. */
  way: "live" | "slow";
  players: number;
  /** Only what was typed or picked, by seat. */
  names: Record<number, string>;
  seats: Record<number, Occupant>;
  options: Options;
  /** Empty for no clock. */
  timeControl: string;
  /** While the player sets a clock of their own. */
  ownClock: { minutes: string; seconds: string } | null;
}

const byGame = new Map<string, Signal<Choices>>();

export function choicesFor(game: TableGame): Signal<Choices> {
  const blank = { names: {}, seats: {}, options: {}, timeControl: "", ownClock: null };
  const choices =
    byGame.get(game.id) ?? signal<Choices>({ opponent: "bot", way: "live", players: game.fewest, ...blank });
  byGame.set(game.id, choices);
  return choices;
}

/** Who has each seat. The player has `own`, and `level` is that of the bots unless another was picked. */
export function seatsOf({ opponent, players, seats }: Choices, own: number, level: number): Occupant[] {
  const others = ({ bot: level, friend: "away", device: "person" } as const)[opponent];
  return Array.from({ length: players }, (_, seat) => seats[seat] ?? (seat === own ? "person" : others));
}

/** A name stays where it was typed. The player's kept name fills the seat `own`, unless another seat has it. */
export function nameAt(seat: number, typed: Choices["names"], own: number, kept: string): string {
  return typed[seat] ?? (seat === own && !Object.values(typed).includes(kept) ? kept : "");
}

export function timeControlOf({ timeControl, ownClock }: Choices): string {
  if (!ownClock) return timeControl;
  return `${Math.round(60 * Number(ownClock.minutes))}+${Number(ownClock.seconds)}`;
}
