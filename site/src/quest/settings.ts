import { setting } from "../platform/settings";

/** Assist mode slows the whole game. A run's time counts ticks, and so is the same at any speed. */
export const SPEEDS = [100, 75, 50] as const;
export const speed = setting<number>("questSpeed", 100, SPEEDS);
export const music = setting("questMusic", true, [true, false]);
export const openingSeen = setting("questOpeningSeen", false, [true, false], { expendable: true });
export const ghosts = setting("questGhost", true, [true, false]);
