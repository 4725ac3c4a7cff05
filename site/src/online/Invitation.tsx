// What an invite opens on, before the host has even answered: who invites you to what.

import type { TableGame } from "../boards/kit/board";
import type { Invite, TableView } from "../engine/generated/table";
import { defaultNames } from "../game/SeatSelect";
import { timeControlInWords } from "../game/timeControl";
import { texts, translate } from "../platform/texts";
import { Icon } from "../ui/Icon";

const t = texts("online.invitation");

export function invitationTitle(game: TableGame, invite: Invite | undefined, view: TableView): string {
  const seat = view.lobby?.places.findIndex((place) => place.host) ?? -1;
  // The host may have given a name after sending the link.
  const seated = view.game?.view.players[seat];
  const name = seated && !defaultNames(game).includes(seated) ? seated : invite?.name;
  return name ? t("from", { name, game: game.title }) : t("anonymous", { game: game.title });
}

export function Invitation({ game, invite }: { game: TableGame; invite: Invite | undefined }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
    <section class="invitation" aria-label={t("about", { game: game.title })} tabIndex={0}>
      <div class="preview">{game.Preview && <game.Preview />}</div>
      <p>
        <Icon name="clock" />
        {timeControlInWords(invite?.time_control)}
      </p>
      <ol>
        {(game.rulesInBrief ?? [game.blurb]).map((line, index) => (
          <li key={index}>{translate(line)}</li>
        ))}
      </ol>
    </section>
  );
}
