import { useEffect, useRef } from "preact/hooks";
import { atRest } from "../boards/kit/motion";
import type { GameView } from "../engine/generated/core";
import { LOST, sound, WON, YOUR_TURN } from "../platform/sound";

/** The sounds that all games share: your turn, and the end. A board makes those of its own moves. */
export function useGameSounds(scene: GameView | null): void {
  const before = useRef(scene);
  useEffect(() => {
    const old = before.current;
    before.current = scene;
    if (!old || !scene || scene.moves.length <= old.moves.length) return;
    const { seat, winners } = scene.view;
    const lost = seat !== null && winners.length > 0 && !winners.includes(seat);
    const cue = scene.over ? (lost ? LOST : WON) : scene.entry && !old.entry ? YOUR_TURN : [];
    void atRest(0).then(() => before.current === scene && sound(...cue));
  }, [scene]);
}
