import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { BotSpeedChoice, MuteButton } from "../ui/settingControls";
import { RulesText } from "./RulesText";

const t = texts("game.gameMenu");

/** The rules open over the game, so that an online table is not left for them. */
export function GameMenu({ game, children }: { game: TableGame; children: ComponentChildren }) {
  const [open, setOpen] = useState<"menu" | "rules" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("menu")} onClose={close}>
          {/* biome-ignore lint/a11y: the clicks are those of the buttons inside, from keys too */}
          <div class="menu" onClick={close}>
            {children}
          </div>
          <div class="menu">
            {game.rules && (
              <button type="button" onClick={() => setOpen("rules")}>
                <Icon name="book" />
                {t("rules")}
              </button>
            )}
            <MuteButton />
          </div>
          <BotSpeedChoice />
        </Dialog>
      )}
      {open === "rules" && (
        <Dialog title={`${game.title}: ${t("rules")}`} onClose={close}>
          <RulesText game={game} />
        </Dialog>
      )}
    </>
  );
}
