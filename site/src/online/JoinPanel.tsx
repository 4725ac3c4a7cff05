import type { TableGame } from "../boards/kit/board";
import { MAX_NAME } from "../engine/generated/constants";
import type { TableView } from "../engine/generated/table";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { JoinPrivacy } from "./Privacy";
import { ownName } from "./preferences";
import { isFull } from "./presence";
import type { TableSession } from "./TableSession";

const t = texts("online.joinPanel");

export const dealNote = () => t("deal");

export function JoinPanel({ game, session, view }: { game: TableGame; session: TableSession; view: TableView }) {
  const join = (event: Event) => {
    event.preventDefault();
    session.ask("join", ownName.value);
  };
  return (
    <Panel title={t("title", { game: game.title })}>
      <form class="join" onSubmit={join}>
        <NameBox />
        <button type="submit" class="primary">
          {t("join")}
        </button>
      </form>
      <JoinPrivacy connection={session.connection.value} />
      {isFull(view) && <small>{t("full")}</small>}
      {view.hidden && <small class="quiet">{t("deal")}</small>}
    </Panel>
  );
}

export function NameBox({ onChange }: { onChange?: () => void }) {
  return (
    <input
      type="text"
      aria-label={t("name")}
      placeholder={t("name")}
      maxLength={MAX_NAME}
      autocomplete="nickname"
      value={ownName.value}
      onInput={(event) => {
        ownName.value = event.currentTarget.value;
      }}
      onChange={onChange}
    />
  );
}
