import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import type { GameView, LoggedMove } from "../engine/generated/core";
import { language, texts } from "../platform/texts";
import { IconButton } from "../ui/Icon";
import type { HistoryCursor } from "./HistoryCursor";
import { LogEntry } from "./LogEntry";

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

  const chunks = useRef<Chunk[]>([]);
  const count = Math.ceil(total / CHUNK);
  chunks.current =
    game && gameView
      ? Array.from({ length: count }, (_, index) => chunkOf(game, gameView, index * CHUNK, at, chunks.current[index]))
      : [];

  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    const line = box.children[chunks.current.findLastIndex(({ from }) => from < at)]?.querySelector("[data-shown]");
    // An observer also reports once at its start, and again when the device is turned.
    const resizeObserver = new ResizeObserver(() => {
      if (!line) return box.scrollTo(0, 0);
      const [inner, outer] = [line.getBoundingClientRect(), box.getBoundingClientRect()];
      const entry = line.closest(".history-entry")?.getBoundingClientRect();
      const centred = entry && entry.width < outer.width + 1 ? entry : inner;
      const across = centred.x - outer.x - Math.max(0, outer.width - centred.width) / 2;
      box.scrollBy(across, inner.y - (outer.y + outer.height / 2));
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
        {chunks.current.map(({ node }) => node)}
      </div>
      {movable && <IconButton icon="next" label={t("next")} off={at === total} onClick={() => goTo(at + 1)} />}
      {at < total && <IconButton icon="last" class="primary" label={t("latest")} onClick={() => goTo(total)} />}
    </div>
  );
}

interface Chunk {
  /** The number of moves before it. */
  from: number;
  /** With `log`, all that the node shows. Preact passes over a fragment that it has rendered before. */
  marks: string;
  log: readonly LoggedMove[];
  node: VNode;
}

/** The entries that begin among the `CHUNK` moves from `first` on. */
function chunkOf(game: TableGame, gameView: GameView, first: number, at: number, old: Chunk | undefined): Chunk {
  const [from, to] = [entryFrom(gameView.log, first), entryFrom(gameView.log, first + CHUNK)];
  const log = gameView.log.slice(from, to);
  const unsent = gameView.unsent && gameView.moves.length === to ? to : 0;
  const shown = at > from && at <= to ? at : 0;
  const marks = [game.id, language.value, from, shown, unsent, gameView.view.players].join("\n");
  if (old?.marks === marks && old.log.length === log.length && log.every((move, at) => move === old.log[at]))
    return old;
  const starts = log.flatMap(({ joins }, index) => (joins ? [] : [from + index]));
  const node = (
    <Fragment key={first}>
      <div class="history-chunk">
        {starts.map((start, index) => (
          <LogEntry key={start} {...{ game, gameView, shown, unsent }} from={start} to={starts[index + 1] ?? to} />
        ))}
      </div>
    </Fragment>
  );
  return { from, marks, log, node };
}

/** Where the first entry begins that does not begin earlier than this. */
function entryFrom(log: readonly LoggedMove[], index: number): number {
  let at = Math.min(index, log.length);
  while (log[at]?.joins) at++;
  return at;
}
