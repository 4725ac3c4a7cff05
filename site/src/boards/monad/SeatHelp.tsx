import type { Board } from "../../engine/generated/monad";
import { sentences, texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Canvas } from "../kit/Canvas";
import { drawBonus, drawIdentity, drawMonad } from "./drawCards";
import { MONAD_PRICE, type Progress } from "./facts";
import { colourName } from "./labels";

const t = texts("monad.seatHelp");

interface Props {
  board: Board;
  seat: number;
  name: string;
  progress: Progress | undefined;
  onClose: () => void;
}

type Paint = (context: CanvasRenderingContext2D, x: number, y: number, width: number) => void;

/** What lies in a seat's box, large and explained. */
export function SeatHelp({ board, seat, name, progress, onClose }: Props) {
  const identity = board.seats[seat]?.identity ?? "";
  const [colour, used] = [colourName(identity), seat === board.turn && board.bonus_used];
  const row = (paint: Paint, title: string, text: string) => (
    <div class="monad-help">
      <Canvas draw={({ context, width, height }) => Boolean(paint(context, width / 2, height / 2, width - 8))} />
      <p>
        <b>{title}</b> {text}
      </p>
    </div>
  );
  return (
    <Dialog title={t("title", { name })} onClose={onClose}>
      {row(
        (context, ...place) => drawIdentity(context, identity, ...place),
        t("identity", { colour }),
        t("wild", { colour }),
      )}
      {row(
        (context, ...place) => drawBonus(context, false, ...place),
        t("bonus"),
        sentences(t("pairs"), used && t("used")),
      )}
      {progress &&
        row(
          drawMonad,
          t("points", { n: progress.points, price: MONAD_PRICE }),
          sentences(t("price", { price: MONAD_PRICE }), progress.ready && t("ready")),
        )}
    </Dialog>
  );
}
