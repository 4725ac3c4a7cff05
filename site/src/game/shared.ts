import { useEffect, useState } from "preact/hooks";
import { call } from "../engine";
import type { Shared } from "../engine/generated/local";
import { siteUrl } from "../platform/router";
import { report } from "../ui/report";

/** The link and the record of exactly the game that `state` stands for, never of the one before it. */
export function useShared<State>(state: State | undefined, saveOf: (state: State) => Promise<string>): Shared | null {
  const [made, setMade] = useState<{ state: State; shared: Shared }>();
  useEffect(() => {
    if (state === undefined) return;
    saveOf(state)
      .then((save) => call("local.share", { save, base_url: siteUrl() }))
      .then((shared) => setMade({ state, shared }), report);
  }, [state]);
  return made && made.state === state ? made.shared : null;
}
