// Resigning, or with more than two sides leaving the seat to a bot: a button for the menu, and its question.

import { texts } from "../platform/texts";
import { Icon } from "../ui/Icon";
import { Confirm } from "./Confirm";
import type { AnySession } from "./Session";

const t = texts("game.resign");

export function ResignButton({ session, onClick }: { session: AnySession; onClick: () => void }) {
  const view = session.view.value;
  if (!view || view.resigner === null) return null;
  return (
    <button type="button" class="danger" onClick={onClick}>
      <Icon name="flag" />
      {t(view.two_sided ? "resign" : "leaveGame")}
    </button>
  );
}

interface Props {
  session: AnySession;
  /** Whether this browser runs the game for others. */
  hosting?: boolean;
  onClose: () => void;
}

export function ResignDialog({ session, hosting, onClose }: Props) {
  const view = session.view.value;
  if (!view || view.resigner === null) return null;
  const kind = view.two_sided ? "resign" : "leave";
  return (
    <Confirm
      title={t(`${kind}Title`, { name: view.game?.view.players[view.resigner] ?? "" })}
      text={t(hosting && kind === "leave" ? "hostLeaveText" : `${kind}Text`)}
      choices={[{ label: t(kind), run: () => session.attempt({ kind: "resign" }) }]}
      onClose={onClose}
    />
  );
}
