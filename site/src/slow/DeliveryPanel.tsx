// After a turn: whether it has been sent, and what can be done meanwhile.

import type { TableGame } from "../boards/kit/board";
import type { SlowView } from "../engine/generated/slow";
import { slowRoute } from "../game/storedSlowGames";
import { copy } from "../platform/files";
import { siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import type { SlowSession } from "./SlowSession";
import { connect } from "./sync";

const t = texts("slow.delivery");

interface Props {
  game: TableGame;
  session: SlowSession;
  view: SlowView;
  share: () => void;
}

export function DeliveryPanel({ game, session, view, share }: Props) {
  const [delivery, { me, seats, game: gameView }] = [session.delivery.value, view];
  if (!gameView || !view.fetched || view.mid_turn) return null;
  const ownTurn = me !== null && seats[me]?.awaited;
  if (session.stuck.value) {
    const queued = delivery === "queued" && !ownTurn;
    if (!queued && gameView.over) return null;
    return (
      <Panel title={t(queued ? "queued" : "offline")}>
        <small>{t(queued ? "queuedText" : "offlineText")}</small>
        <div class="row result">
          <button type="button" onClick={connect}>
            {t("retry")}
          </button>
          {queued && (
            <button type="button" class="primary" onClick={share}>
              {t("byLink")}
            </button>
          )}
        </div>
      </Panel>
    );
  }
  if (me === null || ownTurn || gameView.over || view.take_back !== null || seats[me]?.left) return null;
  const name = gameView.view.players[seats.findIndex(({ awaited }) => awaited)] ?? "";
  const hasMoved = gameView.movers.includes(me);
  return (
    <section class="panel card row slow-note" aria-label={t("label")}>
      <p aria-live="polite">
        {hasMoved && <b>{t(delivery === "sent" ? "sent" : "sending")}</b>}{" "}
        <small class="quiet">{t("waiting", { name })}</small>
      </p>
      <RemindButton game={game} view={view} />
    </section>
  );
}

/** A player who has opened the game gets a link without their key, which is safe in a group's chat. */
export function RemindButton({ game, view }: { game: TableGame; view: SlowView }) {
  const seat = view.seats.findIndex(({ awaited }, seat) => awaited && seat !== view.me);
  const awaited = view.seats[seat];
  if (!awaited) return null;
  const remind = async () => {
    const url = siteUrl() + ((!awaited.joined && awaited.link) || slowRoute(awaited.key));
    const text = t("reminder", { name: view.game?.view.players[seat] ?? "", game: game.title });
    try {
      await navigator.share({ text, url });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) await copy(`${text} ${url}`);
    }
  };
  return (
    <button type="button" onClick={remind}>
      {t("remind")}
    </button>
  );
}
