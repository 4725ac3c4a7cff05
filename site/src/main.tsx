import "./ui/theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { App, LAZY_SCREENS } from "./app/App";
import { acceptArrivals } from "./app/paste";
import { engineReady, loading, startEngine } from "./engine";
import { takeDownloads } from "./engine/download";
import { checkStranded, startOffline } from "./platform/offline";
import { fragment } from "./platform/router";
import { failing } from "./platform/storage";
import { startTexts } from "./platform/texts";
import { guardAgainstDoubleTaps } from "./ui/doubleTap";
import { chunkFailed } from "./ui/lazy";
import { protectNamesAndNotation } from "./ui/names";
import { supportPageTranslation } from "./ui/pageTranslation";

startEngine();
// A reload would lose what could not be stored.
startOffline(() => ["", "#", "#/"].includes(fragment.value) && !failing.value, engineReady().then(takeDownloads));
loading.subscribe(({ phase }) => phase === "failed" && checkStranded());
guardAgainstDoubleTaps();
acceptArrivals(Object.keys(LAZY_SCREENS));
const root = document.body.appendChild(document.createElement("div"));
supportPageTranslation(root);
protectNamesAndNotation();
void startTexts(chunkFailed).then(() => render(<App />, root));
