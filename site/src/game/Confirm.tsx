import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";

const t = texts("game.confirm");

interface Props {
  title: string;
  text: string;
  /** The ways to say yes. The last is the usual one. */
  choices: readonly { label: string; run: () => void }[];
  onClose: () => void;
}

/** Asks before a step that cannot be taken back. */
export function Confirm({ title, text, choices, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row result">
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        {choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            class={choice === choices.at(-1) ? "primary" : undefined}
            onClick={() => {
              onClose();
              choice.run();
            }}
          >
            {choice.label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
