import { useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import { BOT_LEVELS } from "../engine/generated/constants";
import type { Lobby, TableView } from "../engine/generated/table";
import { NameBox } from "../game/NameBox";
import { playerName } from "../game/playerName";
import { seatLabel } from "../game/SeatSelect";
import { inviteScope } from "../net/scope";
import { siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { Dialog, Panel } from "../ui/Dialog";
import { LinkBox } from "../ui/LinkBox";
import { Select } from "../ui/Select";
import { dealNote } from "./JoinPanel";
import { isFull, nameOf, placeText } from "./presence";
import { QrCode } from "./QrCode";
import type { TableSession } from "./TableSession";
import { useTrueFor } from "./TroublePanel";

const t = texts("online.lobbyPanel");

/** The number under which the host is among the people. */
const HOST_ID = 0;
/** Everybody starts on the relays. After this long, a direct connection is no longer likely. */
const CONNECTING_MS = 5000;

interface Props {
  game: TableGame;
  session: TableSession;
  view: TableView;
  lobby: Lobby;
  /** Whether the panel stays open when the table fills, as it must while a name is being typed. */
  keepOpen?: (keep: boolean) => void;
  onClose?: () => void;
}

export function LobbyPanel({ game, session, view, lobby, keepOpen, onClose }: Props) {
  const [enlarged, enlarge] = useState(false);
  const hosting = view.hosting;
  const link = siteUrl() + session.link;
  const free = lobby.places.filter((place) => !place.taken).length;
  const relayed = useTrueFor(
    lobby.places.some(({ route }) => route === "relay"),
    CONNECTING_MS,
  );
  const seated = view.me !== null || view.host_seats.length > 0;
  const named = seated && !view.game?.over && (hosting || !isFull(view) || view.position === view.round);
  const rename = () => {
    session.ask("name", playerName.value);
    if (free) keepOpen?.(false);
  };
  return (
    <Panel title={free ? t("waiting", { n: free }) : t("table")} onClose={onClose}>
      <LinkBox label={t("link")} link={link} scope={inviteScope(link, session.invite?.relays ?? [])} />
      {view.host_seats.length > 0 && (
        <fieldset class="own-seat">
          <legend>{t("which")}</legend>
          <div class="row result">
            {view.host_seats.map((seat) => (
              <button key={seat} type="button" onClick={() => session.attempt({ kind: "choose", seat })}>
                <Swatch look={game.seats[seat]} />
                <bdi>{view.game?.view.players[seat]}</bdi>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <div class="invite">
        <button type="button" onClick={() => enlarge(true)}>
          <QrCode text={link} label={t("qr")} />
        </button>
        <div class="stack">
          <small>{t(free ? (hosting ? "how" : "pass") : "watch")}</small>
          {named && <NameBox onInput={() => keepOpen?.(true)} onChange={rename} />}
        </div>
      </div>
      {hosting &&
        lobby.places.map((_, seat) => (
          <SeatChoice key={seat} game={game} session={session} view={view} lobby={lobby} seat={seat} />
        ))}
      {!hosting &&
        lobby.places.map((place, seat) => (
          <div key={seat} class="place">
            <Swatch look={game.seats[seat]} />
            <bdi>{view.game?.view.players[seat]}</bdi>
            <small>{placeText(place, seat, view)}</small>
          </div>
        ))}
      {lobby.watchers.length > 0 && <small>{t("watching", { names: lobby.watchers.map(nameOf) })}</small>}
      {view.hidden && <small class="quiet">{hosting ? t("ownDeal") : dealNote()}</small>}
      {relayed && <small class="quiet">{t("relayed")}</small>}
      {enlarged && (
        <Dialog title={t("qr")} onClose={() => enlarge(false)}>
          <QrCode text={link} label={t("qr")} />
        </Dialog>
      )}
    </Panel>
  );
}

function SeatChoice({ game, session, view, lobby, seat }: Props & { seat: number }) {
  const place = lobby.places[seat];
  if (!place) return null;
  const name = view.game?.view.players[seat] ?? "";
  const maySit = !place.host && !view.host_seats.length && !(view.hidden && view.me !== null);
  const choices = [
    ...(place.route ? [{ value: "kept", label: placeText(place, seat, view), to: null }] : []),
    { value: "free", label: t("free"), to: {} },
    ...lobby.watchers
      .filter((watcher) => !watcher.host)
      .map((watcher) => ({
        value: `watcher ${watcher.id}`,
        label: t("give", { name: nameOf(watcher) }),
        to: { watcher: watcher.id },
      })),
    ...BOT_LEVELS.map((bot) => ({ value: `bot ${bot}`, label: seatLabel(bot), to: { bot } })),
    ...(maySit ? [{ value: "me", label: t("me"), to: { watcher: HOST_ID } }] : []),
  ];
  return (
    <div class="place">
      <Swatch look={game.seats[seat]} />
      <bdi>{name}</bdi>
      <Select
        label={t("who", { name })}
        value={place.route ? "kept" : place.bot ? `bot ${place.bot}` : "free"}
        options={choices}
        onChange={({ to }) => (to ? session.attempt({ kind: "give", seat, ...to }) : undefined)}
      />
    </div>
  );
}
