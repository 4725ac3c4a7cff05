import type { Board, RideEntry } from "../../engine/generated/monotron";
import { say, texts } from "../../platform/texts";
import { Icon, IconButton } from "../../ui/Icon";
import type { BoardProps } from "../kit/board";
import { hasStarted, steer, stepBack, TURBO, toggleTurbo } from "./steering";

const t = texts("monotron.controls");

const ARROWS = { L: "left", U: "up", D: "down", R: "right" } as const;

export function Controls({ view, entry, pick, play }: BoardProps<Board, RideEntry>) {
  const { board } = view;
  const offer = entry?.offers[0];
  const tip = entry?.path.at(-1) ?? board.riders[board.seat]?.trail.at(-1);
  const turboOff = !entry || !(entry.turbo || entry.next.includes(TURBO));
  return (
    <div class="ride-controls">
      <p aria-live="polite">
        {entry && tip && <span class="visually-hidden">{t("at", { cell: tip })} </span>}
        {entry && say(entry.prompt)}
      </p>
      <div class="ride-pad">
        {entry && !hasStarted(board, entry)
          ? board.spawns.map((cell) => (
              <button
                key={cell}
                type="button"
                class="square"
                aria-label={t("spawn", { cell })}
                onClick={() => pick((_, picks) => [...picks, cell])}
              >
                {cell}
              </button>
            ))
          : (["L", "U", "D", "R"] as const).map((step) => (
              <IconButton
                key={step}
                class={ARROWS[step]}
                icon={ARROWS[step]}
                label={t(step)}
                off={!entry?.next.includes(step)}
                onClick={() => pick((now) => steer(board, now, step))}
              />
            ))}
        <IconButton
          class="erase"
          icon="erase"
          label={t("back")}
          off={!entry?.picks.length}
          onClick={() => pick(stepBack)}
        />
      </div>
      <div class="ride-confirm">
        <button
          type="button"
          aria-pressed={entry?.turbo ?? false}
          aria-disabled={turboOff}
          onClick={() => turboOff || pick(toggleTurbo)}
        >
          <Icon name="bolt" />
          <span>{t("turbo")}</span>
        </button>
        <button
          type="button"
          class={offer ? "primary" : undefined}
          aria-disabled={!offer}
          onClick={() => play((now) => now.offers[0]?.move)}
        >
          {offer ? say(offer.label) : entry ? t("left", { n: entry.left }) : t("ride")}
        </button>
      </div>
    </div>
  );
}
