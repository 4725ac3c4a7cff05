import { MONAD_GOALS as GOALS, MONAD_EVEN_START, MONAD_TEAMS } from "../../engine/generated/constants";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import type { Options, OptionsProps } from "../kit/board";
import "./setup.css";

const t = texts("monad.setupForm");

const LENGTHS = ["short", "medium", "full"] as const;
type Length = (typeof LENGTHS)[number];

/** The goal of each length, and its minutes at about four seconds a move. */
const GAME_LENGTHS: Record<string, Record<Length, readonly [number, number]>> = {
  2: { short: [1, 5], medium: [2, 10], full: [GOALS[2], 25] },
  3: { short: [1, 5], medium: [2, 15], full: [GOALS[3], 30] },
  4: { short: [1, 10], medium: [2, 15], full: [GOALS[4], 25] },
  teams: { short: [1, 10], medium: [3, 20], full: [GOALS.teams, 30] },
};

const EVEN_START: Record<string, number> = MONAD_EVEN_START;

const inTeams = (chosen: Options, players: number) => players === 4 && chosen.teams === true;
const lengthOf = (chosen: Options): Length => LENGTHS.find((length) => length === chosen.length) ?? "short";
const lengthsFor = (chosen: Options, players: number) => GAME_LENGTHS[inTeams(chosen, players) ? "teams" : players];

export function optionsOf(chosen: Options, players: number): Options {
  const length = lengthOf(chosen);
  const [goal = 1] = lengthsFor(chosen, players)?.[length] ?? [];
  const spare = chosen.even === true && EVEN_START[players];
  return {
    ...(length !== "full" && { goal }),
    ...(spare && { spare }),
    ...(inTeams(chosen, players) && { teams: true }),
  };
}

export function SetupForm({ names, chosen, onChange }: OptionsProps) {
  const [first = [], second = []] = MONAD_TEAMS.map((team) => team.map((seat) => names[seat] ?? ""));
  const [spare, even] = [EVEN_START[names.length], chosen.even === true];
  const label = (length: Length) => {
    const [goal = 1, minutes = 0] = lengthsFor(chosen, names.length)?.[length] ?? [];
    return (
      <span class="monad-length">
        {t(length)} <small>{t("goal", { n: goal })}</small> <small>{t("minutes", { n: minutes })}</small>
      </span>
    );
  };
  return (
    <>
      {names.length === 4 && (
        <Choice
          label={t("teams")}
          value={inTeams(chosen, 4)}
          options={[
            { value: false, label: t("alone") },
            { value: true, label: <small>{t("pairs", { first, second })}</small> },
          ]}
          onChange={(teams) => onChange({ ...chosen, teams })}
        />
      )}
      <Choice
        label={t("length")}
        value={lengthOf(chosen)}
        options={LENGTHS.map((length) => ({ value: length, label: label(length) }))}
        onChange={(length) => onChange({ ...chosen, length })}
      />
      {spare && (
        <>
          <Choice
            label={t("rules")}
            value={even}
            options={[
              { value: false, label: t("published") },
              {
                value: true,
                label: (
                  <span class="monad-length">
                    {t("even")} <small>{t("houseRule")}</small>
                  </span>
                ),
              },
            ]}
            onChange={(even) => onChange({ ...chosen, even })}
          />
          {(even || names.length === 2) && <p class="quiet">{even ? t("spare", { n: spare }) : t("second")}</p>}
        </>
      )}
    </>
  );
}
