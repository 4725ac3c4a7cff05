import type { LocalView } from "../engine/generated/local";
import { say, sentences, texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import type { LocalSession } from "./LocalSession";

const t = texts("local.fault");

interface Props {
  session: LocalSession;
  view: LocalView;
  changeSeats: () => void;
}

/** A bot from the workshop has failed. The game waits, so that it can be mended. */
export function FaultPanel({ session, view, changeSeats }: Props) {
  const fault = session.fault.value;
  if (!fault) return null;
  const players = view.game?.view.players ?? [];
  return (
    <Panel title={t("title", { name: players[fault.seat] ?? "" })}>
      <p aria-live="polite">{sentences(fault.line ? t("line", { n: fault.line }) : "", say(fault.reason, players))}</p>
      <div class="row result">
        {fault.reason.key !== "workshop.seated.missing" && (
          <a class="button primary" href={`#/bots/open/${view.seats[fault.seat]}`}>
            {t("edit")}
          </a>
        )}
        <button type="button" onClick={() => session.askAgain()}>
          {t("again")}
        </button>
        <button type="button" onClick={changeSeats}>
          {t("seats")}
        </button>
      </div>
    </Panel>
  );
}
