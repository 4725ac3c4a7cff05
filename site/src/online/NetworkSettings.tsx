import { batch } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { ownRelays } from "../game/ownRelays";
import { isIceServer, isRelayUrl, isTurn, type Servers } from "../net/servers";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import { ConnectionTestButton } from "./ConnectionTest";
import { HideAddress } from "./Privacy";
import { ownIceServers, turnOnly } from "./preferences";
import "./network.css";

const t = texts("network.networkSettings");

/** Addresses as they are pasted: from a list, a JSON file or a chat, and with a phone's capital first letter. */
export function addressesIn(text: string): string[] {
  const words = text.replace(/\p{Cf}/gu, "").split(/[\s,;"'“”„‘’«»<>`]+/);
  return words
    .filter((word) => /[\p{L}\d]/u.test(word))
    .map((word) => word.replace(/^\w+:/, (scheme) => scheme.toLowerCase()));
}

function serversIn(form: FormData): Servers {
  const field = (name: string) => String(form.get(name) ?? "").trim();
  const urls = addressesIn(field("ice"));
  return {
    relays: addressesIn(field("relays")),
    iceServers: urls.length ? [{ urls, username: field("username"), credential: field("credential") }] : [],
    turnOnly: form.has("turnOnly"),
  };
}

function problemWith({ relays, iceServers: [ice] }: Servers): string {
  const urls = [ice?.urls ?? []].flat();
  const badRelay = relays.find((url): boolean => !isRelayUrl(url));
  const badIce = urls.find((url) => !isIceServer({ ...ice, urls: url }));
  if (badRelay) return t("badRelay", { text: badRelay.slice(0, 60) });
  if (badIce) return t("badIce", { text: badIce.slice(0, 60) });
  return urls.some(isTurn) && !(ice?.username && ice.credential) ? t("noLogin") : "";
}

export default function NetworkSettings({ onClose }: { onClose: () => void }) {
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLFormElement>(null);
  /** What the form says, or null with the problem shown. */
  const entered = (): Servers | null => {
    const servers = serversIn(new FormData(form.current ?? undefined));
    const found = problemWith(servers);
    setProblem(found);
    return found ? null : servers;
  };
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    const servers = entered();
    if (!servers) return;
    batch(() => {
      ownRelays.value = servers.relays;
      ownIceServers.value = servers.iceServers;
      turnOnly.value = servers.turnOnly;
    });
    onClose();
  };
  const [ice] = ownIceServers.value;
  const literal = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <form ref={form} class="network stack" onSubmit={save}>
        <small>{t("intro")}</small>
        <label>
          {t("relays")}
          <textarea name="relays" placeholder="wss://…" defaultValue={ownRelays.value.join("\n")} {...literal} />
        </label>
        <label>
          {t("ice")}
          <textarea name="ice" placeholder="turn:…" defaultValue={[ice?.urls ?? []].flat().join("\n")} {...literal} />
        </label>
        <label>
          {t("username")}
          <input type="text" name="username" defaultValue={ice?.username} {...literal} />
        </label>
        <label>
          {t("credential")}
          <input type="password" name="credential" defaultValue={ice?.credential} autocomplete="off" />
        </label>
        <HideAddress name="turnOnly" defaultChecked={turnOnly.value} />
        {/* The page's own alert lies behind this dialog. */}
        {problem && <p role="alert">{problem}</p>}
        <ConnectionTestButton servers={entered} />
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </form>
    </Dialog>
  );
}
