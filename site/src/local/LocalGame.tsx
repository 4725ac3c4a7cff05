import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { LocalView } from "../engine/generated/local";
import { GameScreen } from "../game/GameScreen";
import { HelpTool } from "../game/HelpTool";
import { startGame } from "../game/openGame";
import { isOwnBot, type SeatedBots } from "../game/ownBots";
import type { SeatNote } from "../game/Players";
import { ResignButton, ResignDialog } from "../game/Resign";
import { ResultPanel } from "../game/ResultPanel";
import { tallies } from "../game/results";
import { defaultNames, seatLabel } from "../game/SeatSelect";
import type { AnySession } from "../game/Session";
import { SharePanel } from "../game/SharePanel";
import { Tool } from "../game/Tool";
import { go } from "../platform/router";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { report } from "../ui/report";
import { useWakeLock } from "../ui/wakeLock";
import { FaultPanel } from "./FaultPanel";
import { LocalSession } from "./LocalSession";
import { RatingNote } from "./RatingNote";
import { SeatsDialog, TakeSeatDialog } from "./seatDialogs";

const t = texts("local.game");

interface Props {
  saveKey: string;
  /** Moves the saved game with this key to an online table. */
  playOnline: (game: TableGame, session: AnySession, key: string) => void;
  /** Makes it a slow game. */
  playOverDays: Props["playOnline"];
  /** Is called only once a bot from the workshop is to move. */
  seatBots: (until: AbortSignal) => Promise<SeatedBots>;
}

export function LocalGame({ saveKey, playOnline, playOverDays, seatBots }: Props) {
  const session = useMemo(() => new LocalSession(saveKey, seatBots), [saveKey]);
  useLayoutEffect(() => session.start(), [session]);
  // A number stands for the question whether to take that seat.
  const [dialog, setDialog] = useState<"seats" | "resign" | number | null>(null);
  const [sharing, setSharing] = useState(false);
  const [view, gameView] = [session.view.value, session.gameView.value];
  const game = tableGame(gameView?.view.game);
  useWakeLock(Boolean(view?.clock && !gameView?.over));

  const share = () => setSharing(true);
  const tools = (
    <>
      <HelpTool
        session={session}
        help="undo"
        icon="undo"
        label={t("undo")}
        off={!view?.can_undo}
        onClick={() => session.attempt({ kind: "undo" })}
      />
      <Tool icon="redo" label={t("redo")} off={!view?.can_redo} onClick={() => session.attempt({ kind: "redo" })} />
      <Tool icon="share" label={t("share")} off={!view} onClick={share} />
      <Tool icon="globe" label={t("online")} off={!view} onClick={() => game && playOnline(game, session, saveKey)} />
    </>
  );
  if (!view || !gameView || !game) return <GameScreen session={session} tools={tools} />;

  const { players } = gameView.view;
  const { pass_to, waiting_for, link_due } = view;
  const closeDialog = () => setDialog(null);
  return (
    <GameScreen
      session={session}
      seats={seatNotes(session, view)}
      tools={tools}
      cover={
        pass_to !== null && (
          <div class="card stack">
            <h2>{t("pass", { name: players[pass_to] ?? "" })}</h2>
            <button type="button" class="primary" onClick={() => session.attempt({ kind: "show_hand", seat: pass_to })}>
              <Icon name="eye" />
              {t("reveal")}
            </button>
          </div>
        )
      }
      panels={
        <>
          {gameView.over && (
            <Result game={game} session={session} view={view} send={link_due && !sharing ? share : undefined} />
          )}
          <FaultPanel session={session} view={view} changeSeats={() => setDialog("seats")} />
          {sharing && <SharePanel game={game} session={session} onClose={() => setSharing(false)} />}
          {!sharing && waiting_for !== null && (
            <Panel title={link_due ? t("waiting", { name: players[waiting_for] ?? "" }) : t("watching")}>
              <div class="row result">
                {link_due && (
                  <button type="button" class="primary" onClick={share}>
                    {t("send")}
                  </button>
                )}
                <button type="button" onClick={() => setDialog(waiting_for)}>
                  {t("take", { name: players[waiting_for] ?? "" })}
                </button>
              </div>
            </Panel>
          )}
          {dialog === "seats" && (
            <SeatsDialog game={game} session={session} view={view} askToTake={setDialog} onClose={closeDialog} />
          )}
          {typeof dialog === "number" && (
            <TakeSeatDialog session={session} view={view} seat={dialog} onClose={closeDialog} />
          )}
          {dialog === "resign" && <ResignDialog session={session} onClose={closeDialog} />}
        </>
      }
      menu={
        <>
          <a class="button" href={`#/new/${game.id}`}>
            <Icon name="play" />
            {t("newGame")}
          </a>
          <button type="button" onClick={() => setDialog("seats")}>
            <Icon name="person" />
            {t("seats")}
          </button>
          {view.seats.includes("away") && view.seats.includes("person") && !gameView.over && (
            <button type="button" onClick={() => playOverDays(game, session, saveKey)}>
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

function seatNotes(session: LocalSession, { seats, me, bot_seat }: LocalView): SeatNote[] {
  // A record of other people's game does not say how they played it.
  if (seats.every((who) => who === "away")) return [];
  return seats.map((who, seat) => ({
    text: seat === me ? t("you") : isOwnBot(who) ? t("ownBot") : seatLabel(who),
    busy: seat === bot_seat && !session.fault.value,
  }));
}

interface ResultProps {
  game: TableGame;
  session: LocalSession;
  view: LocalView;
  /** While those who play by link have yet to see the end. */
  send?: () => void;
}

function Result({ game, session, view, send }: ResultProps) {
  const rematch = (level?: number) => {
    const default_names = defaultNames(game);
    session
      .handOver((source) => startGame((common) => call("local.rematch", { ...common, source, default_names, level })))
      .then(go, report);
  };
  const suggested = view.result && tallies.value[game.id]?.suggested;
  return (
    <ResultPanel
      session={session}
      onRematch={() => rematch()}
      note={view.result && <RatingNote game={game.id} result={view.result} />}
    >
      {suggested && !view.seats.includes(suggested) && (
        <button type="button" onClick={() => rematch(suggested)}>
          {t("nextLevel", { n: suggested })}
        </button>
      )}
      {send && (
        <>
          <button type="button" class="primary" onClick={send}>
            {t("send")}
          </button>
          <small class="footnote">
            {t("sendEnd", { names: view.game?.view.players.filter((_, seat) => view.seats[seat] === "away") ?? [] })}
          </small>
        </>
      )}
    </ResultPanel>
  );
}
