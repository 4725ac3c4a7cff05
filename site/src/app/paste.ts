// Records, diagrams and links that are pasted or dropped on the page.

import type { Upload } from "../engine/generated/core";
import { openText } from "../game/openGame";
import { clearAlert } from "../platform/notices";
import { pasteTarget } from "../platform/pasteTarget";
import { go } from "../platform/router";
import { readUpload } from "../ui/readUpload";
import { report } from "../ui/report";

export function openPasted(source: string | Upload): Promise<void> {
  clearAlert();
  return openText(source).then(go, report);
}

export function acceptPasting(): void {
  const isOurs = ({ target, defaultPrevented }: Event) =>
    !defaultPrevented && !(target instanceof Element && target.closest("input, textarea"));
  const take = async (data: DataTransfer | null) => {
    const file = data?.files[0];
    const source = file ? await readUpload(file) : data?.getData("text/plain");
    if (source && !(await pasteTarget.peek()?.(source))) await openPasted(source);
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
