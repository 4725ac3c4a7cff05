import { useEffect, useState } from "preact/hooks";
import { call } from "../engine";
import type { Recipient, Shared } from "../engine/generated/session";
import { siteUrl } from "../platform/router";
import { report } from "../ui/report";
import type { AnySession } from "./Session";

/** The link and the record of exactly the game as it stands, never of the one before it. */
export function useShared(session: AnySession, recipient: Recipient | null): Shared | null {
  const [made, setMade] = useState<{ key: string; shared: Shared }>();
  const view = session.view.value;
  const key = JSON.stringify([
    session.handle,
    view?.position,
    view?.game?.view.players,
    view?.game?.moves.length,
    recipient,
  ]);
  useEffect(() => {
    let current = true;
    session
      .query((handle) => call("session.share", { handle, base_url: siteUrl(), recipient }))
      .then(
        (shared) => current && setMade({ key, shared }),
        (error: unknown) => current && report(error),
      );
    return () => {
      current = false;
    };
  }, [key]);
  return made?.key === key ? made.shared : null;
}
