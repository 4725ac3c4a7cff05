// Routes live in the fragment (`#/play/…`), which works from any path of any host. Any other fragment is a link.

import { signal } from "@preact/signals";
import { clearAlert } from "./notices";

/** A route goes without the query that a chat program may have added, or the sentence's end that it took for a part. */
function readHash(): string {
  const { hash } = location;
  return hash.startsWith("#/") ? hash.replace(/(?:[.,;:!)\]*']|%22|%3E|%E2%80%[89A][\dA-F])*(?:[?&].*)?$/i, "") : hash;
}

// A mail filter may have added a query, and made the `#` of a link a part of that.
export const fragment = signal(readHash() || (/%(25)*23/.test(location.search) ? `#${location.search}` : ""));

// Chromium tells of no step Back or Forward between addresses whose queries differ, so the page keeps none.
if (location.href.split("#")[0] !== siteUrl()) history.replaceState(null, "", `${siteUrl()}${fragment.peek()}`);

/** The browser tells of a new address a moment after it has changed. */
let followedHash = location.hash;

function follow(): void {
  followedHash = location.hash;
  fragment.value = readHash();
}

addEventListener("hashchange", () => {
  clearAlert();
  follow();
});

export function go(route: string): void {
  location.hash = route;
}

/** Goes on without a step in the history, so that Back skips what only led here. A player who is just leaving is let go. */
export function forward(route: string): void {
  if (location.hash !== followedHash) return;
  history.replaceState(null, "", `${siteUrl()}${route}`);
  follow();
}

/** The address for links, without the query that a chat program may have added. */
export function siteUrl(): string {
  return location.origin + location.pathname;
}
