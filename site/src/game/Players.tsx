import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import type { View } from "../engine/generated/core";
import type { ClockView } from "../engine/generated/session";
import { texts } from "../platform/texts";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";

const t = texts("game.players");

export interface SeatNote {
  text: string;
  /** Shown as thinking. */
  busy?: boolean;
}

interface Props {
  game: TableGame;
  view: View;
  notes?: readonly (SeatNote | undefined)[];
  clock?: ClockView | null;
}

export function Players({ game, view, notes, clock }: Props) {
  return (
    <ul class="players" aria-label={t("players")} data-count={view.players.length}>
      {view.players.map((name, seat) => (
        <li key={seat} aria-current={seat === view.to_move} class={notes?.[seat]?.busy ? "busy" : undefined}>
          <Swatch look={game.seats[seat]} />
          <span>
            <bdi>{name}</bdi> <small>{notes?.[seat]?.text}</small>
          </span>
          {clock && <Clock clock={clock} seat={seat} audible={seat === view.seat} />}
          {view.winners.includes(seat) && (
            <>
              <Icon name="trophy" />
              <span class="visually-hidden">{t("winner")}</span>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
