import { useState } from "preact/hooks";
import { tableGame } from "../../boards/catalogue";
import { texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { useLazy } from "../../ui/lazy";
import type { AnySession } from "../Session";
import type { Subject } from "./drawPicture";

const t = texts("game.picture");

const loadDialog = () => import("./PictureDialog");

export interface PictureProps {
  session: AnySession;
  /** Without it, the position on show. */
  subject?: () => Promise<Subject>;
}

export function PictureButton(props: PictureProps) {
  const { session } = props;
  const [open, setOpen] = useState(false);
  const PictureDialog = useLazy(open ? loadDialog : undefined);
  if (!tableGame(session.gameView.value?.view.game)?.drawThumbnail) return null;
  return (
    <>
      <IconButton icon="picture" label={t("title")} onClick={() => setOpen(true)} />
      {PictureDialog && <PictureDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
