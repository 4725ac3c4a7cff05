import { MONKY5_TILES as TILES } from "../../engine/generated/constants";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import type { Options, OptionsProps } from "../kit/board";
import { Swatch } from "../kit/Swatch";
import { SEATS } from "../kit/seats";
import "./setup.css";

const t = texts("monky5.setupForm");

const COUNT = [0, 1, 2, 3, 4];

/** Only what differs from the defaults. A youngest player who has left the table is forgotten. */
export function optionsOf({ youngest = 0, tiles = TILES.usual }: Options, players: number): Options {
  return {
    ...(youngest && Number(youngest) < players ? { youngest } : {}),
    ...(tiles === TILES.usual ? {} : { tiles }),
  };
}

export function SetupForm({ names, chosen, onChange }: OptionsProps) {
  const { youngest = 0, tiles = TILES.usual } = optionsOf(chosen, names.length);
  const counted = COUNT.map((step) => (Number(youngest) + step) % names.length);
  return (
    <div class="monky5-setup stack">
      <Choice
        label={t("youngest")}
        value={youngest}
        options={names.map((name, seat) => ({
          value: seat,
          label: (
            <>
              <Swatch look={SEATS[seat]} />
              <bdi class={names.length > 3 ? "visually-hidden" : undefined}>{name}</bdi>
            </>
          ),
        }))}
        onChange={(seat) => onChange({ ...chosen, youngest: seat })}
      />
      <div class="count">
        <ol key={counted.join()} aria-label={t("count")}>
          {counted.map((seat, step) => (
            <li key={step} style={{ "--step": step }}>
              <Swatch look={SEATS[seat]} />
              {step + 1}
              <span class="visually-hidden">: {names[seat]}</span>
            </li>
          ))}
        </ol>
        <p aria-live="polite">{t("starts", { name: names[counted.at(-1) ?? 0] ?? "" })}</p>
      </div>
      <label class="tiles-each">
        {t("tiles")}
        <input
          type="range"
          min={TILES.fewest}
          max={TILES.most}
          value={Number(tiles)}
          onInput={(event) => onChange({ ...chosen, tiles: event.currentTarget.valueAsNumber })}
        />
        <b aria-hidden="true">{tiles}</b>
      </label>
    </div>
  );
}
