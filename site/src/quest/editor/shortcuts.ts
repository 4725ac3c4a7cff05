// Undo and redo from the keyboard, and a level pasted or dropped anywhere. Dialogs keep their own keys.

import { letterOf } from "../../platform/keys";
import { pasteTarget } from "../../platform/pasteTarget";
import { report } from "../../ui/report";
import { importPasted, redo, undo } from "./draft";

/** Returns how to stop. */
export function listenForShortcuts(onImported: () => void): () => void {
  const press = (event: KeyboardEvent) => {
    // AltGr counts as Ctrl and Alt on Windows.
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const letter = letterOf(event);
    if ((letter !== "z" && letter !== "y") || (event.target instanceof Element && event.target.closest("dialog")))
      return;
    event.preventDefault();
    (letter === "y" || event.shiftKey ? redo : undo)();
  };
  addEventListener("keydown", press);
  pasteTarget.value = async (source) => {
    try {
      if (!(await importPasted(source))) return false;
      onImported();
    } catch (error) {
      report(error);
    }
    return true;
  };
  return () => {
    removeEventListener("keydown", press);
    pasteTarget.value = null;
  };
}
