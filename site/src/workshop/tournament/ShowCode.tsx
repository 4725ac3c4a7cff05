import type { Entrant } from "../../engine/generated/tournament";
import { go } from "../../platform/router";
import { texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { showBot } from "../bots";

const t = texts("tournament.showCode");

/** The editor gets a copy, and runs nothing. */
export function ShowCode({ entrant: { name, code, built_in }, game }: { entrant: Entrant; game: string }) {
  const show = () => {
    showBot({ name, game, code });
    go("#/bots");
  };
  return built_in ? null : <IconButton icon="eye" label={t("label", { name })} onClick={show} />;
}
