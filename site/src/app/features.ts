// Each feature is a chunk of its own, loaded on demand. `useLazy` waits for a screen's texts by itself.

import { withTexts } from "../platform/catalogue";

export const loadAbout = () => import("./About");
export const loadLocal = () => import("../local/screens");
export const loadOnline = () => import("../online/OnlineGame");
export const loadHosting = () => withTexts(import("../online/hosting"));
export const loadProgress = () => import("./progress/Progress");
export const loadPuzzles = () => import("../puzzles/Puzzles");
export const loadQuest = () => import("../quest/Quest");
export const loadWorkshop = () => import("../workshop/Workshop");
export const loadSeatedBots = () => withTexts(import("../workshop/seatedBots"));
export const loadSettings = () => import("./settings/Settings");
export const loadSlow = () => import("../slow/screens");
export const loadSlowStart = () => withTexts(import("../slow/starting"));
export const loadSlowSync = () => withTexts(import("../slow/sync"));
