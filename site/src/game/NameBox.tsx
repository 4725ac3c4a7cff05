import { MAX_NAME } from "../engine/generated/constants";
import { texts } from "../platform/texts";
import { playerName } from "./playerName";

const t = texts("game.nameBox");

export function NameBox({ onFocus, onChange }: { onFocus?: () => void; onChange?: () => void }) {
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
      }}
      onFocus={onFocus}
      onChange={onChange}
    />
  );
}
