// Each feature is a chunk of its own, loaded on demand. `useLazy` waits for a screen's texts by itself.

import { loadChunk } from "../ui/lazy";

export const loadAbout = () => import("./About");
export const loadLocal = () => import("../local/screens");
export const loadOnline = () => import("../online/OnlineGame");
export const loadHosting = () => loadChunk(import("../online/hosting"));
export const loadProgress = () => import("./progress/Progress");
export const loadPuzzles = () => import("../puzzles/Puzzles");
export const loadQuest = () => import("../quest/Quest");
export const loadWorkshop = () => import("../workshop/Workshop");
export const loadSeatedBots = () => loadChunk(import("../workshop/seatedBots"));
export const loadSettings = () => import("./settings/Settings");
export const loadSlow = () => import("../slow/screens");
export const loadSlowStart = () => loadChunk(import("../slow/starting"));
export const loadSlowSync = () => loadChunk(import("../slow/sync"));
