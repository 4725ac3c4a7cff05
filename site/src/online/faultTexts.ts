// For each step that can fail: what happened, and what to do.

import { texts } from "../platform/texts";

export const headlineOf = texts("network.fault");

export const adviceOn = texts("network.advice");
