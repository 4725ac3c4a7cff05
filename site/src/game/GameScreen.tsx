import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { Picks, TableGame } from "../boards/kit/board";
import type { GameView } from "../engine/generated/core";
import { say, texts } from "../platform/texts";
import { useLazy } from "../ui/lazy";
import { WithNames } from "../ui/names";
import { HomeLink, useTitle } from "../ui/Page";
import { Coach } from "./coach/Coach";
import { CoachPanel, CoachTool, OverlaySwitch } from "./coach/controls";
import { GameBody } from "./GameBody";
import { GameMenu } from "./GameMenu";
import { History } from "./History";
import { HistoryCursor } from "./HistoryCursor";
import { MoveEntry } from "./MoveEntry";
import { Players, type SeatNote } from "./Players";
import type { AnySession } from "./Session";
import { Starting } from "./Starting";
import { useGameSounds } from "./sounds";
import { TypeMove } from "./TypeMove";
import "./game.css";

const t = texts("game.gameScreen");

interface Props {
  session: AnySession;
  /** Which game it is, if that is known before there is a view. */
  expected?: TableGame;
  /** Said in place of who is to move. */
  status?: string;
  /** Put before the game's name in the tab's title. */
  titlePrefix?: string;
  /** What stands under each player's name. */
  seats?: readonly (SeatNote | undefined)[];
  /** A hint of the screen's own: picks that are entered for the player, and marks on the board. */
  hint?: { picks: Picks; overlay: unknown } | null;
  /** Laid over the board. */
  cover?: ComponentChildren;
  /** `Panel`s. They share the room with the board. */
  panels?: ComponentChildren;
  /** `Tool`s for the bar: the coach adds one, and at most five fit a phone. */
  tools?: ComponentChildren;
  /** Buttons for the menu, above those that every game has. */
  menu?: ComponentChildren;
  /** Leaves out on a small screen what a learner does not need. */
  lesson?: boolean;
}

/** The one screen on which every table game is played, by whatever means. */
export function GameScreen({
  session,
  expected,
  status,
  titlePrefix = "",
  seats,
  hint,
  cover,
  panels,
  tools,
  menu,
  lesson,
}: Props) {
  const gameView = session.gameView.value;
  const game = tableGame(gameView?.view.game) ?? expected;
  const entry = useMemo(() => MoveEntry.of(session), [session]);
  const cursor = useMemo(() => new HistoryCursor(session), [session]);
  const coach = useMemo(() => new Coach(session, entry), [session, entry]);
  useEffect(() => coach.start(), [coach]);
  useEffect(() => void (hint && entry.pick(() => hint.picks)), [hint]);
  useTitle(`${titlePrefix} ${game?.title ?? ""}`.trim());
  useGameSounds(gameView);
  const lookingBack = cursor.at < cursor.total;
  const statusText = status ?? (gameView ? say(gameView.status, gameView.view.players) : t("opening"));
  return (
    <main
      class="game"
      data-lesson={lesson || undefined}
      data-reviewing={coach.reviewing.value || undefined}
      tabIndex={-1}
    >
      <header class="bar">
        <HomeLink />
        <div class="game-heading" data-looking-back={lookingBack || undefined}>
          <h1 translate={false} class={lookingBack ? "visually-hidden" : undefined}>
            {game?.title ?? "pygames"}
          </h1>
          {lookingBack && <strong>{t("lookingBack", { n: cursor.at, total: cursor.total })}</strong>}
          <p role="status">
            <WithNames text={statusText} names={gameView?.view.players ?? []} />
          </p>
        </div>
        {game && (
          <GameMenu game={game}>
            <OverlaySwitch coach={coach} game={game} />
            {menu}
          </GameMenu>
        )}
      </header>
      <GameBody
        panels={
          <>
            {panels}
            {game && <CoachPanel coach={coach} session={session} game={game} cursor={cursor} entry={entry} />}
          </>
        }
      >
        {game && gameView && (
          <Players game={game} view={gameView.view} notes={seats} clock={session.view.value?.clock} />
        )}
        <div class="stage">
          <div class="board" inert={Boolean(cover)}>
            {game && gameView && (
              <Board
                game={game}
                gameView={gameView}
                session={session}
                entry={entry}
                coach={coach}
                marks={hint?.overlay}
              />
            )}
          </div>
          {!gameView && <Starting />}
          {cover && <div class="cover">{cover}</div>}
        </div>
      </GameBody>
      <History game={game} gameView={gameView} cursor={cursor} />
      <TypeMove entry={entry} />
      {tools && (
        <nav class="tools" aria-label={t("tools")}>
          {tools}
          <CoachTool coach={coach} session={session} entry={entry} />
        </nav>
      )}
    </main>
  );
}

interface BoardAreaProps {
  game: TableGame;
  gameView: GameView;
  session: AnySession;
  entry: MoveEntry;
  coach: Coach;
  marks: unknown;
}

function Board({ game, gameView, session, entry, coach, marks }: BoardAreaProps) {
  const GameBoard = useLazy(game.board);
  const [since, setSince] = useState(session.since);
  useEffect(() => GameBoard && setSince(null), [GameBoard]);
  if (!GameBoard) return null;
  const { current, pick, play } = coach.betterMove.value ?? entry;
  const view = since ?? coach.turn.value?.view ?? gameView.view;
  const [seat, move] = [gameView.movers[view.number - 1], gameView.moves[view.number - 1]];
  const draft = since ? null : current;
  const { idle: on = null, new_choice: newChoice, others_idle: others = false } = session.view.value ?? {};
  const set = (idle: boolean) => void session.attempt({ kind: idle ? "idle" : "stop_idle" });
  return (
    <GameBoard
      view={view}
      last={seat === undefined || move === undefined ? null : { seat, move }}
      log={gameView.log}
      idling={on !== null && (on || view.number === gameView.moves.length) ? { on, newChoice, others, set } : undefined}
      entry={draft?.entry ?? null}
      picks={draft?.picks ?? []}
      played={coach.turn.value?.played_entry}
      pick={pick}
      play={play}
      overlay={(entry.current && marks) || coach.overlay.value}
    />
  );
}
