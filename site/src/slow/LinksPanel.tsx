import type { SlowView } from "../engine/generated/slow";
import { siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { LinkBox } from "../ui/LinkBox";

const t = texts("slow.links");

interface Props {
  view: SlowView;
  players: readonly string[];
  /** Also the player's own link and the one for watching, and those of seats that have been taken. */
  all: boolean;
  showAll: () => void;
  onClose: () => void;
}

export function LinksPanel({ view, players, all, showAll, onClose }: Props) {
  const { seats, me, watch_link } = view;
  const invites = seats.flatMap(({ link, joined }, seat) =>
    link && seat !== me && (all || !joined) ? [{ link, name: players[seat] ?? "" }] : [],
  );
  const own = me === null ? null : seats[me]?.link;
  return (
    <Panel title={all ? t("title") : t("invite", { n: invites.length })} onClose={onClose}>
      {invites.map(({ link, name }) => (
        <Link key={link} caption={t("for", { name })} label={t("inviteLink")} link={link} />
      ))}
      {all && own && <Link caption={t("own")} label={t("ownLink")} link={own} />}
      {all && watch_link && <Link caption={t("watch")} label={t("watchLink")} link={watch_link} />}
      {me !== null && (
        <div class="row slow-note">
          <small class="quiet">{t("private")}</small>
          {!all && (
            <button type="button" onClick={showAll}>
              {t("more")}
            </button>
          )}
        </div>
      )}
    </Panel>
  );
}

function Link({ caption, label, link }: { caption: string; label: string; link: string }) {
  return (
    <fieldset class="slow-link">
      <legend>{caption}</legend>
      <LinkBox label={label} link={siteUrl() + link} />
    </fieldset>
  );
}
