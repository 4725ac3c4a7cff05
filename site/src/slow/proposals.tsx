// A take-back or a rematch, which all players have to agree to.

import type { TableGame } from "../boards/kit/board";
import type { SlowView } from "../engine/generated/slow";
import { saveCopy } from "../game/openGame";
import { ResultPanel } from "../game/ResultPanel";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { report } from "../ui/report";
import { RemindButton } from "./DeliveryPanel";
import type { SlowSession } from "./SlowSession";

const t = texts("slow.proposal");
const tDelivery = texts("slow.delivery");

interface Props {
  game: TableGame;
  session: SlowSession;
  view: SlowView;
}

const namesOf = ({ game, seats }: SlowView, agreed: boolean) =>
  game?.view.players.filter((_, seat) => seats[seat]?.agreed === agreed && (game.over || !seats[seat]?.left)) ?? [];

export function TakeBackPanel({ game, session, view }: Props) {
  const { take_back, me, game: gameView } = view;
  if (take_back === null || me === null || !gameView || view.resigner === null) return null;
  const [asker = 0, moves] = [gameView.movers[take_back], gameView.moves.slice(take_back)];
  const agreed = view.seats[me]?.agreed;
  return (
    <Panel title={asker === me ? t("asked") : t("asks", { name: gameView.view.players[asker] ?? "" })}>
      <small>
        {t("undoes", { moves })} {agreed && t("waiting", { names: namesOf(view, false) })}
      </small>
      <div class="row result">
        <button type="button" onClick={() => session.attempt({ kind: "decline" })}>
          {t(agreed ? "withdraw" : "decline")}
        </button>
        {agreed ? (
          <RemindButton game={game} view={view} />
        ) : (
          <button type="button" class="primary" onClick={() => session.attempt({ kind: "agree" })}>
            {t("agree")}
          </button>
        )}
      </div>
    </Panel>
  );
}

export function SlowResult({ game, session, view }: Props) {
  const [own, wanting] = [view.me === null ? undefined : view.seats[view.me], namesOf(view, true)];
  const delivery = session.delivery.value;
  // The rematch takes this game's place, so the game goes among the saved ones.
  const rematch = () => saveCopy(session.handle).then(() => session.attempt({ kind: "propose" }), report);
  const note = own?.agreed
    ? t("waiting", { names: namesOf(view, false) })
    : wanting.length > 0 && t("wanted", { names: wanting, n: wanting.length });
  return (
    <ResultPanel session={session} onRematch={own && !own.agreed && view.fetched ? rematch : undefined}>
      {own && wanting.length > 0 && (
        <button type="button" onClick={() => session.attempt({ kind: "decline" })}>
          {t(own.agreed ? "withdraw" : "decline")}
        </button>
      )}
      {own?.agreed && <RemindButton game={game} view={view} />}
      {own && (
        <small class="footnote" aria-live="polite">
          {delivery !== "queued" && (own.agreed || !note) && <b>{tDelivery(delivery)}</b>} {note}
        </small>
      )}
    </ResultPanel>
  );
}
