import type { TableGame } from "../boards/kit/board";
import { BOT_LEVELS } from "../engine/generated/constants";
import type { Seat } from "../engine/generated/session";
import { texts, translate } from "../platform/texts";
import { Select } from "../ui/Select";

const t = texts("game.seatSelect");

const SEATS: readonly Seat[] = ["person", ...BOT_LEVELS, "away"];

export function seatLabel(seat: Seat): string {
  return typeof seat === "number" ? t("bot", { n: seat }) : t(seat);
}

export const defaultNames = (game: TableGame): string[] => game.seats.map(({ name }) => translate(name));

interface Props {
  name: string;
  seat: Seat;
  onChange: (seat: Seat) => Promise<void> | void;
}

export function SeatSelect({ name, seat, onChange }: Props) {
  return (
    <Select
      label={t("label", { name })}
      value={String(seat)}
      options={SEATS.map((who) => ({ who, value: String(who), label: seatLabel(who) }))}
      onChange={({ who }) => onChange(who)}
    />
  );
}
