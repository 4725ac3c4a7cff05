import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import type { GameView } from "../engine/generated/core";
import { say, texts } from "../platform/texts";

const t = texts("game.history");

interface Props {
  game: TableGame;
  gameView: GameView;
  /** The moves of the entry, counted from 0 and without `to`. */
  from: number;
  to: number;
  /** The numbers, from 1, of the move on show and of one that has yet to be confirmed. */
  shown: number;
  unsent: number;
}

/** A move, a turn of several or a run of quiet ones: in words, and with a paragraph for the notation of each move. */
export function LogEntry({ game, gameView: { log, moves, movers, view }, from, to, shown, unsent }: Props) {
  const numbers = Array.from({ length: to - from }, (_, index) => from + index + 1);
  const isRun = log[to - 1]?.joins === "run";
  const parts = (isRun ? [to] : numbers).flatMap((number) => {
    const text = log[number - 1]?.text;
    return text ? [{ number, words: say(text, view.players) }] : [];
  });
  const current = shown > from && shown <= to ? (parts.findLast(({ number }) => number <= shown) ?? parts[0]) : null;
  const seat = movers[from] ?? 0;
  return (
    <div class="history-entry" {...(unsent === to && { "data-unsent": true, title: t("unsent") })}>
      <div class="history-words">
        {!isRun && <Swatch look={game.seats[seat]} />}
        <div>
          {parts.map((part, index) => (
            <span
              key={part.number}
              data-shown={part === current || undefined}
              data-player={index ? view.players[seat] : undefined}
            >
              {index === 0 && !isRun && <bdi>{view.players[seat]}</bdi>}
              {` ${part.words}${index < parts.length - 1 ? ";" : ""} `}
            </span>
          ))}
        </div>
      </div>
      {numbers.map((number) => (
        <p key={number} translate={false} data-number={number} aria-current={number === shown}>
          <span class="visually-hidden">{`${view.players[movers[number - 1] ?? 0]}: ${moves[number - 1]} `}</span>
        </p>
      ))}
    </div>
  );
}
