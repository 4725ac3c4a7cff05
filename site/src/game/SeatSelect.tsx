import { useEffect } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { BOT_LEVELS } from "../engine/generated/constants";
import type { Seat } from "../engine/generated/session";
import { texts, translate } from "../platform/texts";
import { Select } from "../ui/Select";
import { isOwnBot, loadOwnBots, type Occupant, ownBotName, ownBots } from "./ownBots";

const t = texts("game.seatSelect");

const SEATS: readonly Seat[] = ["person", ...BOT_LEVELS, "away"];

export function seatLabel(seat: Occupant): string {
  if (isOwnBot(seat)) return t("ownBot", { name: ownBotName(seat) ?? "…" });
  return typeof seat === "number" ? t("bot", { n: seat }) : t(seat as Exclude<Seat, number>);
}

export const defaultNames = (game: TableGame): string[] => game.seats.map(({ name }) => translate(name));

interface Props {
  name: string;
  seat: Occupant;
  onChange: (seat: Occupant) => Promise<void> | void;
}

export function SeatSelect({ name, seat, onChange }: Props) {
  useEffect(() => void loadOwnBots(), []);
  const occupants = new Set([...SEATS, ...ownBots.value.map(({ key }) => key), seat]);
  return (
    <Select
      label={t("label", { name })}
      value={String(seat)}
      options={[...occupants].map((who) => ({ who, value: String(who), label: seatLabel(who) }))}
      onChange={({ who }) => onChange(who)}
    />
  );
}
