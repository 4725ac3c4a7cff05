import { texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";

const t = texts("home.confirmDelete");

interface Props {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDelete({ title, text, action, onConfirm, onClose }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row result">
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
