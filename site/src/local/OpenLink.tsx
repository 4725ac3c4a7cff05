import { useLayoutEffect } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { retryInNewerRelease } from "../platform/offline";
import { forward, fragment } from "../platform/router";
import { report } from "../ui/report";
import { LocalSession } from "./LocalSession";

const NOT_YET_OPEN = new LocalSession("");

/** Waits for the route of a link's game and goes on to it, so that a reload finds the moves made since. */
export function OpenLink({ link, route }: { link: string; route: Promise<string> }) {
  useLayoutEffect(() => {
    const leave = (to: string) => fragment.value === link && forward(to);
    route.then(leave, (error: unknown) => {
      // It may be a link of a later kind, or name a later game or option.
      if (fragment.value === link) void retryInNewerRelease();
      leave("#/");
      report(error);
    });
  }, [route]);
  return <GameScreen session={NOT_YET_OPEN} />;
}
