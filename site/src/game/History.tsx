import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

  const chunks = useRef<Chunk[]>([]);
  const count = Math.ceil(total / CHUNK);
  chunks.current =
    game && gameView
      ? Array.from({ length: count }, (_, index) => chunkOf(game, gameView, index * CHUNK, at, chunks.current[index]))
      : [];

  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    const line = box.children[Math.floor((at - 1) / CHUNK)]?.children[(at - 1) % CHUNK];
    // An observer also reports once at its start, and again when the device is turned.
    const resizeObserver = new ResizeObserver(() => {
      if (!line) return box.scrollTo(0, 0);
      const [inner, outer] = [line.getBoundingClientRect(), box.getBoundingClientRect()];
      box.scrollBy(inner.x + inner.width / 2 - (outer.x + outer.width / 2), inner.y - (outer.y + outer.height / 2));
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
  /** All that the node shows. Preact passes over a fragment that it has rendered before. */
  content: string;
  node: VNode;
}

function chunkOf(game: TableGame, gameView: GameView, from: number, at: number, old: Chunk | undefined): Chunk {
  const [moves, movers] = [gameView.moves.slice(from, from + CHUNK), gameView.movers.slice(from, from + CHUNK)];
  const { players } = gameView.view;
  const unsent = gameView.unsent && gameView.moves.length <= from + CHUNK ? gameView.moves.length : 0;
  const shown = at > from && at <= from + CHUNK ? at : 0;
  const content = [game.id, shown, unsent, players, moves, movers].join("\n");
  if (old?.content === content) return old;
  const lines = moves.map((move, index) => {
    const [number, seat] = [from + index + 1, movers[index] ?? 0];
    const marks = number === unsent ? { class: "unsent", title: t("unsent") } : {};
    return (
      <p key={index} translate={false} data-number={number} aria-current={number === shown} {...marks}>
        <Swatch look={game.seats[seat]} />
        <span class="visually-hidden">{players[seat]}: </span>
        {`${move} `}
      </p>
    );
  });
  return {
    content,
    node: (
      <Fragment key={from}>
        <div class="history-chunk">{lines}</div>
      </Fragment>
    ),
  };
}
