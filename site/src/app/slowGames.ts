// What slow games do on every screen: they are kept up to date, and counted on the installed app's icon.

import { effect } from "@preact/signals";
import { isUnfinished, slowGames, turnCount } from "../game/storedSlowGames";
import { loadSlowSync } from "./features";

export function followSlowGames(): void {
  slowGames.follow();
  void slowGames.load();
  effect(() => {
    // Should the chunk not load, the inbox shows what is stored.
    if ([...slowGames.rows.value.values()].some(isUnfinished)) loadSlowSync().then((sync) => sync.startSync(), ignore);
  });
  effect(() => {
    // Only an installed app has a badge, and 0 clears it.
    if (slowGames.complete.value) navigator.setAppBadge?.(turnCount.value).catch(ignore);
  });
}

const ignore = () => {};
