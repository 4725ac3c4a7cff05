import type { Board, CardEntry } from "../../engine/generated/monad";
import { sentences } from "../../platform/texts";
import { rankInfo } from "./cardArt";
import { heightOf } from "./drawCards";
import { MONAD_PRICE, type Progress } from "./facts";
import { colourList, handCardLabel, pileLabel, seatLabel, t } from "./labels";
import type { Box, Layout } from "./layout";
import { bottomHand } from "./pieces";

interface Props {
  board: Board;
  layout: Layout;
  names: readonly string[];
  entry: CardEntry | null;
  raised: readonly number[];
  progress: readonly Progress[];
  onSeat: (seat: number) => void;
  onCard: (place: number) => void;
  /** By rank; 0 is the discard pile. */
  onPile: (rank: number) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Unpainted buttons over the canvas, by which fingers, keys and screen readers all reach the same cards. */
export function CardButtons({ board, layout, names, entry, raised, progress, onSeat, onCard, onPile }: Props) {
  const { hand, wild } = board.seats[layout.bottomSeat] ?? {};
  const button = (key: string, box: Box, label: string, onClick: () => void, pressed?: boolean) => (
    <button
      key={key}
      type="button"
      style={placed(box)}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={!entry}
      onClick={onClick}
      onKeyDown={moveFocus}
    />
  );
  return (
    <div class="monad-card-buttons">
      <ul class="visually-hidden" aria-label={t("seats")}>
        {board.seats.map((_, seat) => (
          <li key={seat}>{seatLabel(board, seat, names)}</li>
        ))}
      </ul>
      {layout.seatBoxes.map((box, seat) => {
        const { points: n, ready } = progress[seat] ?? {};
        const label = sentences(
          t("explain", { name: names[seat] ?? "" }),
          n !== undefined && t("points", { n, price: MONAD_PRICE }),
          ready && t("ready"),
        );
        return (
          <button
            key={seat}
            type="button"
            style={placed(box)}
            aria-label={label}
            onClick={() => onSeat(seat)}
            onKeyDown={moveFocus}
          />
        );
      })}
      <fieldset aria-label={t("table")}>
        {button("discard", layout.discard, t("discardOf", { cards: colourList(board.discard) }), () => onPile(0))}
        {layout.piles.map((pile, index) => {
          const { word } = rankInfo(index + 1);
          const label = pileLabel(board, index + 1);
          const affordable = entry?.affordable.includes(word);
          return button(word, pile, affordable ? t("affordable", { pile: label }) : label, () => onPile(index + 1));
        })}
      </fieldset>
      <fieldset aria-label={t("hand")} data-keep-in-view>
        {bottomHand(board, layout).map(({ x, y, width }, place) => {
          const card = hand?.[place];
          if (!card) return null;
          const [across, height] = [Math.max(width, 44), Math.max(heightOf(width), 44)];
          const box = { x: x - across / 2, y: y - height / 2, width: across, height };
          const label = handCardLabel(card, Boolean(wild?.includes(card)));
          return button(String(place), box, label, () => onCard(place), raised.includes(place));
        })}
      </fieldset>
    </div>
  );
}

const placed = ({ x, y, width, height }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const button = event.currentTarget as HTMLButtonElement;
  const buttons = [...(button.closest(".monad")?.querySelectorAll("button") ?? [])];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(button) + step) % buttons.length)?.focus();
}
