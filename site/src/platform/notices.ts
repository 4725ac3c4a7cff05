// What the page has to tell the player outside any one screen: why something was refused, or what just happened.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

const NOTICE_MS = 6000;

/** The page's one alert. It stays until the player does something else. */
export const alertText = signal("");
export const notice = signal<Notice | null>(null);

export function refuse(reason: string): void {
  notice.value = null;
  alertText.value = reason;
}

export function clearAlert(): void {
  alertText.value = "";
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
