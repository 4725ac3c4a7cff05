import type { TableGame } from "../boards/kit/board";
import type { TableView } from "../engine/generated/table";
import { NameBox } from "../game/NameBox";
import { playerName } from "../game/playerName";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { invitationTitle } from "./Invitation";
import { JoinPrivacy } from "./Privacy";
import { isFull } from "./presence";
import type { TableSession } from "./TableSession";

const t = texts("online.joinPanel");

export const dealNote = () => t("deal");

export function JoinPanel({ game, session, view }: { game: TableGame; session: TableSession; view: TableView }) {
  const join = (event: Event) => {
    event.preventDefault();
    session.ask("join", playerName.value);
  };
  return (
    <Panel title={view.joined ? t("freeSeat") : invitationTitle(game, session.invite, view)}>
      <form class="join" onSubmit={join}>
        <NameBox />
        <button type="submit" class="primary">
          {t("join")}
        </button>
      </form>
      {isFull(view) && view.me === null && <small>{t("full")}</small>}
      <JoinPrivacy connection={session.connection.value} />
      {view.hidden && <small class="quiet">{t("deal")}</small>}
    </Panel>
  );
}
