import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { TableGame } from "../boards/kit/board";
import type { SlowView } from "../engine/generated/slow";
import { GameScreen } from "../game/GameScreen";
import type { SeatNote } from "../game/Players";
import { ResignButton, ResignDialog } from "../game/Resign";
import type { AnySession } from "../game/Session";
import { SharePanel } from "../game/SharePanel";
import { Tool } from "../game/Tool";
import { setting } from "../platform/settings";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { DeliveryPanel } from "./DeliveryPanel";
import { LinksPanel } from "./LinksPanel";
import { SlowResult, TakeBackPanel } from "./proposals";
import { SlowSession } from "./SlowSession";
import "./slow.css";

const t = texts("slow.game");

const trustNoted = setting("slowTrustNoted", false, [true, false]);

type OpenPanel = "invites" | "links" | "share" | "none";

interface Props {
  gameKey: string;
  /** Opens a live table at this position. The slow game stays as it is. */
  playOnline: (game: TableGame, session: AnySession) => void;
}

export function SlowGame({ gameKey, playOnline }: Props) {
  const session = useMemo(() => new SlowSession(gameKey), [gameKey]);
  useLayoutEffect(() => session.start(), [session]);
  const [chosen, setPanel] = useState<OpenPanel>("invites");
  const [resigning, setResigning] = useState(false);
  const [view, gameView] = [session.view.value, session.gameView.value];
  const game = tableGame(gameView?.view.game ?? gameKey.split("-")[0]);
  const uninvited =
    !gameView?.over && view?.seats.some(({ link, joined }, seat) => link && !joined && seat !== view.me);
  const panel = chosen === "invites" && !uninvited ? "none" : chosen;
  const [saysTrust, setSaysTrust] = useState(!trustNoted.peek());
  const showsTrust = saysTrust && Boolean(view?.hidden) && panel === "none";
  useEffect(() => {
    if (showsTrust) trustNoted.value = true;
  }, [showsTrust]);

  const [close, share] = [() => setPanel("none"), () => setPanel("share")];
  const tools = (
    <>
      {!gameView?.over && view?.me !== null && (
        <Tool
          icon="undo"
          label={t("takeBack")}
          off={!view?.can_take_back}
          onClick={() => session.attempt({ kind: "propose" })}
        />
      )}
      <Tool icon="share" label={t("share")} off={!view} onClick={share} />
      <Tool icon="link" label={t("links")} off={!view} onClick={() => setPanel("links")} />
      <Tool icon="globe" label={t("online")} off={!view} onClick={() => game && playOnline(game, session)} />
    </>
  );
  if (!view || !gameView || !game) return <GameScreen session={session} expected={game} tools={tools} />;

  const { players } = gameView.view;
  // Links need the room, but a move that was made before they were sent has to be accounted for.
  const showsDelivery =
    panel === "invites" ? gameView.movers.at(-1) === view.me || session.stuck.value : panel === "none";
  const shown = { game, session, view };
  return (
    <GameScreen
      session={session}
      status={view.fetched || gameView.over ? undefined : t("fetching")}
      titlePrefix={view.me !== null && view.seats[view.me]?.awaited ? t("yourTurn") : ""}
      seats={seatNotes(view)}
      tools={tools}
      panels={
        <>
          {(panel === "invites" || panel === "links") && (
            <LinksPanel
              view={view}
              players={players}
              all={panel === "links"}
              showAll={() => setPanel("links")}
              onClose={close}
            />
          )}
          {panel === "share" && <SharePanel game={game} session={session} onClose={close} />}
          {showsTrust && (
            <Panel title={t("trust")} onClose={() => setSaysTrust(false)}>
              <small>{t("trustText")}</small>
            </Panel>
          )}
          <TakeBackPanel {...shown} />
          {gameView.over && !view.replaying && <SlowResult {...shown} />}
          {showsDelivery && <DeliveryPanel {...shown} share={share} />}
          <TwoMoves view={view} players={players} />
          {resigning && <ResignDialog session={session} onClose={() => setResigning(false)} />}
        </>
      }
      menu={
        <>
          <a class="button" href={`#/new/${game.id}`}>
            <Icon name="play" />
            {t("newGame")}
          </a>
          <ResignButton session={session} onClick={() => setResigning(true)} />
        </>
      }
    />
  );
}

function seatNotes({ seats, me, idle, two_moves, fetched }: SlowView): SeatNote[] {
  return seats.map(({ left, joined }, seat) => {
    if (left) return { text: t("bot") };
    if (two_moves.some((each) => each.seat === seat)) return { text: t("movedTwice") };
    if (seat === me) return { text: t(idle ? "youIdle" : "you") };
    return { text: joined || !fetched ? "" : t("invited") };
  });
}

function TwoMoves({ view, players }: { view: SlowView; players: readonly string[] }) {
  const [dismissed, dismiss] = useState("");
  const id = JSON.stringify(view.two_moves);
  if (view.two_moves.length === 0 || dismissed === id) return null;
  return (
    <Panel title={t("twoMoves")} onClose={() => dismiss(id)}>
      {view.two_moves.map(({ seat, number, kept, dropped }) => (
        <small key={seat}>{t("twoMovesText", { name: players[seat] ?? "", n: number, kept, dropped })}</small>
      ))}
    </Panel>
  );
}
