// Why the game does not go on, and the ways out.

import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../engine/generated/table";
import { alertText, clearAlert, refuse } from "../platform/notices";
import { retryInNewerRelease } from "../platform/offline";
import { say, texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { ConnectionTestButton } from "./ConnectionTest";
import { adviceOn, headlineOf } from "./faultTexts";
import { ownServers } from "./preferences";
import { lacksSomebody } from "./presence";
import { Refusals } from "./Refusals";
import type { TableSession } from "./TableSession";

const t = texts("online.troublePanel");

// A reload is over before a panel would be read. After the longer time, the site's other relays have been tried too.
const MOMENT_MS = 2500;
export const LONG_MS = 11_000;

interface Props {
  session: TableSession;
  view: TableView;
  goOnByLink: () => void;
  goOnOverDays: () => void;
  openSettings: () => void;
  openLobby: () => void;
}

export function TroublePanel({ session, view, goOnByLink, goOnOverDays, openSettings, openLobby }: Props) {
  const { game: gameView, lobby, connected, trouble } = view;
  const hosting = view.hosting;
  const fault = lacksSomebody(view) ? session.fault.value : null;
  const hostAway = !connected && !gameView?.over;
  const absent = gameView?.over ? -1 : (lobby?.places.findIndex((place) => place.left || place.route === "away") ?? -1);
  const left = connected && lobby?.places[absent]?.left;
  const [noticed, long] = [useTrueFor(hostAway, MOMENT_MS), useTrueFor(hostAway, LONG_MS)];
  const missed = useTrueFor(connected && absent >= 0, 2 * MOMENT_MS);
  useAlert(trouble ? say(trouble, gameView?.view.players) : fault ? `${headlineOf(fault)}.` : "", view.joined);

  const outdated = trouble?.key === "table.update_page" || trouble?.key === "table.guest_newer";
  useEffect(() => void (outdated && retryInNewerRelease()), [outdated]);

  const hasGame = hosting || (gameView && !view.hidden);
  const byLink = hasGame && (
    <button type="button" onClick={goOnByLink}>
      {t("byLink")}
    </button>
  );
  const relays = session.connection.value?.relays.value ?? [];
  const test = <ConnectionTestButton servers={() => ({ ...ownServers.value, relays: relays.map(({ url }) => url) })} />;
  const otherWays = !hosting && <small class="quiet">{t(hasGame ? "hostOn" : "askForLink")}</small>;
  if (trouble && !hosting) {
    return (
      <Panel title={t("halted")}>
        <small>{say(trouble, gameView?.view.players)}</small>
        {hasGame && otherWays}
      </Panel>
    );
  }
  if (fault) {
    return (
      <Panel title={headlineOf(fault)}>
        <small>{adviceOn(fault)}</small>
        <Refusals relays={relays} />
        {!hasGame && otherWays}
        <div class="remedies">
          {byLink}
          <button type="button" onClick={() => session.connection.value?.tryAgain()}>
            {t("retry")}
          </button>
          <button type="button" onClick={openSettings}>
            {t("settings")}
          </button>
          {test}
        </div>
      </Panel>
    );
  }
  // The host may be on a relay that is not contacted before Join.
  if (hostAway && session.connection.value?.unknownRelays.value.length) return null;
  if (hostAway && (noticed || (!gameView && view.joined))) {
    return (
      <Panel title={t("waiting")}>
        {view.joined && <small>{t(gameView ? "goesOn" : "seated")}</small>}
        {view.unsent && <small>{t("unsent", { move: view.unsent })}</small>}
        {long && <small>{t("silent")}</small>}
        {long && otherWays}
        {long && (
          <div class="row result">
            {hasGame && view.me !== null && (
              <button type="button" onClick={goOnOverDays}>
                {t("overDays")}
              </button>
            )}
            {byLink}
            {test}
          </div>
        )}
      </Panel>
    );
  }
  if (!missed && !left) return null;
  return (
    <Panel title={t(left ? "left" : "away", { name: gameView?.view.players[absent] ?? "" })}>
      <small>
        {t("kept")} {view.clock?.running === absent && t("clockRuns")}
      </small>
      {hosting && (
        <div class="row result">
          <button type="button" onClick={openLobby}>
            {t("reseat")}
          </button>
          {byLink}
        </div>
      )}
    </Panel>
  );
}

export function useTrueFor(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(() => setLasted(true), ms) : undefined;
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}

/** In the page's alert for as long as it holds. Joining clears the alert like any action, so it is said again. */
function useAlert(text: string, joined: boolean): void {
  useEffect(() => {
    if (!text) return;
    refuse(text);
    return () => {
      if (alertText.peek() === text) clearAlert();
    };
  }, [text, joined]);
}
