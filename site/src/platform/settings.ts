// Small choices that have to be known before the first paint, and so live in localStorage.

import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";

// Every Pages site of one owner shares an origin.
const PREFIX = "pygames:setting:";
/** A setting whose name starts so is not exported. */
export const THIS_DEVICE = "device:";
/** Between the tries to store something that storage has refused. */
export const RETRY_MS = 5000;

/** The names of those whose values last only for this visit, unless a retry stores them. */
export const unsavedSettings = signal<readonly string[]>([]);

/** A signal that is remembered, and is the same in every tab. One that is `expendable` never counts as unsaved. */
export function setting<T>(
  name: string,
  initial: T,
  fits: readonly T[] | ((value: unknown) => boolean),
  { expendable = false } = {},
): Signal<T> {
  const test = typeof fits === "function" ? fits : (value: unknown) => fits.includes(value as T);
  const read = (): T => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
      return test(value) ? (value as T) : initial;
    } catch {
      return initial;
    }
  };
  const state = signal(read());
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  const store = (text: string) => {
    clearTimeout(retryTimer);
    const unsaved = unsavedSettings.peek().filter((other) => other !== name);
    try {
      if (text !== JSON.stringify(read())) localStorage.setItem(PREFIX + name, text);
    } catch {
      if (expendable) return;
      unsaved.push(name);
      retryTimer = setTimeout(store, RETRY_MS, text);
    }
    if (unsaved.length !== unsavedSettings.peek().length) unsavedSettings.value = unsaved;
  };
  effect(() => store(JSON.stringify(state.value)));
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + name) state.value = read();
  });
  return state;
}

/** Every stored setting as JSON text, also those of parts of the page that are not loaded. */
export function storedSettings(): Record<string, string> {
  try {
    const ours = Object.entries(localStorage).filter(
      ([key]) => key.startsWith(PREFIX) && !key.startsWith(PREFIX + THIS_DEVICE),
    );
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** Says whether all were stored. A value that does not fit its setting is passed over when it is read. */
export function storeSettings(texts: Record<string, string>): boolean {
  for (const [name, text] of Object.entries(texts)) {
    if (name.startsWith(THIS_DEVICE)) continue;
    try {
      localStorage.setItem(PREFIX + name, text);
    } catch {
      return false;
    }
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
  }
  return true;
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const chosenTheme = setting<"light" | "dark" | "auto">("theme", "auto", ["auto", "light", "dark"]);
export const muted = setting("muted", false, [true, false]);
export const botSpeed = setting<"slow" | "normal" | "fast">("botSpeed", "normal", ["slow", "normal", "fast"]);

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
const prefersDark = media("(prefers-color-scheme: dark)");

export const dark = computed(() => (chosenTheme.value === "auto" ? prefersDark.value : chosenTheme.value === "dark"));

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
