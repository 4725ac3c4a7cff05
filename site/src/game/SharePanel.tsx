import { useRef, useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import type { Recipient } from "../engine/generated/session";
import { copy, download } from "../platform/files";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { LinkBox } from "../ui/LinkBox";
import { Select } from "../ui/Select";
import { PictureButton } from "./picture/PictureButton";
import type { AnySession } from "./Session";
import { useShared } from "./useShared";

const t = texts("game.sharePanel");

export function SharePanel({ game, session, onClose }: { game: TableGame; session: AnySession; onClose: () => void }) {
  const [chosen, choose] = useState<Recipient | null>(null);
  const shared = useShared(session, chosen);
  // The choice stays, with its focus, while the next link is made.
  const latest = useRef(shared);
  latest.current = shared ?? latest.current;
  const players = session.gameView.value?.view.players ?? [];
  const option = (recipient: Recipient) => ({
    recipient,
    value: String(recipient),
    label: recipient === "watch" ? t("forWatching") : t("for", { name: players[recipient] ?? "" }),
  });
  return (
    <Panel title={t("title")} onClose={onClose} beside={<PictureButton session={session} />}>
      {latest.current && (
        <Select
          label={t("recipient")}
          value={String(shared?.recipient ?? chosen ?? latest.current.recipient)}
          options={latest.current.recipients.map(option)}
          onChange={({ recipient }) => choose(recipient)}
        />
      )}
      {shared && (
        <>
          <LinkBox label={t("link")} link={shared.link} />
          <div class="row exports">
            {shared.record ? (
              <Export what={t("record")} file={`${game.id}.txt`} text={shared.record} />
            ) : (
              <small class="quiet">{t("trust")}</small>
            )}
            {game.diagram && <Export what={t("diagram")} file={`${game.id}-diagram.txt`} text={shared.position} />}
          </div>
        </>
      )}
    </Panel>
  );
}

function Export({ what, file, text }: { what: string; file: string; text: string }) {
  return (
    <span>
      {what}
      <IconButton icon="copy" label={t("copy", { what })} onClick={() => copy(text)} />
      <IconButton icon="download" label={t("download", { what })} onClick={() => download(file, text)} />
    </span>
  );
}
