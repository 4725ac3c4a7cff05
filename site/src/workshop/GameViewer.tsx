// A game on its real board, as a part of a screen.

import { useMemo } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { History } from "../game/History";
import { HistoryCursor } from "../game/HistoryCursor";
import { Players } from "../game/Players";
import type { AnySession } from "../game/Session";
import { say } from "../platform/texts";
import { useLazy } from "../ui/lazy";
import { WithNames } from "../ui/names";
import "../game/game.css";
import "./gameViewer.css";

const nothing = () => {};

/** `status` is said in place of who is to move, as after a bot's fault. */
export function GameViewer({ session, status }: { session: AnySession; status?: string }) {
  const gameView = session.gameView.value;
  const game = tableGame(gameView?.view.game);
  const Board = useLazy(game?.board);
  const cursor = useMemo(() => new HistoryCursor(session), [session]);
  if (!game || !gameView) return <div class="viewer" />;
  const { view, moves, movers } = gameView;
  const [seat, move] = [movers[view.number - 1], moves[view.number - 1]];
  const last = seat === undefined || move === undefined ? null : { seat, move };
  return (
    <div class="viewer">
      <Players game={game} view={view} />
      <div class="stage">
        <div class="board">
          {Board && (
            <Board view={view} last={last} log={gameView.log} entry={null} picks={[]} pick={nothing} play={nothing} />
          )}
        </div>
      </div>
      <p role="status">
        <WithNames text={status ?? say(gameView.status, view.players)} names={view.players} />
      </p>
      <History game={game} gameView={gameView} cursor={cursor} />
    </div>
  );
}
