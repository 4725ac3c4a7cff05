import type { MoveFacts } from "../../engine/generated/monad";
import { texts } from "../../platform/texts";
import { MISTAKE } from "../kit/mistake";
import { CARD_BACK, GOLD, INK, isWarm, MONAD, PAPER, SUITS } from "./cardArt";
import { balanceOf } from "./facts";
import { rankName } from "./labels";

const t = texts("monad.lastRound");

const QUIET_ACTIONS = ["draw", "flip", "pass", "end"] as const;

/** What the others did, as small cards. It sums up the end of the log, where a screen reader has it in words. */
export function LastRound({ turns, names }: { turns: readonly MoveFacts[][]; names: readonly string[] }) {
  return (
    <div class="monad-round" aria-hidden="true" tabIndex={-1}>
      <div>
        {turns.map((turn, index) => (
          <span key={index}>
            <bdi>{names[turn[0]?.seat ?? 0]}</bdi>
            <Turn turn={turn} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** In a review, the move that was made in place of the better one. */
export function Played({ move }: { move: MoveFacts }) {
  return (
    <div class="monad-round monad-played" aria-hidden="true" tabIndex={-1}>
      <div>
        <span>
          <b style={{ background: MISTAKE, color: INK }}>× {t("played")}</b>
          <Turn turn={[move]} />
        </span>
      </div>
    </div>
  );
}

function Turn({ turn }: { turn: readonly MoveFacts[] }) {
  const quiet = QUIET_ACTIONS.find((action) => action === turn[0]?.action);
  if (quiet) return <>{t(quiet)}</>;
  const { paid, taken, bonus } = balanceOf(turn);
  return (
    <>
      {paid.map(smallCard)}→{taken.map(smallCard)}
      {bonus.length > 0 && <span>{t("bonus")}</span>}
      {bonus.map(smallCard)}
    </>
  );
}

function smallCard(card: string, key: number) {
  const [colour, rank] = [card.charAt(0), Number(card[1])];
  const suit = SUITS[colour];
  const background = rank === MONAD ? GOLD : (suit?.fill ?? CARD_BACK);
  return (
    <b key={key} translate={false} style={{ background, color: rank === MONAD || isWarm(colour) ? INK : PAPER }}>
      {[suit && colour, (rank > 1 || !suit) && rankName(rank)].filter(Boolean).join(" ")}
    </b>
  );
}
