// Records, diagrams and links that are pasted or dropped on the page.

import { call } from "../engine";
import { MAX_BYTES } from "../engine/generated/constants";
import type { Upload } from "../engine/generated/core";
import { openText } from "../game/saves";
import { readFile } from "../platform/files";
import { clearAlert } from "../platform/notices";
import { pasteTarget } from "../platform/pasteTarget";
import { go, linkKind } from "../platform/router";
import { report } from "../ui/report";

/** `otherKinds` are the links that have a screen of their own. */
let otherKinds: readonly string[] = [];

export async function openAnything(source: string | Upload): Promise<void> {
  clearAlert();
  const text = typeof source === "string" ? source : await call("core.decode", { source });
  const kind = linkKind(text);
  // A mail program may have wrapped it. A link knows its own length, so words that follow it do no harm.
  const other =
    kind && otherKinds.includes(kind) && new RegExp(`${kind}\\d+-[\\w-]*`, "i").exec(text.replace(/[\s>]+/g, ""));
  if (other && !/\[ *game\b/i.test(text)) go(`#${other[0]}`);
  else await openText(text).then(go, report);
}

export function acceptArrivals(kinds: readonly string[]): void {
  otherKinds = kinds;
  const isOurs = ({ target, defaultPrevented }: Event) =>
    !defaultPrevented && !(target instanceof Element && target.closest("input, textarea"));
  const take = async (data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = file ? await readFile(file, MAX_BYTES) : data?.getData("text/plain");
    if (text && !(await pasteTarget.peek()?.(text))) await openAnything(text);
  };
  addEventListener("paste", (event) => isOurs(event) && take(event.clipboardData));
  // What is dragged from the page itself, a link or some words, is no game.
  let fromHere = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      fromHere = type === "dragstart";
    });
  }
  addEventListener("dragover", (event) => fromHere || event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isOurs(event) && (event.defaultPrevented || !event.dataTransfer?.files.length)) return;
    event.preventDefault();
    void take(event.dataTransfer);
  });
}
