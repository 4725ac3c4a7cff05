import { vi } from "vitest";

/** Vitest's own limit of a second is too short for a busy machine. */
export const eventually = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 50_000, interval: 5 });
