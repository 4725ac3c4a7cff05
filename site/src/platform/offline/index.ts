// Keeps the site on this device. A new release takes over while no tab is in a game, or at once if a page needs it.

import { effect, signal } from "@preact/signals";
import { fragment } from "../router";
import { allTabsIdle, setBusy } from "./busy";
import { SITE_CACHE } from "./cacheName";

const POLL_MS = 1500;

/** A newer release has taken over, so this page should load again. */
const outdated = signal(false);
/** A fragment that this release could not open, and that a newer one is to try. */
const retryFragment = signal<string | null>(null);
/** A newer release is being fetched for that. */
export const updating = signal(false);

const workers = serviceWorkers();
let registration: ServiceWorkerRegistration | undefined;
let polling: ReturnType<typeof setTimeout> | undefined;

interface Options {
  /** Whether a reload would disturb nothing. It is asked again when a signal that it reads changes. */
  isIdle: () => boolean;
  /** Whether a reload would lose something. Then there is none. */
  hasUnsavedData: () => boolean;
  /** The files that the page has fetched for itself, by their address. */
  downloads: Promise<Map<string, Response>>;
}

export function startOffline({ isIdle, hasUnsavedData, downloads }: Options): void {
  let controller = workers?.controller;
  const checkForRelease = () => {
    pollTabs();
    // Offline, or with storage denied, this fails, and the site goes on as it is.
    if (!registration?.waiting) registration?.update().catch(() => {});
  };

  effect(() => {
    const retry = retryFragment.value;
    const idle = (isIdle() || retry === fragment.value) && !hasUnsavedData();
    if (!idle && retry !== null) stopUpdating();
    if (idle && outdated.value) {
      if (retry) history.replaceState(null, "", retry);
      return location.reload();
    }
    setBusy(!idle);
    if (idle) checkForRelease();
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkForRelease();
  });
  workers?.addEventListener("controllerchange", () => {
    if (controller) outdated.value = true;
    controller = workers.controller;
  });

  register(downloads).then((registered) => {
    registration = registered;
    const watch = () => registered?.installing?.addEventListener("statechange", () => pollTabs());
    registered?.addEventListener("updatefound", watch);
    watch();
    pollTabs();
  });
}

/**
 * What the address names cannot be opened: a file is missing, or a link is not understood. If the host has a newer
 * release, the page loads that at this address. Other tabs go on with what they have loaded.
 */
export async function retryInNewerRelease(): Promise<void> {
  if (retryFragment.peek() === fragment.peek()) return;
  retryFragment.value = fragment.peek();
  try {
    if (await (isCached() ? installNewerRelease() : hostHasNewerRelease())) return;
  } catch {
    // The host cannot be reached, which says nothing about its release.
  }
  stopUpdating();
}

/** The service worker keeps the workshop's files only on a device that has opened it. */
export function keepWorkshopOffline(): void {
  workers?.ready.then(({ active }) => active?.postMessage("keep the workshop")).catch(() => {});
}

/** Whether this page's files come from the device. */
export function isCached(): boolean {
  return Boolean(workers?.controller);
}

function stopUpdating(): void {
  updating.value = false;
  retryFragment.value = null;
}

async function installNewerRelease(): Promise<boolean> {
  const found = await workers?.getRegistration();
  if (!found?.waiting) await found?.update();
  const worker = found?.installing ?? found?.waiting;
  if (!worker) return outdated.peek();
  updating.value = retryFragment.peek() !== null;
  while (worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  pollTabs();
  return worker.state !== "redundant";
}

/** With no service worker, a reload brings whatever the host's page names. */
async function hostHasNewerRelease(): Promise<boolean> {
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
  const page = await (await fetch("./", { cache: "reload" })).text();
  const named = /assets\/index-[\w-]+\.js/.exec(page)?.[0];
  if (named && !script.endsWith(named)) outdated.value = true;
  return outdated.peek();
}

/**
 * Nothing tells a tab that another has closed, so it keeps asking while a release waits. It lets a new screen load
 * first: in Chromium, a request that wakes the old worker just as it is told to stop holds the new one up.
 * It takes two answers in a row, since a game's tab seems idle for a moment as it reloads.
 */
function pollTabs(wereIdle = false): void {
  clearTimeout(polling);
  if (!registration?.waiting) return;
  polling = setTimeout(async () => {
    const areIdle = await allTabsIdle().catch(() => false);
    if ((wereIdle && areIdle) || updating.peek()) registration?.waiting?.postMessage("take over");
    pollTabs(areIdle);
  }, POLL_MS);
}

/** There are none on plain HTTP, and where storage is denied even asking may throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** A first visit waits for Python, and hands its files to the worker, which so downloads nothing a second time. */
async function register(downloads: Promise<Map<string, Response>>): Promise<ServiceWorkerRegistration | undefined> {
  try {
    if (workers && !workers.controller) {
      const files = await downloads;
      const cache = await caches.open(SITE_CACHE);
      await Promise.all([...files].map(([url, response]) => cache.put(url, response)));
    }
    return await workers?.register("./sw.js", { updateViaCache: "none" });
  } catch {
    return undefined;
  }
}
