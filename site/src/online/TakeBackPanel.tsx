import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../engine/generated/core";
import type { Lobby, TableView } from "../engine/generated/table";
import { notify } from "../platform/notices";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { yetToAgree } from "./presence";
import type { TableSession } from "./TableSession";

const t = texts("online.takeBack");

interface Props {
  session: TableSession;
  view: TableView;
  lobby: Lobby;
  gameView: GameView;
}

export function TakeBackPanel({ session, view, lobby, gameView }: Props) {
  const offer = lobby.take_back;
  const before = useRef({ offer, moves: gameView.moves.length });
  useEffect(() => {
    const old = before.current;
    before.current = { offer, moves: gameView.moves.length };
    if (old.offer && !offer) notify(t(gameView.moves.length < old.moves ? "takenBack" : "stays"));
  }, [offer, gameView]);
  if (!offer || view.me === null) return null;
  const { players } = gameView.view;
  const movers = gameView.movers.slice(offer.number);
  const undone = [...new Set(movers)].map((seat) => {
    const moves = gameView.moves.slice(offer.number).filter((_, index) => movers[index] === seat);
    return t(seat === view.me ? "yours" : "theirs", { name: players[seat] ?? "", n: moves.length, moves });
  });
  const answer = (kind: "agree" | "decline") => () => session.ask(kind, String(offer.number));
  return (
    <Panel title={t(offer.seat === view.me ? "asked" : "asks", { name: players[offer.seat] ?? "", n: movers.length })}>
      <small>{t("undoes", { undone, name: players[offer.seat] ?? "" })}</small>
      {offer.agreed.includes(view.me) ? (
        <div class="row pending">
          <small>{t("waiting", { names: yetToAgree(offer.agreed, view) })}</small>
          <button type="button" onClick={answer("decline")}>
            {t("withdraw")}
          </button>
        </div>
      ) : (
        <div class="row result">
          <button type="button" onClick={answer("decline")}>
            {t("decline")}
          </button>
          <button type="button" class="primary" onClick={answer("agree")}>
            {t("agree")}
          </button>
        </div>
      )}
    </Panel>
  );
}
