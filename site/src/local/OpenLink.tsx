import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { openText } from "../game/saves";
import type { Session } from "../game/session";
import { forward, fragment } from "../platform/router";
import { report } from "../ui/report";

const WAITING: Session = { scene: signal(null), play: async () => {} };

/** Puts the game of a link among the saved ones and goes on to it, so that a reload finds the moves made since. */
export function OpenLink({ link }: { link: string }) {
  useLayoutEffect(() => {
    const leave = (route: string) => fragment.value === link && forward(route);
    openText(link).then(leave, (error: unknown) => {
      leave("#/");
      report(error);
    });
  }, [link]);
  return <GameScreen session={WAITING} />;
}
