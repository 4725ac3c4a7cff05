import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, CardEntry } from "../../engine/generated/monad";
import { say } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import type { BoardProps, Idling } from "../kit/board";
import { lastRound } from "./facts";
import { LastRound } from "./LastRound";
import { moveLabel, t } from "./labels";

/** What the others did, what to do now, and a button for each move that the selected cards make. */
export function Offers({ view, log = [], entry, idling, pick, play }: BoardProps<Board, CardEntry>) {
  const { last, seats } = view.board;
  const [best, ...others] = entry?.offers ?? [];
  const selecting = Boolean(entry?.selected.length);
  const noOffer = entry ? t(selecting ? "nothing" : "select") : t(view.number < log.length ? "past" : "waiting");
  const prompt = (!selecting && idling?.newChoice) || entry?.prompt;
  // The prompt that opens a turn says little more than the buttons do. Any other matters more than the last round.
  const urgent = selecting || Boolean(idling?.on || idling?.newChoice);

  return (
    <div class={entry || idling ? "monad-offers" : "monad-offers waiting"}>
      <div data-prompt-first={urgent || undefined}>
        <LastRound turns={lastRound(log, view.number, seats.length, view.seat)} names={view.players} />
        <div aria-live="polite">
          <p class="visually-hidden">{last && moveLabel(last, view.players)}</p>
          {idling?.on ? <p>{t("drawing")}</p> : prompt && <p>{say(prompt)}</p>}
        </div>
      </div>
      <fieldset aria-label={t("offers")}>
        {/* This button stays from turn to turn, so that the focus does. */}
        <button type="button" class={best && "primary"} aria-disabled={!best} onClick={() => best && play(best.move)}>
          {best ? say(best.label) : noOffer}
        </button>
        {others.map(({ move, label }) => (
          <button key={move} type="button" onClick={() => play(move)}>
            {say(label)}
          </button>
        ))}
        {idling && !selecting && <KeepDrawing {...idling} />}
        {idling?.others && !idling.on && !selecting && (
          <PassingButton onClick={() => idling.set(false)}>{t("stopOthers")}</PassingButton>
        )}
        {selecting && (
          <button type="button" class="square" aria-label={t("clear")} onClick={() => pick(() => [])}>
            <Icon name="close" />
          </button>
        )}
      </fieldset>
    </div>
  );
}

function KeepDrawing({ on, set }: Idling) {
  return (
    <PassingButton onClick={() => set(!on)}>
      <Icon name={on ? "pause" : "bolt"} />
      {t(on ? "stopDrawing" : "keepDrawing")}
    </PassingButton>
  );
}

/** When it goes, it leaves the focus to the button that stays. */
function PassingButton({ onClick, children }: { onClick: () => void; children: ComponentChildren }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const own = button.current;
    return () => void (document.activeElement === own && own?.parentElement?.querySelector("button")?.focus());
  }, []);
  return (
    <button ref={button} type="button" data-single-use onClick={onClick}>
      {children}
    </button>
  );
}
