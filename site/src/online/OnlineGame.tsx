// The screen behind an invite link, for the host and for a guest.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { TableGame } from "../boards/kit/board";
import { GameScreen } from "../game/GameScreen";
import { saveCopy } from "../game/openGame";
import { ResignButton, ResignDialog } from "../game/Resign";
import { SharePanel } from "../game/SharePanel";
import { Tool } from "../game/Tool";
import { refuse } from "../platform/notices";
import { forward, fragment } from "../platform/router";
import { texts } from "../platform/texts";
import { Icon } from "../ui/Icon";
import { report } from "../ui/report";
import { useWakeLock } from "../ui/wakeLock";
import { HostOnPanel } from "./HostOnPanel";
import { createTable } from "./hosting";
import { Invitation } from "./Invitation";
import { JoinPanel } from "./JoinPanel";
import { LobbyPanel } from "./LobbyPanel";
import NetworkSettings from "./NetworkSettings";
import { isFull, seatNotes } from "./presence";
import { ReactionPanel, useReactions } from "./reactions";
import { TableResult } from "./TableResult";
import { TableSession } from "./TableSession";
import { TakeBackPanel } from "./TakeBackPanel";
import { LONG_MS, TroublePanel, useTrueFor } from "./TroublePanel";
import "./online.css";

const t = texts("online.onlineGame");

/** A move that takes longer than this to be confirmed is called unsent. */
const CONFIRM_MS = 2000;

type OpenPanel = "lobby" | "react" | "share" | "hostOn";

interface Props {
  /** Makes a slow game of an open session, and gives its route. */
  createSlowGame: (game: TableGame, handle: number, players: number) => Promise<string>;
}

export default function OnlineGame(props: Props) {
  const [visit, setVisit] = useState(0);
  const link = fragment.value;
  return <Table key={`${visit}${link}`} {...props} link={link} takeOver={() => setVisit(visit + 1)} />;
}

function Table({ link, takeOver, createSlowGame }: Props & { link: string; takeOver: () => void }) {
  const session = useMemo(() => new TableSession(link), [link]);
  useLayoutEffect(() => session.start(), [session]);
  const [panel, setPanel] = useState<OpenPanel | null>(null);
  const [dialog, setDialog] = useState<"resign" | "settings" | null>(null);
  const [view, gameView, displaced] = [session.view.value, session.gameView.value, session.displaced.value];
  const game = tableGame(session.invite?.game);
  const lobby = view?.lobby;
  const full = Boolean(view && isFull(view));
  const hostGone = useTrueFor(view?.connected === false, LONG_MS);
  const unsent = useTrueFor(Boolean(view?.unsent), CONFIRM_MS) || Boolean(view?.unsent && !view.connected);
  const hosting = Boolean(view?.hosting);
  const hostless = Boolean(!hosting && gameView && view && !view.hidden && (!view.connected || view.trouble));
  useEffect(() => {
    if (!hostless) setPanel((open) => (open === "hostOn" ? "lobby" : open));
  }, [hostless]);
  // A question needs the room.
  const asked = Boolean(lobby?.take_back);
  useEffect(() => {
    if (asked) setPanel((open) => (open === "react" ? null : open));
  }, [asked]);
  useReactions(lobby?.shouts);
  useWakeLock(Boolean(view?.joined) && !gameView?.over && !displaced);

  if (displaced) {
    const cover = (
      <div class="card stack">
        <h2>{t("displaced")}</h2>
        <button type="button" class="primary" onClick={takeOver}>
          {t("here")}
        </button>
      </div>
    );
    return <GameScreen session={session} cover={cover} />;
  }
  if (!view || !game) return <GameScreen session={session} />;

  const close = () => setPanel(null);
  const goOnByLink = () => session.retire(saveCopy).then(forward, report);
  const goOnOverDays = () =>
    session.retire((handle) => createSlowGame(game, handle, gameView?.view.players.length ?? 0)).then(forward, report);
  const hostOn = () =>
    session.retire((handle) => createTable(game, handle, { continuing: session.invite })).then(forward, report);
  const playOnline = () => setPanel(hostless ? "hostOn" : "lobby");
  const share = () => (view.hidden ? refuse({ key: "table.no_record", values: {} }) : setPanel("share"));
  const invited = !view.joined || (view.me === null && !hosting && view.connected && !full && !view.busy);
  const showLobby = panel === "lobby" || (!panel && !full && !invited && view.connected);
  const status = !gameView ? t(view.joined ? "waiting" : "invited") : unsent ? t("unsent") : undefined;
  const table = lobby && gameView && { session, view, lobby, gameView };

  return (
    <GameScreen
      session={session}
      expected={game}
      status={status}
      cover={(!view.joined || !gameView) && <Invitation game={game} invite={session.invite} />}
      titlePrefix={view.own_turn ? t("yourTurn") : ""}
      seats={seatNotes(view)}
      tools={
        <>
          {!gameView?.over && (
            <Tool
              icon="undo"
              label={t("takeBack")}
              off={!view.can_take_back}
              onClick={() => session.ask("take_back")}
            />
          )}
          <Tool icon="smile" label={t("react")} off={!view.connected} onClick={() => setPanel("react")} />
          <Tool icon="share" label={t("share")} off={!gameView} onClick={share} />
          <Tool icon="globe" label={t("online")} off={!lobby} onClick={playOnline} />
        </>
      }
      panels={
        <>
          {invited && <JoinPanel game={game} session={session} view={view} />}
          {panel === "hostOn" && hostless && (
            <HostOnPanel hostGone={hostGone || view.trouble !== null} hostOn={hostOn} stay={close} />
          )}
          <TroublePanel
            session={session}
            view={view}
            goOnByLink={goOnByLink}
            goOnOverDays={goOnOverDays}
            openSettings={() => setDialog("settings")}
            openLobby={() => setPanel("lobby")}
          />
          {table && <TakeBackPanel {...table} />}
          {table && gameView.over && view.joined && <TableResult {...table} openLobby={() => setPanel("lobby")} />}
          {lobby && showLobby && (
            <LobbyPanel
              game={game}
              session={session}
              view={view}
              lobby={lobby}
              keepOpen={(keep) => setPanel(keep ? "lobby" : null)}
              onClose={full ? close : undefined}
            />
          )}
          {gameView && panel === "share" && !view.hidden && (
            <SharePanel game={game} session={session} onClose={close} />
          )}
          {panel === "react" && (
            <ReactionPanel
              react={(reaction) => {
                session.ask("react", reaction);
                close();
              }}
              onClose={close}
            />
          )}
          {dialog === "settings" && <NetworkSettings onClose={() => setDialog(null)} />}
          {dialog === "resign" && <ResignDialog session={session} hosting={hosting} onClose={() => setDialog(null)} />}
        </>
      }
      menu={
        <>
          <button type="button" onClick={() => setDialog("settings")}>
            <Icon name="sliders" />
            {t("settings")}
          </button>
          {gameView && !gameView.over && (!view.hidden || (hosting && !full)) && (
            <button type="button" onClick={goOnByLink}>
              <Icon name="link" />
              {t("byLink")}
            </button>
          )}
          {gameView && !gameView.over && view.me !== null && (hostless || (hosting && !full)) && (
            <button type="button" onClick={goOnOverDays}>
              <Icon name="clock" />
              {t("overDays")}
            </button>
          )}
          <ResignButton session={session} onClick={() => setDialog("resign")} />
        </>
      }
    />
  );
}
