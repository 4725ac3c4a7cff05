// Keeps the site on this device, and lets a new release take over while no tab is in a game.

import { effect, signal } from "@preact/signals";
import { allTabsIdle, setBusy } from "./busy";
import { SITE_CACHE } from "./cacheName";

const SETTLE_MS = 1500;

/** Another release has taken over, so this page should load again. */
const replaced = signal(false);
/** This page needs a file that the host no longer has. It cannot go on, so it counts as idle. */
const stranded = signal(false);

/**
 * `isIdle` says whether a reload would disturb nothing. It is asked again when a signal that it reads changes.
 * `downloads` are the files that the page has fetched for itself, by their address.
 */
export function startOffline(isIdle: () => boolean, downloads: Promise<Map<string, Blob>>): void {
  const workers = serviceWorkers();
  let registration: ServiceWorkerRegistration | undefined;
  let controller = workers?.controller;

  // Offline, or with storage denied, these fail, and the site goes on as it is.
  const lookForRelease = () => registration?.waiting ?? registration?.update().catch(() => {});
  // Nothing tells a tab that another has closed, so it keeps asking while a release waits. It lets a new screen load
  // first: in Chromium, a request that wakes the old worker just as it is told to stop holds the new one up.
  // It takes two answers in a row, since a game's tab seems idle for a moment as it reloads.
  let asking: ReturnType<typeof setTimeout> | undefined;
  const askTabs = (wereIdle: boolean) => {
    clearTimeout(asking);
    if (!registration?.waiting) return;
    asking = setTimeout(async () => {
      const areIdle = await allTabsIdle().catch(() => false);
      if (wereIdle && areIdle) registration?.waiting?.postMessage("take over");
      askTabs(areIdle);
    }, SETTLE_MS);
  };
  const letReleaseIn = () => askTabs(false);
  const renew = () => {
    letReleaseIn();
    lookForRelease();
  };

  effect(() => {
    const idle = isIdle() || stranded.value;
    if (idle && (replaced.value || (stranded.value && !controller))) return location.reload();
    setBusy(!idle);
    if (idle) renew();
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) renew();
  });
  workers?.addEventListener("controllerchange", () => {
    if (controller) replaced.value = true;
    controller = workers.controller;
  });

  register(workers, downloads).then((registered) => {
    registration = registered;
    const watch = () => registered?.installing?.addEventListener("statechange", letReleaseIn);
    registered?.addEventListener("updatefound", watch);
    watch();
    letReleaseIn();
  });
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
async function register(
  workers: ServiceWorkerContainer | undefined,
  downloads: Promise<Map<string, Blob>>,
): Promise<ServiceWorkerRegistration | undefined> {
  try {
    if (workers && !workers.controller) {
      const files = await downloads;
      const cache = await caches.open(SITE_CACHE);
      await Promise.all([...files].map(([url, blob]) => cache.put(url, new Response(blob))));
    }
    return await workers?.register("./sw.js", { updateViaCache: "none" });
  } catch {
    return undefined;
  }
}

/** A file has failed to load. If a new release has removed this one from the host, the page goes on to that. */
export async function checkStranded(): Promise<void> {
  // HEAD goes past the service worker.
  const isThere = async (url: string) => (await fetch(url, { method: "HEAD", cache: "no-store" })).status !== 404;
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
  try {
    if (await isThere(script)) return;
    // A page that still names this release, as from a stale mirror, would only bring it back, again and again.
    const page = navigator.serviceWorker?.controller ? "" : await (await fetch("./", { cache: "reload" })).text();
    stranded.value = !page.includes(script.slice(script.lastIndexOf("/")));
  } catch {
    // The host cannot be reached, which says nothing about its release.
  }
}
