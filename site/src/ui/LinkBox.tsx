import { type Scope, scopeOf } from "../net/scope";
import { copy } from "../platform/files";
import { texts } from "../platform/texts";
import { Icon } from "./Icon";

const t = texts("ui.linkBox");

/** A link to hand on: by the system's share sheet where there is one, or by copying. */
export function LinkBox({
  label,
  link,
  scope = scopeOf(location.href),
}: {
  label: string;
  link: string;
  scope?: Scope;
}) {
  const canSend = "share" in navigator;
  const send = () =>
    navigator.share({ url: link }).catch((error: unknown) => {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) void copy(link);
    });
  return (
    <div class="linkbox">
      <input type="text" readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" class={canSend ? "square" : "primary"} aria-label={t("copy")} onClick={() => copy(link)}>
        <Icon name="copy" />
        {!canSend && t("copy")}
      </button>
      {canSend && (
        <button type="button" class="primary" onClick={send}>
          {t("send")}
        </button>
      )}
      {scope !== "internet" && <small class="quiet">{t(scope)}</small>}
    </div>
  );
}
