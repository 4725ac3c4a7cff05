import type { Board } from "../../engine/generated/monky5";
import { texts } from "../../platform/texts";
import { Swatch } from "../kit/Swatch";
import { colourOf, SEATS } from "../kit/seats";

const t = texts("monky5.stocks");

/** Each player's tiles that are still to be laid, standing on edge in a rack. */
export function Stocks({ board, names }: { board: Board; names: readonly string[] }) {
  return (
    <ul class="stocks" aria-label={t("stocks")} data-count={names.length}>
      {board.stock.map((left, seat) => (
        <li
          key={seat}
          style={{ "--tile": colourOf(seat), "--left": left, "--all": left + (board.tiles[seat]?.length ?? 0) }}
        >
          <Swatch look={SEATS[seat]} />
          <span class="visually-hidden">{names[seat]}: </span>
          <i />
          <b>{left}</b>
        </li>
      ))}
    </ul>
  );
}
