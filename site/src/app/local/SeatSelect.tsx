import type { Seat } from "../../engine/generated/local";
import { texts } from "../texts";
import { Select } from "../ui/Select";

const t = texts({
  label: { en: "Who plays {name}", de: "Wer spielt {name}" },
  person: { en: "Person", de: "Person" },
  away: { en: "By link", de: "Per Link" },
  bot: { en: "Bot, level {n}", de: "Bot, Stufe {n}" },
});

export const LEVELS = [1, 2, 3, 4, 5];
const SEATS: readonly Seat[] = ["person", ...LEVELS, "away"];

export function seatLabel(seat: Seat): string {
  return typeof seat === "number" ? t("bot", { n: seat }) : t(seat);
}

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
