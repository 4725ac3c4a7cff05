import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { isIceServer, isRelayUrl } from "../net/servers";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import { ownIceServers, ownRelays, turnOnly } from "./preferences";
import "./online.css";

const t = texts("network.networkSettings");

/** Addresses as they are pasted: from a list, a JSON file or a chat, and with a phone's capital first letter. */
export function addressesIn(text: string): string[] {
  const words = text.replace(/\p{Cf}/gu, "").split(/[\s,;"'“”„‘’«»<>`]+/);
  return words
    .filter((word) => /[\p{L}\d]/u.test(word))
    .map((word) => word.replace(/^\w+:/, (scheme) => scheme.toLowerCase()));
}

export default function NetworkSettings({ onClose }: { onClose: () => void }) {
  const [problem, setProblem] = useState("");
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const field = (name: string) => String(form.get(name) ?? "").trim();
    const [relays, urls] = [addressesIn(field("relays")), addressesIn(field("ice"))];
    const login = { username: field("username"), credential: field("credential") };
    const badRelay = relays.find((url): boolean => !isRelayUrl(url));
    const badIce = urls.find((url) => !isIceServer({ urls: url, ...login }));
    if (badRelay) return setProblem(t("badRelay", { text: badRelay.slice(0, 60) }));
    if (badIce) return setProblem(t("badIce", { text: badIce.slice(0, 60) }));
    if (urls.some((url) => url.startsWith("turn")) && !(login.username && login.credential)) {
      return setProblem(t("noLogin"));
    }
    batch(() => {
      ownRelays.value = relays;
      ownIceServers.value = urls.length ? [{ urls, ...login }] : [];
      turnOnly.value = form.has("turnOnly");
    });
    onClose();
  };
  const [ice] = ownIceServers.value;
  const literal = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <form class="network stack" onSubmit={save}>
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
        <label class="tick">
          <input type="checkbox" name="turnOnly" defaultChecked={turnOnly.value} />
          {t("turnOnly")}
        </label>
        {/* The page's own alert lies behind this dialog. */}
        {problem && <p role="alert">{problem}</p>}
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </form>
    </Dialog>
  );
}
