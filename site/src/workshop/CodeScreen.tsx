// Writing a bot and trying it: the editor, and beside it the API or the game, and what the bot has printed.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { texts } from "../platform/texts";
import { Choice } from "../ui/Choice";
import { useLazy } from "../ui/lazy";
import { BotBar } from "./BotBar";
import { changeBot, current, currentKey, keepBot, opened } from "./bots";
import { CodeEditor } from "./editor/CodeEditor";
import { GameViewer } from "./GameViewer";
import { openFiles, useBotLink, useBotRoute, usePastedCode } from "./opening";
import { Reference } from "./Reference";
import { Output } from "./run/Output";
import { Run } from "./run/Run";
import { RunBar } from "./run/RunBar";
import "./codeScreen.css";

const t = texts("workshop.code");

export function CodeScreen() {
  const bot = current.value;
  const run = useMemo(() => new Run(), [opened.value, bot.game]);
  const [pane, setPane] = useState<"api" | "game">("api");
  const results = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setPane("api");
    return () => run.close();
  }, [run]);
  useLazy(tableGame(bot.game)?.board);
  usePastedCode();
  useBotRoute();
  const link = useBotLink();

  const session = run.session.value;
  // On a phone the game is below the editor.
  const drawn = session?.gameView.value ? session : undefined;
  useEffect(() => drawn && results.current?.scrollIntoView({ block: "start" }), [drawn]);
  const start = () => {
    setPane("game");
    void run.start(current.peek());
  };
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  };
  if (link === "opening") return null;

  const showsGame = pane === "game" && session;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button "Open a file" does the same
    <div class="code-screen" onDrop={onDrop}>
      <BotBar />
      <div class="code-pane">
        {link === "shown" && !currentKey.value && (
          <div class="row from-link">
            <p class="grow">{t("fromLink")}</p>
            <button type="button" onClick={keepBot}>
              {t("keep")}
            </button>
          </div>
        )}
        <CodeEditor
          key={opened.value}
          label={t("editor")}
          code={bot.code}
          mark={run.markIn(bot.code)}
          onChange={(code) => changeBot({ code })}
          onRun={start}
        />
      </div>
      <RunBar running={run.running.value} onRun={start} onStop={() => run.stop()} />
      <div class="results-pane" ref={results}>
        {showsGame ? <GameViewer session={session} status={run.status} /> : <Reference game={bot.game} />}
        <Output run={run} onLook={() => setPane("game")}>
          {session && (
            <Choice
              label={t("show")}
              value={pane}
              options={(["game", "api"] as const).map((value) => ({ value, label: t(value) }))}
              onChange={setPane}
            />
          )}
        </Output>
      </div>
    </div>
  );
}
