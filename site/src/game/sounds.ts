import { useEffect, useRef } from "preact/hooks";
import { animationsFinished } from "../boards/kit/animation";
import type { GameView } from "../engine/generated/core";
import { LOST, sound, WON, YOUR_TURN } from "../platform/sound";

/** The sounds that all games share: your turn, and the end. A board makes those of its own moves. */
export function useGameSounds(gameView: GameView | null): void {
  const before = useRef(gameView);
  useEffect(() => {
    const old = before.current;
    before.current = gameView;
    if (!old || !gameView || gameView.moves.length <= old.moves.length) return;
    const { seat, winners } = gameView.view;
    const lost = seat !== null && winners.length > 0 && !winners.includes(seat);
    const cue = gameView.over ? (lost ? LOST : WON) : gameView.entry && !old.entry ? YOUR_TURN : [];
    void animationsFinished(0).then(() => before.current === gameView && sound(...cue));
  }, [gameView]);
}
