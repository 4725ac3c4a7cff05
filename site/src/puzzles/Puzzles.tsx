// Which screen a route below `#/puzzles`, or a puzzle's link, leads to.

import { useLayoutEffect, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { fetchAddOn } from "../engine/addOn";
import type { Located } from "../engine/generated/solving";
import { callWithRetry } from "../engine/retry";
import { today } from "../game/daily";
import { GameScreen } from "../game/GameScreen";
import { ratings, ratingsRead } from "../game/ratings";
import { Session } from "../game/Session";
import { forward, fragment } from "../platform/router";
import { report } from "../ui/report";
import { readAttempts } from "./attempts";
import { isDate } from "./dates";
import { PUZZLE_GAMES } from "./games";
import { Hub } from "./Hub";
import { PuzzleScreen } from "./PuzzleScreen";

class NotYetOpen extends Session {
  protected async open() {}
  protected fail() {}
}

const NOT_YET_OPEN = new NotYetOpen();

export default function Puzzles() {
  // It comes beside Python, not after it. If that fails, the call that needs it tries again.
  useLayoutEffect(() => void fetchAddOn("puzzles").catch(() => {}), []);
  // A chat program may take the end of the sentence for a part of the link.
  const route = fragment.value.replace(/[/.,;:!?)]+$/, "");
  const [hub, date] = /^#\/puzzles(?:\/daily(?:\/([^/]+))?)?$/i.exec(route) ?? [];
  return hub && (!date || isDate(date)) ? <Hub date={date} /> : <Puzzle route={route} />;
}

/** A route that asks for the next puzzle gives way to that puzzle's link, so that a reload or a bookmark finds it again. */
function Puzzle({ route }: { route: string }) {
  const [found, setFound] = useState<Located>();
  useLayoutEffect(() => {
    if (found?.route === route) return;
    let wanted = true;
    locate(route).then(
      (located) => {
        if (!wanted) return;
        setFound(located);
        forward(located.route);
      },
      (error: unknown) => {
        if (!wanted) return;
        forward("#/puzzles");
        report(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, [route]);
  const game = tableGame(found?.game);
  if (found?.route === route && game) return <PuzzleScreen key={route} puzzle={found} game={game} />;
  return <GameScreen session={NOT_YET_OPEN} expected={tableGame(route.split("/")[2])} />;
}

async function locate(route: string): Promise<Located> {
  const [attempts] = await Promise.all([readAttempts(), ratingsRead]);
  const own = PUZZLE_GAMES.flatMap(({ id }) => {
    const stored = ratings.peek()[`puzzles-${id}`];
    return stored ? [[id, stored.rating] as const] : [];
  });
  return callWithRetry("solving.locate", { route, today: today(), ratings: Object.fromEntries(own), attempts });
}
