import type { TableGame } from "../boards/kit/board";
import type { Shared } from "../engine/generated/local";
import { copy, download } from "../platform/files";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { LinkBox } from "../ui/LinkBox";

const t = texts("game.sharePanel");

interface Props {
  game: TableGame;
  /** Null while it is being made. */
  shared: Shared | null;
  over: boolean;
  onClose: () => void;
}

export function SharePanel({ game, shared, over, onClose }: Props) {
  return (
    <Panel title={t("title")} onClose={onClose}>
      {!over && <small>{t("how")}</small>}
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
