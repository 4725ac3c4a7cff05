import { useEffect, useState } from "preact/hooks";
import { callWithRetry } from "../../engine/retry";
import { clearAlert } from "../../platform/notices";
import { forward } from "../../platform/router";
import { sentences, texts, translate } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { Cleared } from "../myLevels/Cleared";
import { DialogAlert } from "../myLevels/DialogAlert";
import { ShareLevel } from "../myLevels/ShareLevel";
import { editableLevel, listTab, readLevel } from "../myLevels/storedLevels";
import { editorRoute, MY_LEVELS } from "../routes";
import { Brushes } from "./Brushes";
import {
  canRedo,
  canUndo,
  checked,
  drawing,
  lastLevelId,
  levelId,
  openLevel,
  palette,
  redo,
  saved,
  savedLevel,
  undo,
} from "./draft";
import { isInside, tileAt } from "./drawing";
import { EditorCanvas } from "./EditorCanvas";
import {
  brush,
  brushes,
  chooseTool,
  cursor,
  isPainting,
  jumpFrom,
  lookAtCell,
  startCell,
  tool,
  zoomBy,
} from "./editorState";
import { LevelForm } from "./LevelForm";
import { LevelText } from "./LevelText";
import { Notes } from "./Notes";
import { selection } from "./selection";
import { listenForShortcuts } from "./shortcuts";
import { Tools } from "./Tools";
import { followJumps, playableLevel, tryLevel } from "./trial";
import "./editor.css";

const t = texts("quest.editor");
const tTools = texts("quest.tools");

type EditorDialog = { dialog: "settings" | "share" } | { dialog: "text"; text: string };

/** Without an id, it goes on to the level that was last worked on. */
export function Editor({ id }: { id?: string }) {
  const [opened, setOpened] = useState<EditorDialog>();
  useEffect(listenForShortcuts, []);
  useEffect(followJumps, []);
  useEffect(() => {
    const leaving = new AbortController();
    setOpened(undefined);
    open(id, leaving.signal).catch((error) => {
      if (!leaving.signal.aborted) forward(MY_LEVELS);
      report(error);
    });
    return () => leaving.abort();
  }, [id]);
  const [now, offered, row] = [levelId.value === id ? drawing.value : null, palette.value, saved.value];
  const title = now ? translate({ en: now.title || now.title_de, de: now.title_de || now.title }) : "";
  useTitle(`${title || t("title")} · Monad Quest`);
  const close = () => {
    clearAlert();
    setOpened(undefined);
  };
  const share = async () => {
    clearAlert();
    if (await playableLevel()) setOpened({ dialog: "share" });
  };
  const showText = async () => {
    clearAlert();
    const text = row
      ? await callWithRetry("my_levels.file", { saved: (await savedLevel()).text })
      : checked.peek()?.text;
    setOpened({ dialog: "text", text: text ?? "" });
  };
  return (
    <main class="quest-editor" tabIndex={-1}>
      <header class="bar">
        <a class="button ghost square" href={MY_LEVELS} aria-label={t("list")} title={t("list")}>
          <Icon name="back" />
        </a>
        <div>
          <h1 translate={false}>{title || t("title")}</h1>
          {now && row && <Cleared level={row} brief />}
        </div>
        <IconButton icon="sliders" label={t("settings")} off={!now} onClick={() => setOpened({ dialog: "settings" })} />
        <IconButton icon="open" label={t("text")} off={!now} onClick={() => showText().catch(report)} />
        <IconButton icon="share" label={t("share")} off={!now} onClick={() => share().catch(report)} />
        <button type="button" class="primary" aria-disabled={!now} onClick={() => now && tryLevel()}>
          <Icon name="play" />
          {t("try")}
        </button>
      </header>
      {now ? <EditorCanvas /> : <div class="quest-editor-canvas" />}
      {now && <Notes />}
      <div class="quest-status">
        <IconButton icon="undo" label={t("undo")} off={!now || !canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={t("redo")} off={!now || !canRedo.value} onClick={redo} />
        <p role="status">{now ? <Status /> : t("loading")}</p>
        <IconButton icon="minus" label={t("zoomOut")} onClick={() => zoomBy(-1)} />
        <IconButton icon="plus" label={t("zoomIn")} onClick={() => zoomBy(1)} />
      </div>
      <Tools />
      {now && offered && <Brushes groups={offered.groups} theme={now.theme} />}
      {opened && now && offered && (
        <Dialog title={t(opened.dialog)} onClose={close}>
          {opened.dialog === "settings" && <LevelForm drawing={now} palette={offered} />}
          {opened.dialog === "text" && <LevelText text={opened.text} title={title} onImported={close} />}
          {opened.dialog === "share" && row && <ShareLevel row={row} />}
          {opened.dialog !== "text" && <DialogAlert />}
        </Dialog>
      )}
    </main>
  );
}

async function open(id: string | undefined, leaving: AbortSignal): Promise<void> {
  const row = id === undefined ? undefined : await readLevel(id);
  const own = row ? (await editableLevel(row)).id : (id ?? (await lastLevelId()));
  if (leaving.aborted) return;
  if (own !== id) return forward(editorRoute(own));
  listTab.value = "own";
  if (own !== shownLevel || tool.peek() === "play") chooseTool("pencil");
  await openLevel(own);
  if (own === shownLevel) return;
  shownLevel = own;
  // A tool may have been chosen while the level was loading.
  jumpFrom.value = null;
  chooseTool(tool.peek());
  lookAtCell(startCell());
}

/** The level that the view and the cursor belong to. */
let shownLevel: string | undefined;

function Status() {
  const [now, cell, box] = [drawing.value, cursor.value, selection.value];
  const name = (character = "") => brushes.value.get(character)?.name ?? "";
  const inHand = isPainting.value
    ? t("brush", { tool: tTools(tool.value), tile: name(brush.value) })
    : tTools(tool.value);
  const wired = checked.value?.circuits.map(({ controls, blocks }) =>
    sentences(
      controls.some((part) => isInside(cell, part)) && t("works", { n: blocks.length }),
      blocks.some((part) => isInside(cell, part)) && t("workedBy", { n: controls.length }),
    ),
  );
  return (
    <>
      <b>
        {box && tool.value === "select"
          ? t("selected", { columns: box.columns, rows: box.rows })
          : sentences(...(wired ?? [])) || inHand}{" "}
      </b>
      <span>{now && t("at", { column: cell.column + 1, row: cell.row + 1, tile: name(tileAt(now, cell)) })}</span>
    </>
  );
}
