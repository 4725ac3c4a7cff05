// The editor's keys with Ctrl, and what is pasted or dropped anywhere. Dialogs keep their own keys.

import { letterOf } from "../../platform/keys";
import { pasteTarget } from "../../platform/pasteTarget";
import { report } from "../../ui/report";
import { importPasted } from "../myLevels/importing";
import { redo, undo } from "./draft";
import { cursor } from "./editorState";
import { copySelection, cutSelection, partIn, paste, selectAll } from "./selection";
import { tryLevel } from "./trial";

const SHORTCUTS: Partial<Record<string, (event: KeyboardEvent) => void>> = {
  z: ({ shiftKey }) => (shiftKey ? redo() : undo()),
  y: redo,
  a: selectAll,
  c: copySelection,
  x: cutSelection,
  Enter: () => tryLevel(cursor.peek()),
};

/** Returns how to stop. */
export function listenForShortcuts(): () => void {
  const press = (event: KeyboardEvent) => {
    // AltGr counts as Ctrl and Alt on Windows.
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const run = SHORTCUTS[letterOf(event) || event.key];
    if (!run || (event.target instanceof Element && event.target.closest("dialog"))) return;
    event.preventDefault();
    run(event);
  };
  addEventListener("keydown", press);
  pasteTarget.value = async (source) => {
    const part = typeof source === "string" && partIn(source);
    if (!part) return importPasted(source, true).catch((error) => report(error) ?? true);
    paste(part);
    return true;
  };
  return () => {
    removeEventListener("keydown", press);
    pasteTarget.value = null;
  };
}
