import { useState } from "preact/hooks";
import type { TableGame } from "../../boards/kit/board";
import { Swatch } from "../../boards/kit/Swatch";
import { call } from "../../engine";
import { MAX_NAME } from "../../engine/generated/constants";
import { NameBox } from "../../game/NameBox";
import { startGame } from "../../game/openGame";
import { ownBotName } from "../../game/ownBots";
import { playerName } from "../../game/playerName";
import { tallies } from "../../game/results";
import { defaultNames, SeatSelect } from "../../game/SeatSelect";
import { clearAlert } from "../../platform/notices";
import { forward, fragment } from "../../platform/router";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { useLazy } from "../../ui/lazy";
import { report } from "../../ui/report";
import { loadHosting, loadLocal, loadOnline, loadSlow, loadSlowStart } from "../features";
import { ClockChoice } from "./ClockChoice";
import { type Choices, choicesFor, nameAt, seatsOf, timeControlOf } from "./choices";

const t = texts("setup.form");

const FIRST_LEVEL = 2;

export function SetupForm({ game }: { game: TableGame }) {
  const [starting, setStarting] = useState(false);
  const stored = choicesFor(game);
  const choices = stored.value;
  const change = (changed: Partial<Choices>) => {
    stored.value = { ...stored.value, ...changed };
  };
  const live = choices.opponent === "friend" && choices.way === "live";
  const slow = choices.opponent === "friend" && choices.way === "slow";
  useLazy<unknown>(live ? loadOnline : slow ? loadSlow : loadLocal);

  const seats = seatsOf(choices, game.ownSeat ?? 0, tallies.value[game.id]?.suggested ?? FIRST_LEVEL);
  const own = live ? (game.ownSeat ?? 0) : seats.indexOf("person");
  // The one person at a device is the player, whose name is kept. Friends who join live bring their own.
  const isPlayer = (seat: number) => seat === own && (live || seat === seats.lastIndexOf("person"));
  const typed = (seat: number) => nameAt(seat, live ? {} : choices.names, own, playerName.value);
  const defaults = defaultNames(game).map((name, seat) => ownBotName(seats[seat]) ?? name);
  const names = seats.map((_, seat) => typed(seat).trim() || (defaults[seat] ?? ""));
  const timed = live || !seats.includes("away");

  const begin = async (): Promise<string | undefined> => {
    const options = game.setup?.options(choices.options, choices.players) ?? {};
    const settings = { game: game.id, names, options, time_control: timed ? timeControlOf(choices) : "" };
    if (slow) return (await loadSlowStart()).createSlowGame(game, { ...settings, seat: own }, names.length);
    if (!live) return startGame((common) => call("local.start", { ...common, settings, seats }));
    return (await loadHosting()).createTable(game, { ...settings, seat: own });
  };
  const start = async (event: Event) => {
    event.preventDefault();
    if (starting) return;
    const here = fragment.value;
    clearAlert();
    setStarting(true);
    const route = await begin().catch(report);
    if (route && fragment.value === here) forward(route);
    else setStarting(false);
  };

  return (
    <form class="card stack" onSubmit={start}>
      <div class="opponent">
        <Choice
          label={t("opponent")}
          value={choices.opponent}
          options={(["bot", "friend", "device"] as const).map((value) => ({ value, label: t(value) }))}
          onChange={(opponent) => change({ opponent, seats: {} })}
        />
      </div>
      {choices.opponent === "friend" && (
        <>
          <Choice
            label={t("way")}
            value={choices.way}
            options={(["live", "slow"] as const).map((value) => ({ value, label: t(value) }))}
            onChange={(way) => change({ way, seats: {} })}
          />
          <small class="quiet">{t(`${choices.way}Means`)}</small>
        </>
      )}
      {live && <NameBox />}
      <Choice
        label={t("players")}
        value={choices.players}
        options={game.seats.map((_, seat) => ({ value: seat + 1, label: seat + 1 })).slice(game.fewest - 1)}
        onChange={(players) => change({ players })}
      />
      {!live &&
        seats.map((who, seat) => (
          <div key={seat} class="seat">
            <Swatch look={game.seats[seat]} />
            <input
              type="text"
              aria-label={t("name", { n: seat + 1 })}
              placeholder={defaults[seat]}
              maxLength={MAX_NAME}
              value={typed(seat)}
              onInput={({ currentTarget: { value } }) => {
                if (isPlayer(seat)) playerName.value = value;
                change({ names: { ...choices.names, [seat]: value } });
              }}
            />
            {slow ? (
              <small class="quiet">{t(seat === own ? "you" : "invited")}</small>
            ) : (
              <SeatSelect
                name={names[seat] ?? ""}
                seat={who}
                onChange={(picked) => change({ seats: { ...choices.seats, [seat]: picked } })}
              />
            )}
          </div>
        ))}
      {game.setup && (
        <game.setup.Form names={names} chosen={choices.options} onChange={(options) => change({ options })} />
      )}
      {timed && <ClockChoice game={game} choices={choices} change={change} />}
      <button type="submit" class="primary setup-start">
        {t(starting ? "starting" : "start")}
      </button>
    </form>
  );
}
