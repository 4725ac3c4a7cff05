// What lies over the top of the editor's canvas: the level's fault, and what belongs to the tool in hand.

import { useEffect } from "preact/hooks";
import { alertText, clearAlert } from "../../platform/notices";
import { say, texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { checked } from "./draft";
import { chooseTool, jumpFrom, tool } from "./editorState";
import { clipboard, copySelection, cutSelection, deleteSelection, paste, selection } from "./selection";
import { jumpReach, lookAtFault } from "./trial";

const t = texts("quest.notes");

export function Notes() {
  const [fault, reach] = [checked.value?.fault, jumpReach.value];
  const faultText = fault && say(fault.message);
  // Try and Share say the fault in the page's alert, which takes this note's place until the fault is mended.
  useEffect(() => () => void (alertText.peek() === faultText && clearAlert()), [faultText]);
  const hideJumps = () => {
    jumpFrom.value = null;
    if (tool.peek() === "jump") chooseTool("pencil");
  };
  return (
    <div class="quest-notes" aria-live="polite">
      {fault && (
        <div class="quest-fault" data-alerted={alertText.value === faultText}>
          <p>{faultText}</p>
          {fault.cell && <IconButton icon="eye" label={t("showFault")} onClick={lookAtFault} />}
        </div>
      )}
      {jumpFrom.value && (
        <div>
          <p>
            {reach ? t("reach", { left: reach.left.tiles, right: reach.right.tiles, up: reach.up.tiles }) : t("jump")}
          </p>
          <IconButton icon="close" label={t("hideJumps")} onClick={hideJumps} />
        </div>
      )}
      {tool.value === "play" && (
        <div>
          <p>{t("play")}</p>
        </div>
      )}
      {tool.value === "select" && <SelectionActions />}
    </div>
  );
}

function SelectionActions() {
  const action = (name: "copy" | "cut" | "paste" | "delete", run: () => void, isPossible: unknown) => (
    <button type="button" class="ghost" aria-disabled={!isPossible} onClick={() => isPossible && run()}>
      {t(name)}
    </button>
  );
  if (!selection.value && !clipboard.value) {
    return (
      <div>
        <p>{t("select")}</p>
      </div>
    );
  }
  return (
    <div>
      {action("copy", copySelection, selection.value)}
      {action("cut", cutSelection, selection.value)}
      {action("paste", paste, clipboard.value)}
      {action("delete", deleteSelection, selection.value)}
    </div>
  );
}
