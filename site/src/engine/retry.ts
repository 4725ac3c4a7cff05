// Asking again when Python's worker has died and been replaced.

import { call, EngineLost } from ".";
import type { Calls } from "./generated/calls";

/** A call that kills every new worker has to fail in the end. */
const MAX_ATTEMPTS = 3;

export async function retryIfLost<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof EngineLost) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** For a call that depends on nothing but its arguments. */
export function callWithRetry<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name]["args"],
): Promise<Calls[Name]["result"]> {
  return retryIfLost(() => call(name, args));
}
