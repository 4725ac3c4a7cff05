// What a player can decide about their IP address before they join.

import type { InputHTMLAttributes } from "preact";
import { texts } from "../platform/texts";
import type { Connection } from "./Connection";
import { turnOnly } from "./preferences";
import "./network.css";

const t = texts("network.privacy");

/** A server's address without what all have in common. */
export const serverName = (url: string): string => url.replace(/^wss:\/\/|\/$/g, "");

export function HideAddress(props: Pick<InputHTMLAttributes, "name" | "checked" | "defaultChecked" | "onChange">) {
  return (
    <label class="checkbox">
      <input type="checkbox" {...props} />
      {t("hide")}
    </label>
  );
}

/** Stands beside the button Join, which is what agrees to the invite's unknown relays. */
export function JoinPrivacy({ connection }: { connection: Connection | null }) {
  const unknown = connection?.unknownRelays.value ?? [];
  return (
    <>
      {unknown.length > 0 && (
        <small class="addresses">{t("unknownRelays", { n: unknown.length, relays: unknown.map(serverName) })}</small>
      )}
      <HideAddress
        checked={turnOnly.value}
        onChange={(event) => {
          turnOnly.value = event.currentTarget.checked;
        }}
      />
      {turnOnly.value && <small class="quiet">{t("hidden")}</small>}
    </>
  );
}
