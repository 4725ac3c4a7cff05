// Every unit test has the English texts, an empty IndexedDB of its file's own, and real timers unless it fakes them.

import "fake-indexeddb/auto";
import { LATER_AREAS } from "virtual:catalogues";
import { afterEach, vi } from "vitest";
import { loadArea, startTexts } from "../src/platform/catalogue";

await startTexts(() => {
  throw new Error("The catalogue did not load.");
});
await Promise.all(LATER_AREAS.map(loadArea));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
