import { useState } from "preact/hooks";
import type { Options, TableGame } from "../../boards/kit/board";
import { Swatch } from "../../boards/kit/Swatch";
import { call } from "../../engine";
import { BOT_LEVELS, MAX_NAME } from "../../engine/generated/constants";
import type { Seat } from "../../engine/generated/session";
import { startGame } from "../../game/openGame";
import { tallies } from "../../game/results";
import { SeatSelect } from "../../game/SeatSelect";
import { clearAlert } from "../../platform/notices";
import { forward, fragment } from "../../platform/router";
import { texts, translate } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { useLazy } from "../../ui/lazy";
import { Page } from "../../ui/Page";
import { report } from "../../ui/report";
import { loadLocal } from "../features";
import "./setup.css";

const t = texts("setup.page");

const FIRST_LEVEL = 2;

export function Setup({ game }: { game: TableGame }) {
  const [count, setCount] = useState(game.fewest);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [picked, setPicked] = useState<Record<number, Seat>>({});
  const [chosen, setChosen] = useState<Options>({});
  const [starting, setStarting] = useState(false);

  useLazy(loadLocal);
  const level = tallies.value[game.id]?.suggested ?? FIRST_LEVEL;
  const looks = game.seats.slice(0, count);
  const names = looks.map((look, seat) => typed[seat]?.trim() || translate(look.name));
  const seats = looks.map((_, seat) => picked[seat] ?? (seat === (game.ownSeat ?? 0) ? "person" : level));

  const start = async (event: Event) => {
    event.preventDefault();
    if (starting) return;
    const here = fragment.value;
    clearAlert();
    setStarting(true);
    try {
      const options = game.setup?.options(chosen, count) ?? {};
      const route = await startGame((common) =>
        call("local.start", { ...common, settings: { game: game.id, names, options }, seats }),
      );
      if (fragment.value === here) forward(route);
    } catch (error) {
      report(error);
      setStarting(false);
    }
  };

  return (
    <Page title={game.title}>
      <div class="setup-intro">
        <div class="preview">{game.Preview && <game.Preview />}</div>
        <p>{translate(game.blurb)}</p>
      </div>
      <div class="row">
        {game.tutorial && (
          <a class="button grow" href={`#/learn/${game.id}`}>
            <Icon name="learn" />
            {t("learn")}
          </a>
        )}
        {game.rules && (
          <a class="button grow" href={`#/rules/${game.id}`}>
            <Icon name="book" />
            {t("rules")}
          </a>
        )}
      </div>
      <form class="card stack" onSubmit={start}>
        <Choice
          label={t("players")}
          value={count}
          options={game.seats.map((_, seat) => ({ value: seat + 1, label: seat + 1 })).slice(game.fewest - 1)}
          onChange={setCount}
        />
        {looks.map((look, seat) => (
          <div key={seat} class="seat">
            <Swatch look={look} />
            <input
              type="text"
              aria-label={t("name", { n: seat + 1 })}
              placeholder={translate(look.name)}
              maxLength={MAX_NAME}
              value={typed[seat] ?? ""}
              onInput={(event) => setTyped({ ...typed, [seat]: event.currentTarget.value })}
            />
            <SeatSelect
              name={names[seat] ?? ""}
              seat={seats[seat] ?? "person"}
              onChange={(who) => setPicked({ ...picked, [seat]: who })}
            />
          </div>
        ))}
        {game.setup && <game.setup.Form names={names} chosen={chosen} onChange={setChosen} />}
        <button type="submit" class="primary setup-start">
          {t(starting ? "starting" : "start")}
        </button>
      </form>
      <Results game={game} />
    </Page>
  );
}

function Results({ game }: { game: TableGame }) {
  const tally = tallies.value[game.id];
  if (!tally) return null;
  return (
    <section class="card stack">
      <h2>{t("results")}</h2>
      <table class="results">
        <thead>
          <tr>
            <th scope="row">{t("level")}</th>
            {BOT_LEVELS.map((level) => (
              <th key={level} scope="col">
                {level}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(["won", "drawn", "lost"] as const).map((score, index) => (
            <tr key={score}>
              <th scope="row">{t(score)}</th>
              {tally.levels.map((counts, level) => (
                <td key={level}>{counts[index] || "·"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t("suggested", { n: tally.suggested })}</p>
    </section>
  );
}
