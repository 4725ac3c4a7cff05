// What the page has to tell the player outside any one screen: why something was refused, or what just happened.

import { computed, signal } from "@preact/signals";
import { isAwaited, isMissing } from "./catalogue";
import { type Message, say, translate } from "./texts";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

const NOTICE_MS = 6000;

const alerted = signal<{ reason: string | Message; names?: readonly string[] }>({ reason: "" });

/** The page's one alert. It stays until the player does something else. A message shows once its text is there. */
export const alertText = computed(() => {
  const { reason, names } = alerted.value;
  if (typeof reason === "string") return reason;
  if (isMissing(reason.key)) return translate("ui.lazy.failed");
  return isAwaited(reason.key) ? "" : say(reason, names);
});
export const notice = signal<Notice | null>(null);

export function refuse(reason: string | Message, names?: readonly string[]): void {
  notice.value = null;
  alerted.value = { reason, names };
}

export function clearAlert(): void {
  alerted.value = { reason: "" };
}

export function notify(text: string, action?: Notice["action"]): void {
  const shown: Notice = { text, action };
  notice.value = shown;
  setTimeout(
    () => {
      if (notice.value === shown) notice.value = null;
    },
    action ? 3 * NOTICE_MS : NOTICE_MS,
  );
}
