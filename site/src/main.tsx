import { followSlowGames } from "./app/slowGames";
import "./ui/theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app/App";
import { acceptPasting } from "./app/paste";
import { TABLE_GAMES } from "./boards/catalogue";
import { beforeEachAnswer, engineReady, lastRefusal, loading, NotLoaded, startEngine } from "./engine";
import { takeDownloads } from "./engine/download";
import { whenFilesSent } from "./engine/start";
import { keepRatingsInStep } from "./game/results";
import { loadAreasOfMessages } from "./platform/catalogue";
import { isCached, retryInNewerRelease, startOffline } from "./platform/offline";
import { fragment } from "./platform/router";
import { hasUnsaved } from "./platform/storage";
import { startTexts } from "./platform/texts";
import { guardAgainstDoubleTaps } from "./ui/doubleTap";
import { preload } from "./ui/lazy";
import { protectNamesAndNotation } from "./ui/names";
import { supportPageTranslation } from "./ui/pageTranslation";
import { report } from "./ui/report";

const HEAD_START_MS = 300;

const isHome = () => ["", "#", "#/"].includes(fragment.value);

function keepUpToDate(): void {
  startOffline({
    isIdle: isHome,
    hasUnsavedData: () => hasUnsaved.value,
    downloads: engineReady().then(takeDownloads),
  });
  loading.subscribe(({ phase }) => phase === "failed" && retryInNewerRelease());
  lastRefusal.subscribe((reason) => reason?.key.includes("newer") && retryInNewerRelease());
  addEventListener("online", () => loading.value.phase === "failed" && startEngine());
}

async function showApp(): Promise<void> {
  // A game needs Python before it can show anything, so with the files on the device Python gets a head start.
  const opensGame = !isHome() && isCached();
  if (opensGame) await Promise.race([whenFilesSent(), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  const root = document.body.appendChild(document.createElement("div"));
  supportPageTranslation(root);
  protectNamesAndNotation();
  render(<App />, root);
  if (!opensGame) return;
  // While Python starts: the boards, since only it knows which game this is, and the browser's locale data.
  for (const { board } of TABLE_GAMES) preload(board).catch(() => {});
  Intl.NumberFormat.supportedLocalesOf("en");
}

if (pygamesBoot.supported) {
  beforeEachAnswer(loadAreasOfMessages);
  startEngine();
  keepUpToDate();
  guardAgainstDoubleTaps();
  acceptPasting();
  followSlowGames();
  void keepRatingsInStep();
  void startTexts(() => {
    pygamesBoot.showLoadFailure();
    report(new NotLoaded());
  }).then(showApp);
}
