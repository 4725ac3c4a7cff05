import type { TableGame } from "../../boards/kit/board";
import { MAX_CLOCK_SECONDS } from "../../engine/generated/constants";
import { shortTimeControl, timeControlInWords } from "../../game/timeControl";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import type { Choices } from "./choices";

const t = texts("setup.clock");

const USUAL = ["180+2", "300+3", "600+5"];
const OWN = "own";

interface Props {
  game: TableGame;
  choices: Choices;
  change: (change: Partial<Choices>) => void;
}

export function ClockChoice({ game, choices: { timeControl, ownClock }, change }: Props) {
  const presets = (game.clocks ?? USUAL).map((value) => ({ value, label: shortTimeControl(value) }));
  const field = (name: "minutes" | "seconds", limits: { min: number; max: number; step: string }) => (
    <label>
      {t(name)}
      <input
        type="number"
        inputMode="decimal"
        required
        {...limits}
        value={ownClock?.[name]}
        onInput={(event) => ownClock && change({ ownClock: { ...ownClock, [name]: event.currentTarget.value } })}
      />
    </label>
  );
  return (
    <>
      <Choice
        label={t("clock")}
        value={ownClock ? OWN : timeControl}
        options={[{ value: "", label: t("none") }, ...presets, { value: OWN, label: t("own") }]}
        onChange={(value) =>
          change(value === OWN ? { ownClock: { minutes: "5", seconds: "0" } } : { timeControl: value, ownClock: null })
        }
      />
      {ownClock && (
        <div class="own-clock">
          {field("minutes", { min: 0.05, max: MAX_CLOCK_SECONDS / 60, step: "any" })}
          {field("seconds", { min: 0, max: MAX_CLOCK_SECONDS, step: "1" })}
        </div>
      )}
      {timeControl && !ownClock && <small class="quiet">{timeControlInWords(timeControl)}</small>}
    </>
  );
}
