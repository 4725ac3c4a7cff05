// What the bots have printed, each beside its move, and how one failed.

import { Component, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableGame } from "../../boards/catalogue";
import type { SeatLook } from "../../boards/kit/board";
import { Swatch } from "../../boards/kit/Swatch";
import type { SeatFault } from "../../engine/generated/workshop";
import { say, texts } from "../../platform/texts";
import { current } from "../bots";
import { sandboxLoading } from "../sandbox";
import type { Run } from "./Run";

const t = texts("workshop.output");

/** More than this of one move's output is laid out only on request. */
const [SHOWN_CHARACTERS, SHOWN_LINES] = [2000, 40];

interface Props {
  run: Run;
  /** The player has asked for a position. */
  onLook: () => void;
  /** Stands beside the heading. */
  children: ComponentChildren;
}

export function Output({ run, onLook, children }: Props) {
  const [session, printed, fault] = [run.session.value, run.printed.value, run.fault.value];
  const gameView = session?.gameView.value;
  const [moves, at] = [gameView?.moves ?? [], gameView?.view.number ?? 0];
  const seats = tableGame(gameView?.view.game)?.seats;
  const box = useRef<HTMLElement>(null);
  const isAtEnd = at === moves.length;
  useLayoutEffect(() => {
    const [list, row] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (!list) return;
    if (isAtEnd) list.scrollTop = list.scrollHeight;
    else if (row && !list.contains(document.activeElement)) list.scrollTop = row.offsetTop;
  }, [printed, fault, at, run.running.value]);
  const look = (move: number) => {
    onLook();
    void run.session.peek()?.look(move + 1);
  };
  return (
    <div class="output">
      <div class="output-heading">
        <h2>{t("title")}</h2>
        {children}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section ref={box} aria-label={t("title")} tabIndex={0}>
        {printed.map(({ move, seat, text }) => (
          <Row
            key={move}
            index={move}
            move={moves[move]}
            look={seats?.[seat]}
            text={text}
            current={move === at - 1}
            onLook={look}
          />
        ))}
        <div aria-live="polite">
          {fault ? <Fault run={run} fault={fault} /> : <p class="quiet">{lastWords(run)}</p>}
        </div>
      </section>
    </div>
  );
}

function lastWords(run: Run): string {
  const gameView = run.session.value?.gameView.value;
  if (run.running.value) return t(sandboxLoading.value.phase === "ready" ? "running" : "waiting");
  return run.status ?? (gameView ? say(gameView.status, gameView.view.players) : t("empty"));
}

interface RowProps {
  index: number;
  /** Missing while the bot thinks, and if it has failed. */
  move: string | undefined;
  look: SeatLook | undefined;
  text: string;
  current: boolean;
  onLook: (index: number) => void;
}

/** A long game has a thousand rows, and a move draws only those that it changes. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate(next: RowProps): boolean {
    return (["move", "look", "text", "current"] as const).some((name) => next[name] !== this.props[name]);
  }

  render({ index, move, look, text, current }: RowProps) {
    return (
      <div class="printed" aria-current={current} translate={false}>
        <button type="button" class="ghost" onClick={() => this.props.onLook(index)}>
          <Swatch look={look} />
          {index + 1}. {move ?? "…"}
        </button>
        <Printed text={text} />
      </div>
    );
  }
}

function Printed({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  const all = text.trimEnd();
  const shown = whole ? all : all.slice(0, SHOWN_CHARACTERS).split("\n", SHOWN_LINES).join("\n");
  return (
    <div>
      <pre>{shown}</pre>
      {shown.length < all.length && (
        <button type="button" onClick={() => setWhole(true)}>
          {t("more", { n: all.length - shown.length })}
        </button>
      )}
    </div>
  );
}

function Fault({ run, fault }: { run: Run; fault: SeatFault }) {
  const mark = run.markIn(current.value.code);
  return (
    <div class="fault">
      {fault.traceback && <pre translate={false}>{fault.traceback.trimEnd()}</pre>}
      <div class="row">
        <p class="grow">
          <b>{run.status}</b> {!fault.traceback && say(fault.reason)} {fault.advice && say(fault.advice)}
        </p>
        {mark && (
          <button type="button" onClick={() => run.goToMark()}>
            {t("line", { n: mark.line })}
          </button>
        )}
      </div>
    </div>
  );
}
