// Runs in the service worker: files that a device keeps only once a page has asked for that, and then in each release.

import type { PrecacheEntry } from "workbox-precaching";

type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetch = Event & { request: Request; respondWith(response: Promise<Response>): void };

export function keepOnRequest(message: string, cacheName: string, entries: readonly PrecacheEntry[]): void {
  const files = new Map(entries.map(({ url, integrity }) => [new URL(url, location.href).href, integrity]));

  async function fill(): Promise<void> {
    const cache = await caches.open(cacheName);
    const add = async ([url, integrity]: [string, string | undefined]) => {
      if (await cache.match(url)) return;
      // The browser's cache has what the page has just fetched, or else perhaps a failed try.
      await cache
        .add(new Request(url, { integrity, cache: "force-cache" }))
        .catch(() => cache.add(new Request(url, { integrity, cache: "reload" })));
    };
    await Promise.all([...files].map(add));
  }

  async function dropOld(): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys()) if (!files.has(request.url)) await cache.delete(request);
  }

  const ifKept = (work: () => Promise<void>) => (event: Event) =>
    (event as Extendable).waitUntil(caches.has(cacheName).then((kept) => (kept ? work() : undefined)));

  addEventListener("install", ifKept(fill));
  addEventListener("activate", ifKept(dropOld));
  addEventListener("message", (event) => event.data === message && (event as Event as Extendable).waitUntil(fill()));
  addEventListener("fetch", (event) => {
    const { request } = event as Fetch;
    if (!files.has(request.url)) return;
    (event as Fetch).respondWith(caches.match(request.url, { cacheName }).then((kept) => kept ?? fetch(request)));
  });
}
