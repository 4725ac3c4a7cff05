// How long things take on a board, and how long a bot waits for them.

import { botSpeed, reducedMotion } from "../../platform/settings";

const SPEEDS = { slow: 1.7, normal: 1, fast: 0.35 };
const PAUSE_MS = 250;

let movingUntil = 0;

/**
 * The milliseconds for the animation of a move that takes `ms` at normal speed; 0 with reduced motion. The next bot
 * holds its move back for that long either way, so that each can be followed.
 */
export function animationTime(ms: number): number {
  movingUntil = Math.max(movingUntil, performance.now() + ms * SPEEDS[botSpeed.peek()]);
  return quickTime(ms);
}

/** The same for an animation that no bot waits for. */
export const quickTime = (ms: number): number => (reducedMotion.peek() ? 0 : ms * SPEEDS[botSpeed.peek()]);

/** Resolves a moment after the board has come to rest. */
export async function animationsFinished(since: number, pause = PAUSE_MS): Promise<void> {
  for (;;) {
    const left = Math.max(since, movingUntil) + pause * SPEEDS[botSpeed.peek()] - performance.now();
    if (left <= 0) return;
    await new Promise((resolve) => setTimeout(resolve, left));
  }
}

/** How far an animation has come, from 0 to 1. */
export function progress(now: number, start: number, ms: number): number {
  return ms > 0 ? Math.min(1, Math.max(0, (now - start) / ms)) : 1;
}

export const easeOut = (x: number): number => 1 - (1 - x) ** 3;
