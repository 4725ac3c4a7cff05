// Each feature is a chunk of its own, loaded on demand.

export const loadLocal = () => import("../local/screens");
export const loadOnline = () => import("../online/OnlineGame");
export const loadHosting = () => import("../online/hosting");
export const loadQuest = () => import("../quest/Quest");
export const loadSettings = () => import("./settings/Settings");
export const loadSlow = () => import("../slow/screens");
export const loadSlowStart = () => import("../slow/starting");
export const loadSlowSync = () => import("../slow/sync");
