import { useEffect } from "preact/hooks";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";

const t = texts("online.hostOnPanel");

/** Stands between "Play online" and a new table, so that a short break in the connection does not split the game. */
export function HostOnPanel({ hostGone, hostOn, stay }: { hostGone: boolean; hostOn: () => void; stay: () => void }) {
  useEffect(() => {
    if (hostGone) hostOn();
  }, [hostGone]);
  return (
    <Panel title={t("title")}>
      <small>{t("text")}</small>
      <div class="row result">
        <button type="button" onClick={stay}>
          {t("stay")}
        </button>
        <button type="button" onClick={hostOn}>
          {t("now")}
        </button>
      </div>
    </Panel>
  );
}
