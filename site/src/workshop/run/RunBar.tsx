import { TABLE_GAMES } from "../../boards/catalogue";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { Select } from "../../ui/Select";
import { changeGame, current } from "../bots";
import { chosenOpponent, opponent, opponents, ownSeat } from "./opponent";
import { playAgainstBot } from "./playAgainst";

const t = texts("workshop.runBar");

interface Props {
  running: boolean;
  onRun: () => void;
  onStop: () => void;
}

export function RunBar({ running, onRun, onStop }: Props) {
  return (
    <>
      <div class="run-choices">
        <Select
          label={t("game")}
          value={current.value.game}
          options={TABLE_GAMES.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={({ value }) => changeGame(value)}
        />
        <Select
          label={t("opponent")}
          value={opponent.value.value}
          options={opponents.value.map(({ value, label }) => ({ value, label: t("against", { name: label }) }))}
          onChange={({ value }) => {
            chosenOpponent.value = value;
          }}
        />
        <Select
          label={t("seat")}
          value={String(ownSeat.value)}
          options={[0, 1].map((seat) => ({ value: String(seat), label: t("seatNumber", { n: seat }) }))}
          onChange={({ value }) => {
            ownSeat.value = Number(value);
          }}
        />
      </div>
      <div class="run-buttons">
        <button type="button" class="primary" onClick={onRun}>
          <Icon name="play" />
          {t("run")}
        </button>
        <button type="button" aria-disabled={!running} onClick={onStop}>
          {t("stop")}
        </button>
        <button type="button" data-single-use onClick={() => playAgainstBot().catch(report)}>
          <Icon name="person" />
          {t("play")}
        </button>
      </div>
    </>
  );
}
