// A puzzle on the real board.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { Located, PuzzleView } from "../engine/generated/solving";
import { Confirm } from "../game/Confirm";
import { GameScreen } from "../game/GameScreen";
import type { Subject } from "../game/picture/drawPicture";
import { PictureButton } from "../game/picture/PictureButton";
import { Tool } from "../game/Tool";
import { go, siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkBox } from "../ui/LinkBox";
import { copyResult } from "./challenges";
import { PuzzleSession } from "./PuzzleSession";
import { Verdict } from "./Verdict";
import "./puzzle.css";

const t = texts("puzzles.screen");

const UNSOLVED: readonly PuzzleView["phase"][] = ["solving", "refuting", "wrong"];

export function PuzzleScreen({ puzzle, game }: { puzzle: Located; game: TableGame }) {
  const session = useMemo(() => new PuzzleSession(puzzle, game), []);
  useLayoutEffect(() => session.start(), [session]);
  const [sharing, setSharing] = useState(false);
  const view = session.view.value;
  const { day, link } = puzzle;
  const hasEnded = view?.phase === "solved" || view?.phase === "shown";
  return (
    <GameScreen
      session={session}
      expected={game}
      titlePrefix={t("title")}
      seats={view?.game?.view.players.map((_, seat) => (seat === view.me ? { text: t("you") } : undefined))}
      hint={view?.hint}
      panels={
        <>
          {sharing && (
            <Panel
              title={t("share")}
              onClose={() => setSharing(false)}
              beside={<PictureButton session={session} subject={() => opening(session)} />}
            >
              <LinkBox label={t("link")} link={siteUrl() + link} />
            </Panel>
          )}
          {view && <Verdict session={session} view={view} />}
        </>
      }
      tools={
        <>
          <Tool icon="back" label={t("all")} onClick={() => go(day ? `#/puzzles/daily/${day}` : "#/puzzles")} />
          {hasEnded ? (
            <Tool icon="again" label={t("again")} onClick={() => session.attempt({ kind: "restart" })} />
          ) : (
            <Help session={session} kind="hint" />
          )}
          {!hasEnded && <Help session={session} kind="solution" />}
          {hasEnded && day && <Tool icon="copy" label={t("result")} onClick={() => copyResult(day)} />}
          <Tool icon="share" label={t("share")} onClick={() => setSharing(true)} />
        </>
      }
      menu={
        <a class="button" href={`#/new/${game.id}`}>
          <Icon name="play" />
          {t("play", { game: game.title })}
        </a>
      }
    />
  );
}

/** For a picture, which gives away no move that has been found. */
async function opening(session: PuzzleSession): Promise<Subject> {
  const found = await session.query((handle) => call("solving.opening", { handle }));
  if (!found) throw new Error("There is no puzzle on show.");
  const { view, turns } = found;
  const caption = t("caption", { name: view.players[view.to_move ?? 0] ?? "", n: turns });
  return { game: session.game, view, caption, link: siteUrl() + session.puzzle.link, solver: view.to_move };
}

/** It says first what it costs, if anything. */
function Help({ session, kind }: { session: PuzzleSession; kind: "hint" | "solution" }) {
  const [asking, setAsking] = useState(false);
  const view = session.view.value;
  const costs = [
    view?.rated && t(`${kind}Rating`),
    kind === "solution" && session.puzzle.day && !view?.result && t("solutionDaily"),
  ].filter(Boolean);
  const run = () => session.attempt({ kind });
  return (
    <>
      <Tool
        icon={kind === "hint" ? "bulb" : "eye"}
        label={t(kind === "hint" && view?.hint ? "secondHint" : kind)}
        once
        off={!view || !UNSOLVED.includes(view.phase)}
        onClick={costs.length ? () => setAsking(true) : run}
      />
      {asking && (
        <Confirm
          title={t(`${kind}Title`)}
          text={costs.join(" ")}
          choices={[{ label: t(`${kind}Yes`), run }]}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
