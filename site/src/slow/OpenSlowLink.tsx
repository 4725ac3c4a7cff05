import { useLayoutEffect } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { forward, fragment } from "../platform/router";
import { report } from "../ui/report";
import { SlowSession } from "./SlowSession";
import { joinSlowGame } from "./starting";

const NOT_YET_OPEN = new SlowSession("");

/** Goes on to the game's route, so that the seat's key does not stay in the address bar. */
export function OpenSlowLink({ link }: { link: string }) {
  useLayoutEffect(() => {
    const leave = (to: string) => fragment.value === link && forward(to);
    joinSlowGame(link).then(leave, (error: unknown) => {
      leave("#/");
      report(error);
    });
  }, [link]);
  return <GameScreen session={NOT_YET_OPEN} />;
}
