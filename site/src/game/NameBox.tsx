import { MAX_NAME } from "../engine/generated/constants";
import { texts } from "../platform/texts";
import { playerName } from "./playerName";

const t = texts("game.nameBox");

export function NameBox({ onInput, onChange }: { onInput?: () => void; onChange?: () => void }) {
  return (
    <input
      type="text"
      aria-label={t("name")}
      placeholder={t("name")}
      maxLength={MAX_NAME}
      autocomplete="nickname"
      value={playerName.value}
      onInput={(event) => {
        playerName.value = event.currentTarget.value;
        onInput?.();
      }}
      onChange={onChange}
    />
  );
}
