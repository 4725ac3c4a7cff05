import { useEffect, useState } from "preact/hooks";
import { tableGame } from "../../boards/catalogue";
import { call } from "../../engine";
import { copy, download } from "../../platform/files";
import { siteUrl } from "../../platform/router";
import { say, texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import type { AnySession } from "../Session";
import { drawPicture, type Subject } from "./drawPicture";
import type { PictureProps } from "./PictureButton";
import "./picture.css";

const t = texts("game.picture");

interface Picture {
  file: File;
  address: string;
  link: string;
  caption: string;
}

/** The picture is made once, as it opens. */
export default function PictureDialog({ session, subject, onClose }: PictureProps & { onClose: () => void }) {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    const made = (subject?.() ?? positionOnShow(session)).then(makePicture);
    made.then(setPicture, (error: unknown) => {
      onClose();
      report(error);
    });
    return () => void made.then(({ address }) => URL.revokeObjectURL(address)).catch(() => {});
  }, [session]);
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <div class="picture">{picture && <img src={picture.address} alt={picture.caption} />}</div>
      {picture && <Actions {...picture} />}
    </Dialog>
  );
}

function Actions({ file, link }: Picture) {
  // Many apps drop the `url` that comes with a file, and keep the text.
  const message = { files: [file], text: link };
  const canSend = navigator.canShare?.(message);
  const save = () => download(file.name, file, file.type);
  const send = () =>
    navigator.share(message).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === "AbortError")) save();
    });
  return (
    <div class="row result">
      <button type="button" class="primary" onClick={canSend ? send : save}>
        <Icon name={canSend ? "share" : "download"} />
        {t(canSend ? "send" : "save")}
      </button>
      <button type="button" onClick={() => copy(link)}>
        <Icon name="link" />
        {t("copyLink")}
      </button>
    </div>
  );
}

async function positionOnShow(session: AnySession): Promise<Subject> {
  const gameView = session.gameView.peek();
  const game = tableGame(gameView?.view.game);
  if (!gameView || !game) throw new Error("There is no game on show.");
  const { view } = gameView;
  const link = await session.query((handle) =>
    call("session.position_link", { handle, base_url: siteUrl(), number: view.number }),
  );
  // The status of a game that goes on speaks to the sender.
  const caption =
    view.to_move === null || view.over
      ? say(gameView.status, view.players)
      : t("toMove", { name: view.players[view.to_move] ?? "", n: view.number });
  return { game, view, caption, link };
}

async function makePicture(subject: Subject): Promise<Picture> {
  const { game, caption, link } = subject;
  const canvas = await drawPicture(subject);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser made no picture.");
  const file = new File([png], `${game.id}.png`, { type: png.type });
  return { file, address: URL.createObjectURL(file), link, caption: `${game.title}: ${caption}` };
}
