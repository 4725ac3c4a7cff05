import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import type { GameView } from "../engine/generated/core";
import { texts } from "../platform/texts";
import { IconButton } from "../ui/Icon";
import type { HistoryCursor } from "./HistoryCursor";

const t = texts("game.history");

// A long game is drawn in chunks, and a move redraws and lays out only the last of them.
const CHUNK = 40;

interface Props {
  game: TableGame | undefined;
  gameView: GameView | null;
  cursor: HistoryCursor;
}

export function History({ game, gameView, cursor }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const { at, total, movable, goTo } = cursor;

  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    const line = box.querySelector<HTMLElement>("[aria-current=true]");
    // An observer also reports once at its start, and again when the device is turned.
    const resizeObserver = new ResizeObserver(() => {
      box.scrollLeft = line ? line.offsetLeft + line.offsetWidth / 2 - box.clientWidth / 2 : 0;
      box.scrollTop = line ? line.offsetTop - box.clientHeight / 2 : 0;
    });
    resizeObserver.observe(box);
    return () => resizeObserver.disconnect();
  }, [at, total]);

  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: total }[
      event.key
    ];
    if (to === undefined || !movable) return;
    event.preventDefault();
    goTo(to);
  };
  const onClick = ({ target }: MouseEvent) => {
    const line = (target as Element).closest<HTMLElement>("[data-number]");
    if (line) goTo(Number(line.dataset.number));
  };

  return (
    <div class="history">
      {movable && <IconButton icon="back" label={t("previous")} off={at === 0} onClick={() => goTo(at - 1)} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the arrow keys step through it */}
      <div ref={log} role="log" aria-label={t("moves")} tabIndex={0} onKeyDown={onKeyDown} onClick={onClick}>
        {game &&
          gameView &&
          Array.from({ length: Math.ceil(total / CHUNK) }, (_, chunk) => (
            <MoveChunk key={chunk} game={game} gameView={gameView} from={chunk * CHUNK} at={at} />
          ))}
      </div>
      {movable && <IconButton icon="next" label={t("next")} off={at === total} onClick={() => goTo(at + 1)} />}
      {at < total && <IconButton icon="last" class="primary" label={t("latest")} onClick={() => goTo(total)} />}
    </div>
  );
}

function MoveChunk({ game, gameView, from, at }: { game: TableGame; gameView: GameView; from: number; at: number }) {
  const unsent = gameView.unsent && gameView.moves.length <= from + CHUNK ? gameView.moves.length : 0;
  const moves = gameView.moves.slice(from, from + CHUNK);
  const { players } = gameView.view;
  const shown = at > from && at <= from + CHUNK ? at : 0;
  return useMemo(
    () => (
      <div class="history-run">
        {moves.map((move, index) => {
          const seat = gameView.movers[from + index] ?? 0;
          return (
            <p
              key={index}
              class={from + index + 1 === unsent ? "unsent" : undefined}
              title={from + index + 1 === unsent ? t("unsent") : undefined}
              translate={false}
              data-number={from + index + 1}
              aria-current={from + index + 1 === shown}
            >
              <Swatch look={game.seats[seat]} />
              <span class="visually-hidden">{players[seat]}: </span>
              {`${move} `}
            </p>
          );
        })}
      </div>
    ),
    [game, shown, unsent, moves.join(), players.join()],
  );
}
