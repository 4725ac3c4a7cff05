import type { GameInfo } from "../boards/kit/board";
import { language } from "../platform/texts";
import { useLazy } from "../ui/lazy";
import "./rules.css";

/** The page of docs/rules, without its title. */
export function RulesText({ game }: { game: GameInfo }) {
  const tag = game.rules?.[language.value] ? language.value : "en";
  const html = useLazy(game.rules?.[tag])?.replace(/<h1.*?<\/h1>/, "") ?? "";
  return <article class="rules" lang={tag} dangerouslySetInnerHTML={{ __html: html }} />;
}
