// What all players have to agree on: taking a move back, and a rematch.

import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../engine/generated/core";
import type { Lobby, TableView } from "../engine/generated/table";
import { ResultPanel } from "../game/ResultPanel";
import { notify } from "../platform/notices";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import type { TableSession } from "./TableSession";

const t = texts("online.agreements");

interface Props {
  session: TableSession;
  view: TableView;
  lobby: Lobby;
  gameView: GameView;
}

const namesOf = (seats: number[], gameView: GameView) => seats.map((seat) => gameView.view.players[seat] ?? "");

const yetToAgree = (agreed: number[], lobby: Lobby) =>
  lobby.places.flatMap((place, seat) => (place.route && !agreed.includes(seat) ? [seat] : []));

export function TakeBackPanel({ session, view, lobby, gameView }: Props) {
  const offer = lobby.take_back;
  const before = useRef({ offer, moves: gameView.moves.length });
  useEffect(() => {
    const old = before.current;
    before.current = { offer, moves: gameView.moves.length };
    if (old.offer && !offer) notify(t(gameView.moves.length < old.moves ? "takenBack" : "stays"));
  }, [offer, gameView]);
  if (!offer || view.me === null) return null;
  const values = { name: namesOf([offer.seat], gameView), move: gameView.moves[offer.number] ?? "" };
  const answer = (verb: "agree" | "decline") => () => session.ask(verb, String(offer.number));
  return (
    <Panel title={t(offer.seat === view.me ? "asked" : "asks", values)}>
      {offer.agreed.includes(view.me) ? (
        <div class="row pending">
          <small>{t("waiting", { names: namesOf(yetToAgree(offer.agreed, lobby), gameView) })}</small>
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

export function Ending({ session, view, lobby, gameView }: Props) {
  const { me: seat, connected } = view;
  const willing = seat !== null && lobby.rematch.includes(seat);
  const note = !connected
    ? t("hostGone")
    : willing
      ? t("waiting", { names: namesOf(yetToAgree(lobby.rematch, lobby), gameView) })
      : lobby.rematch.length > 0 && t("wanted", { names: namesOf(lobby.rematch, gameView) });
  return (
    <ResultPanel
      session={session}
      onRematch={seat === null || willing || !connected ? undefined : () => session.ask("rematch")}
    >
      <small class="footnote" aria-live="polite">
        {note}
      </small>
      {view.checked && <small class="footnote quiet">{t("checked")}</small>}
    </ResultPanel>
  );
}
