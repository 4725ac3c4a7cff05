import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../platform/texts";
import { IconButton } from "./Icon";

const t = texts("ui.dialog");

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={(e) => e.target === dialog.current && onClose()}
    >
      <div class="stack">
        <Heading id={id} title={title} onClose={onClose} />
        {children}
      </div>
    </dialog>
  );
}

interface PanelProps extends Omit<Props, "onClose"> {
  onClose?: () => void;
  /** Stands in the title's row. */
  beside?: ComponentChildren;
}

/** A box beside the board, which leaves the game usable. */
export function Panel({ title, onClose, beside, children }: PanelProps) {
  const id = useId();
  return (
    <section class="panel card stack" aria-labelledby={id}>
      <Heading id={id} title={title} onClose={onClose} beside={beside} />
      {children}
    </section>
  );
}

function Heading({ id, title, onClose, beside }: Omit<PanelProps, "children"> & { id: string }) {
  return (
    <div class="heading">
      <h2 id={id}>{title}</h2>
      {beside}
      {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
    </div>
  );
}
