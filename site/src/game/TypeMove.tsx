import { useState } from "preact/hooks";
import { texts } from "../platform/texts";
import { Icon } from "../ui/Icon";
import type { MoveEntry } from "./MoveEntry";

const t = texts("game.typeMove");

export function TypeMove({ entry }: { entry: MoveEntry }) {
  const [used, setUsed] = useState(false);
  const onKeyDown = async (event: KeyboardEvent) => {
    const box = event.currentTarget as HTMLInputElement;
    const move = box.value;
    if (event.key !== "Enter" || event.isComposing || !entry.open || !move.trim()) return;
    box.value = "";
    if (!(await entry.play(move)) && !box.value) box.value = move;
  };
  return (
    <div class={used ? "type-move used" : "type-move"}>
      <input
        type="text"
        aria-label={t("label")}
        placeholder={t("label")}
        readOnly={!entry.open}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onFocus={() => setUsed(true)}
        onKeyDown={onKeyDown}
      />
      <Icon name="keyboard" />
    </div>
  );
}
