// The service worker. It serves one release, whole, from its cache; the next one waits until a page lets it in.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { SITE_CACHE } from "./cacheName";
import { keepOnRequest } from "./onRequest";

/** Filled in by site/plugins/service-worker.ts. */
declare const RELEASE: { entry: string; files: PrecacheEntry[]; workshop: PrecacheEntry[] };
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };

const { entry, files } = RELEASE;

setCacheNameDetails({ prefix: "", precache: SITE_CACHE, suffix: "" });
addPlugins([
  {
    // An update asks only for files that are new, so all that the browser's cache can have of them is a failed try.
    async requestWillFetch({ request, event }) {
      return event.type === "install" && registration.active ? new Request(request, { cache: "reload" }) : request;
    },
    // While a host is being updated, it may serve this worker beside the page of another release. The installation
    // then fails, and the browser tries again later.
    async fetchDidSucceed({ request, response, event }) {
      const isPage = event.type === "install" && request.url.endsWith("/index.html");
      if (isPage && !(await response.clone().text()).includes(entry)) throw new Error("The page is of another release");
      return response;
    },
  },
]);
// Chat programs and search engines add a query to the links that they pass on.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
keepOnRequest("keep the workshop", `${SITE_CACHE} workshop`, RELEASE.workshop);
clientsClaim();

// The first release did not keep its online code, so it can open no invite once the host has dropped its files, and
// it lets no release in while any tab is in a game. It is replaced at once. Every later one leaves this empty cache.
const COMPLETE = `${SITE_CACHE} is complete`;
addEventListener("activate", (event) => (event as Extendable).waitUntil(caches.open(COMPLETE)));
addEventListener("install", (event) =>
  (event as Extendable).waitUntil(caches.has(COMPLETE).then((complete) => complete || void skipWaiting())),
);

addEventListener("message", ({ data }) => {
  if (data === "take over") skipWaiting();
});
