// Who is where, in words.

import type { SeatInfo, TableView, Watcher } from "../engine/generated/table";
import type { SeatNote } from "../game/Players";
import { seatLabel } from "../game/SeatSelect";
import { texts } from "../platform/texts";

const t = texts("online.presence");

export const nameOf = ({ name }: Pick<Watcher, "name">) => name || t("guest");

export function placeText(place: SeatInfo, seat: number, view: TableView): string {
  if (place.bot !== null) return seatLabel(place.bot);
  if (!place.route) return t("free");
  // A guest who has lost the host knows nothing of the others.
  const route = view.connected && t(place.left ? "left" : place.route);
  const parts = place.host ? [t("host"), !view.connected && t("away")] : [route];
  return [seat === view.me ? t("you") : place.newcomer, ...parts].filter(Boolean).join(" · ");
}

/** After the end, a seat may have gone to somebody who did not play the game. */
export function holderName(seat: number, { lobby, game }: TableView): string {
  const newcomer = lobby?.places[seat]?.newcomer;
  return newcomer === undefined ? (game?.view.players[seat] ?? "") : nameOf({ name: newcomer });
}

export function yetToAgree(agreed: number[], view: TableView): string[] {
  return (view.lobby?.places ?? []).flatMap((place, seat) =>
    place.route && !agreed.includes(seat) ? [holderName(seat, view)] : [],
  );
}

export function seatNotes(view: TableView): SeatNote[] {
  const full = isFull(view);
  return (view.lobby?.places ?? []).map((place, seat) => ({
    // The chip has the name of whoever played the game.
    text: place.newcomer === undefined ? placeText(place, seat, view) : "",
    busy: full && place.bot !== null && seat === view.game?.view.to_move,
  }));
}

export const isFull = ({ lobby }: TableView) => Boolean(lobby?.places.every((place) => place.taken));

/** Whether the game waits for a connection that is not there. */
export function lacksSomebody({ connected, lobby, game: gameView }: TableView): boolean {
  if (gameView?.over) return false;
  return !connected || Boolean(lobby?.places.some((place) => !place.taken || place.route === "away"));
}
