import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";

const t = texts("game.confirm");

interface Props {
  kind: "resign" | "leave" | "take";
  /** Of the seat. */
  name: string;
  agree: () => void;
  onClose: () => void;
}

/** Asks before a step that cannot be taken back. */
export function Confirm({ kind, name, agree, onClose }: Props) {
  const agreed = () => {
    onClose();
    agree();
  };
  return (
    <Dialog title={t(`${kind}Title`, { name })} onClose={onClose}>
      <p>{t(`${kind}Text`)}</p>
      <div class="row result">
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="primary" onClick={agreed}>
          {t(kind)}
        </button>
      </div>
    </Dialog>
  );
}
