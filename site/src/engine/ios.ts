/**
 * Whether this is iOS before 26, where WebAssembly's type tests (wasm-gc) crash the tab once they run often:
 * https://bugs.webkit.org/show_bug.cgi?id=293113. Pyodide no longer guards against that.
 *
 * An iPad poses as a Mac, and only a page, not a worker, sees its touch points. From 26 on, Safari gives the system as
 * 18 and its true version apart. An app that gives neither counts as affected, which only costs some speed.
 */
export function hasBrokenWasmGc({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, "userAgent" | "maxTouchPoints">): boolean {
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  const versions = [...userAgent.matchAll(/\b(?:OS |Version\/)(\d+)/g)].map(([, major]) => Number(major));
  return isIos && versions.every((major) => major < 26);
}
