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
  sight: TableView;
  lobby: Lobby;
  scene: GameView;
}

const namesOf = (seats: number[], scene: GameView) => seats.map((seat) => scene.view.players[seat] ?? "");

const yetToAgree = (agreed: number[], lobby: Lobby) =>
  lobby.places.flatMap((place, seat) => (place.route && !agreed.includes(seat) ? [seat] : []));

export function TakeBackPanel({ session, sight, lobby, scene }: Props) {
  const offer = lobby.take_back;
  const before = useRef({ offer, moves: scene.moves.length });
  useEffect(() => {
    const old = before.current;
    before.current = { offer, moves: scene.moves.length };
    if (old.offer && !offer) notify(t(scene.moves.length < old.moves ? "takenBack" : "stays"));
  }, [offer, scene]);
  if (!offer || sight.seat === null) return null;
  const values = { name: namesOf([offer.seat], scene), move: scene.moves[offer.number] ?? "" };
  const answer = (verb: "agree" | "decline") => () => session.ask(verb, String(offer.number));
  return (
    <Panel title={t(offer.seat === sight.seat ? "asked" : "asks", values)}>
      {offer.agreed.includes(sight.seat) ? (
        <div class="row pending">
          <small>{t("waiting", { names: namesOf(yetToAgree(offer.agreed, lobby), scene) })}</small>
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

export function Ending({ session, sight, lobby, scene }: Props) {
  const { seat, connected } = sight;
  const willing = seat !== null && lobby.rematch.includes(seat);
  const note = !connected
    ? t("hostGone")
    : willing
      ? t("waiting", { names: namesOf(yetToAgree(lobby.rematch, lobby), scene) })
      : lobby.rematch.length > 0 && t("wanted", { names: namesOf(lobby.rematch, scene) });
  return (
    <ResultPanel
      winners={scene.view.winners}
      me={seat ?? undefined}
      onRematch={seat === null || willing || !connected ? undefined : () => session.ask("rematch")}
    >
      <small class="footnote" aria-live="polite">
        {note}
      </small>
      {sight.checked && <small class="footnote quiet">{t("checked")}</small>}
    </ResultPanel>
  );
}
