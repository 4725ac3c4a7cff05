// The end of a game at a table, and the rematch that all have to want.

import type { Lobby, TableView } from "../engine/generated/table";
import { ResultPanel } from "../game/ResultPanel";
import { texts } from "../platform/texts";
import { holderName, yetToAgree } from "./presence";
import type { TableSession } from "./TableSession";

const t = texts("online.result");

interface Props {
  session: TableSession;
  view: TableView;
  lobby: Lobby;
  openLobby: () => void;
}

export function TableResult({ session, view, lobby, openLobby }: Props) {
  const { me, connected } = view;
  const gone = lobby.places.flatMap((place, seat) =>
    place.left || place.route === "away" ? [holderName(seat, view)] : [],
  );
  const someoneLeft = lobby.places.some((place) => place.left);
  const asked = me !== null && lobby.rematch.includes(me);
  const note = () => {
    if (!connected) return t("hostGone");
    if (gone.length) return t(someoneLeft ? "left" : "away", { names: gone, n: gone.length });
    if (asked) return t("waiting", { names: yetToAgree(lobby.rematch, view) });
    const names = lobby.rematch.map((seat) => holderName(seat, view));
    return names.length ? t("wanted", { names, n: names.length }) : "";
  };
  // The list of players goes on showing those who played the game.
  const newcomers = lobby.places.flatMap((place, seat) =>
    place.route && place.newcomer !== undefined
      ? [t("newcomer", { name: holderName(seat, view), before: view.game?.view.players[seat] ?? "" })]
      : [],
  );
  const mayAsk = me !== null && connected && !asked && !someoneLeft;
  return (
    <ResultPanel session={session} onRematch={mayAsk ? () => session.ask("rematch") : undefined}>
      {asked && connected && (
        <button type="button" onClick={() => session.ask("decline", "rematch")}>
          {t("withdraw")}
        </button>
      )}
      {view.hosting && gone.length > 0 && (
        <button type="button" onClick={openLobby}>
          {t("reseat")}
        </button>
      )}
      <small class="footnote" aria-live="polite">
        {[...newcomers, note()].join(" ")}
      </small>
      {view.checked && <small class="footnote quiet">{t("checked")}</small>}
    </ResultPanel>
  );
}
