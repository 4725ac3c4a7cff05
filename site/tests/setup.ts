// Every unit test has the English texts, an empty IndexedDB of its file's own, and real timers unless it fakes them.

import "fake-indexeddb/auto";
import { afterEach, vi } from "vitest";
import { startTexts } from "../src/platform/texts";

await startTexts(() => {
  throw new Error("The catalogue did not load.");
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
