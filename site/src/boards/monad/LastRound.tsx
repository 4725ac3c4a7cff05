import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exchanged, MoveFacts } from "../../engine/generated/monad";
import { texts } from "../../platform/texts";
import { CARD_BACK, GOLD, INK, isWarm, MONAD, PAPER, SUITS } from "./cardArt";
import { rankName } from "./labels";

const t = texts("monad.lastRound");

const QUIET_ACTIONS = ["draw", "flip", "pass"] as const;

/** What the others did, as small cards. It repeats the end of the log, where a screen reader has it in words. */
export function LastRound({ turns, names }: { turns: readonly MoveFacts[][]; names: readonly string[] }) {
  const box = useRef<HTMLDivElement>(null);
  const latest = turns.at(-1)?.at(-1);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [latest]);
  return (
    <div class="monad-round" ref={box} aria-hidden="true" tabIndex={-1}>
      {turns.flat().map(({ seat, action, exchanged }, index, moves) => {
        const quiet = QUIET_ACTIONS.find((each) => each === action);
        if (!exchanged && !quiet) return null;
        return (
          <span key={index}>
            {moves[index - 1]?.seat !== seat && <bdi>{names[seat]}</bdi>}
            {exchanged ? <Exchange {...exchanged} /> : quiet && t(quiet)}
          </span>
        );
      })}
    </div>
  );
}

function Exchange({ paid, taken, bonus }: Exchanged) {
  return (
    <>
      {paid.map(smallCard)}→{smallCard(taken, paid.length)}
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
