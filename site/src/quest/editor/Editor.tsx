import { useEffect, useState } from "preact/hooks";
import { callWithRetry } from "../../engine/retry";
import { clearAlert } from "../../platform/notices";
import { go, siteUrl } from "../../platform/router";
import { say, texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { MAP, TRIAL } from "../routes";
import { Brushes } from "./Brushes";
import { canRedo, canUndo, checked, draftText, drawing, openDraft, palette, redo, undo } from "./draft";
import { tileAt } from "./drawing";
import { EditorCanvas } from "./EditorCanvas";
import { anchor, brush, cursor, type EditorTool, lookAtCell, tool, zoomBy } from "./editorState";
import { LevelForm } from "./LevelForm";
import { LevelText } from "./LevelText";
import { listenForShortcuts } from "./shortcuts";
import "./editor.css";

const t = texts("quest.editor");

const TOOLS: [EditorTool, IconName][] = [
  ["pencil", "pencil"],
  ["box", "box"],
  ["hand", "move"],
];

type EditorDialog = { dialog: "settings" } | { dialog: "text" | "share"; text: string };

export function Editor() {
  const [opened, setOpened] = useState<EditorDialog>();
  useTitle(`${t("title")} · Monad Quest`);
  useEffect(() => {
    const isFirst = !drawing.peek();
    openDraft().then(() => isFirst && lookAtStart(), report);
    return listenForShortcuts(lookAtStart);
  }, []);
  const [now, offered] = [drawing.value, palette.value];
  const close = () => {
    clearAlert();
    setOpened(undefined);
  };
  const imported = () => {
    lookAtStart();
    close();
  };
  const share = async () => {
    const text = await callWithRetry("quest.level_link", { level: await draftText(), base_url: siteUrl() });
    setOpened({ dialog: "share", text });
  };
  const showText = async () => {
    clearAlert();
    setOpened({ dialog: "text", text: await draftText() });
  };
  return (
    <main class="quest-editor" tabIndex={-1}>
      <header class="bar">
        <a class="button ghost square" href={MAP} aria-label={t("map")} title={t("map")}>
          <Icon name="back" />
        </a>
        <h1>{t("title")}</h1>
        <IconButton icon="sliders" label={t("settings")} off={!now} onClick={() => setOpened({ dialog: "settings" })} />
        <IconButton icon="open" label={t("text")} off={!now} onClick={showText} />
        <IconButton icon="share" label={t("share")} off={!now} onClick={() => share().catch(report)} />
        <button type="button" class="primary" onClick={() => go(TRIAL)}>
          <Icon name="play" />
          {t("try")}
        </button>
      </header>
      <EditorCanvas />
      <Tools />
      {now && offered && <Brushes brushes={offered.brushes} theme={now.theme} />}
      <StatusLine />
      {opened && now && offered && (
        <Dialog title={t(opened.dialog)} onClose={close}>
          {opened.dialog === "settings" && <LevelForm drawing={now} palette={offered} />}
          {opened.dialog === "text" && <LevelText text={opened.text} onImported={imported} />}
          {opened.dialog === "share" && <LinkBox label={t("link")} link={opened.text} />}
          {opened.dialog === "share" && <p class="quiet">{t("shareHelp")}</p>}
        </Dialog>
      )}
    </main>
  );
}

function Tools() {
  const choose = (chosen: EditorTool) => {
    tool.value = chosen;
    anchor.value = null;
  };
  return (
    <div class="quest-tools">
      {TOOLS.map(([name, icon]) => (
        <button
          key={name}
          type="button"
          class="square"
          aria-label={t(name)}
          title={t(name)}
          aria-pressed={tool.value === name}
          onClick={() => choose(name)}
        >
          <Icon name={icon} />
        </button>
      ))}
      <IconButton icon="undo" label={t("undo")} off={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label={t("redo")} off={!canRedo.value} onClick={redo} />
      <IconButton icon="minus" label={t("zoomOut")} onClick={() => zoomBy(-1)} />
      <IconButton icon="plus" label={t("zoomIn")} onClick={() => zoomBy(1)} />
    </div>
  );
}

function StatusLine() {
  const [now, { column, row }, fault] = [drawing.value, cursor.value, checked.value?.fault];
  const name = (character?: string) => palette.value?.brushes.find((each) => each.character === character)?.name ?? "";
  return (
    <p role="status">
      {fault ? <b class="danger">{say(fault.cause)} </b> : now && <b>{t("brush", { tile: name(brush.value) })} </b>}
      <span>
        {now ? t("at", { column: column + 1, row: row + 1, tile: name(tileAt(now, cursor.value)) }) : t("loading")}
      </span>
    </p>
  );
}

function lookAtStart(): void {
  const start = checked.peek()?.layout.pieces.find(({ kind }) => kind === "start");
  lookAtCell(start ?? { column: 0, row: 0 });
}
