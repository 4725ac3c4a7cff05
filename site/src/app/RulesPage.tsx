import type { GameInfo } from "../boards/kit/board";
import { RulesText } from "../game/RulesText";
import { texts } from "../platform/texts";
import { Page } from "../ui/Page";

const t = texts("app.rulesPage");

export function RulesPage({ game, playAt }: { game: GameInfo; playAt: string }) {
  return (
    <Page title={t("title", { game: game.title })}>
      <RulesText game={game} />
      <a class="button primary" href={playAt}>
        {t("play", { game: game.title })}
      </a>
    </Page>
  );
}
