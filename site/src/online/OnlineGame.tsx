// The screen behind an invite link, for the host and for a guest.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { call } from "../engine";
import { Confirm } from "../game/Confirm";
import { GameScreen } from "../game/GameScreen";
import { SharePanel } from "../game/SharePanel";
import { openText } from "../game/saves";
import { useShared } from "../game/shared";
import { Tool } from "../game/Tool";
import { refuse } from "../platform/notices";
import { forward, fragment } from "../platform/router";
import { say, texts } from "../platform/texts";
import { Icon } from "../ui/Icon";
import { report } from "../ui/report";
import { Ending, TakeBackPanel } from "./agreements";
import { HostOnPanel } from "./HostOnPanel";
import { found } from "./hosting";
import { JoinPanel } from "./JoinPanel";
import { LobbyPanel } from "./LobbyPanel";
import NetworkSettings from "./NetworkSettings";
import { isFull, seatNotes } from "./presence";
import { ReactionPanel, useShouts } from "./reactions";
import { TableSession } from "./TableSession";
import { LONG_MS, TroublePanel, useLasting } from "./TroublePanel";
import { useWakeLock } from "./wakeLock";
import "./online.css";

const t = texts("online.onlineGame");

type Sheet = "lobby" | "react" | "share" | "hostOn";

const asSave = async () => (await call("local.arrive", { text: await call("table.record", {}), saves: {} })).save;

export default function OnlineGame() {
  const [visit, setVisit] = useState(0);
  const link = fragment.value;
  return <Table key={`${visit}${link}`} link={link} takeOver={() => setVisit(visit + 1)} />;
}

function Table({ link, takeOver }: { link: string; takeOver: () => void }) {
  const session = useMemo(() => new TableSession(link), [link]);
  useLayoutEffect(() => session.start(), [session]);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [dialog, setDialog] = useState<"quit" | "settings" | null>(null);
  const [sight, scene, displaced] = [session.sight.value, session.scene.value, session.displaced.value];
  const game = tableGame(session.invite?.game);
  const lobby = sight?.lobby;
  const full = Boolean(sight && isFull(sight));
  const shared = useShared(sheet === "share" && !sight?.hidden && !displaced ? sight?.position : undefined, asSave);
  const hostGone = useLasting(sight?.connected === false, LONG_MS);
  const hosting = session.hosting.value;
  const stranded = Boolean(!hosting && scene && sight && !sight.hidden && (!sight.connected || sight.trouble));
  useEffect(() => {
    if (!stranded) setSheet((open) => (open === "hostOn" ? "lobby" : open));
  }, [stranded]);
  useShouts(lobby?.shouts);
  useWakeLock(Boolean(sight?.joined) && !scene?.over && !displaced);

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
  if (!sight || !game) return <GameScreen session={session} />;

  const close = () => setSheet(null);
  const goOnByLink = () =>
    session
      .retire()
      .then((record) => openText(record, session.seats))
      .then(forward, report);
  const hostOn = () =>
    session
      .retire()
      .then((record) => found(game, record, sight.seat))
      .catch(report);
  const playOnline = () => setSheet(stranded ? "hostOn" : "lobby");
  const share = () => (sight.hidden ? refuse(say({ key: "table.no_record", values: {} })) : setSheet("share"));
  const quit = lobby?.two_sided ? "resign" : "leave";
  const invited = !sight.joined || (sight.seat === null && !hosting && sight.connected && !full && !sight.busy);
  const showLobby = sheet === "lobby" || (!sheet && !full && !invited && sight.connected);
  const table = lobby && scene && { session, sight, lobby, scene };

  return (
    <GameScreen
      session={session}
      expected={game}
      status={scene ? undefined : t("waiting")}
      sign={sight.own_turn ? t("yourTurn") : ""}
      seats={seatNotes(sight)}
      tools={
        <>
          {!scene?.over && (
            <Tool
              icon="undo"
              label={t("takeBack")}
              off={!sight.can_take_back}
              onClick={() => session.ask("take_back")}
            />
          )}
          <Tool icon="smile" label={t("react")} off={!sight.connected} onClick={() => setSheet("react")} />
          <Tool icon="share" label={t("share")} off={!scene} onClick={share} />
          <Tool icon="globe" label={t("online")} off={!lobby} onClick={playOnline} />
        </>
      }
      panels={
        <>
          {invited && <JoinPanel game={game} session={session} sight={sight} />}
          {sheet === "hostOn" && stranded && (
            <HostOnPanel hostGone={hostGone || sight.trouble !== null} hostOn={hostOn} stay={close} />
          )}
          <TroublePanel
            session={session}
            sight={sight}
            goOnByLink={goOnByLink}
            openSettings={() => setDialog("settings")}
            openLobby={() => setSheet("lobby")}
          />
          {table && <TakeBackPanel {...table} />}
          {table && scene.over && <Ending {...table} />}
          {lobby && showLobby && (
            <LobbyPanel game={game} session={session} sight={sight} lobby={lobby} onClose={full ? close : undefined} />
          )}
          {scene && sheet === "share" && !sight.hidden && (
            <SharePanel game={game} shared={shared} over={scene.over} onClose={close} />
          )}
          {sheet === "react" && (
            <ReactionPanel
              react={(reaction) => {
                session.ask("react", reaction);
                close();
              }}
              onClose={close}
            />
          )}
          {dialog === "settings" && <NetworkSettings onClose={() => setDialog(null)} />}
          {dialog === "quit" && (
            <Confirm
              kind={quit}
              name={scene?.view.players[sight.seat ?? 0] ?? ""}
              agree={() => session.ask("resign")}
              onClose={() => setDialog(null)}
            />
          )}
        </>
      }
      menu={
        <>
          <button type="button" onClick={() => setDialog("settings")}>
            <Icon name="sliders" />
            {t("settings")}
          </button>
          {scene && !scene.over && (!sight.hidden || (hosting && !full)) && (
            <button type="button" onClick={goOnByLink}>
              <Icon name="link" />
              {t("byLink")}
            </button>
          )}
          {sight.seat !== null && !scene?.over && (
            <button type="button" class="danger" onClick={() => setDialog("quit")}>
              <Icon name="flag" />
              {t(quit)}
            </button>
          )}
        </>
      }
    />
  );
}
