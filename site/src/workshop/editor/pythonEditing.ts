// How CodeMirror behaves here. codeEditor.css has its colours.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { MAX_BOT } from "../../engine/generated/constants";
import { refuse } from "../../platform/notices";
import { texts, translate } from "../../platform/texts";
import { GAME_API } from "../api";

const t = texts("workshop.editor");

export function pythonEditing(): Extension {
  // Enter always starts a new line, so that typing a program out gives that program. Tab takes a completion.
  const completing = [...completionKeymap.filter(({ key }) => key !== "Enter"), { key: "Tab", run: acceptCompletion }];
  return [
    python(),
    pythonLanguage.data.of({ autocomplete: completeGame }),
    indentUnit.of("    "),
    lineNumbers(),
    EditorView.lineWrapping,
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ defaultKeymap: false, icons: false }),
    keymap.of([
      ...completing,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.clipboardInputFilter.of(plainSpaces),
    EditorView.inputHandler.of(straightQuotes),
    // A file that is dropped opens as a bot of its own.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorState.changeFilter.of(({ newDoc, startState }) => {
      const fits = newDoc.length <= Math.max(MAX_BOT.code, startState.doc.length);
      if (!fits) refuse(t("tooLong", { n: MAX_BOT.code }));
      return fits;
    }),
    EditorState.phrases.of({
      Find: t("find"),
      Replace: t("replace"),
      next: t("next"),
      previous: t("previous"),
      all: t("all"),
      "match case": t("matchCase"),
      "by word": t("byWord"),
      replace: t("replace"),
      "replace all": t("replaceAll"),
      close: t("close"),
      Completions: t("completions"),
    }),
  ];
}

function completeGame(context: CompletionContext) {
  const typed = context.matchBefore(/\bgame\.\w*/);
  if (!typed) return null;
  const options = GAME_API.filter(([code]) => code.startsWith("game.")).map(([code, meaning]) => ({
    label: code.slice("game.".length).replace(/\(\w+\)/, ""),
    info: translate(meaning),
    boost: 99,
  }));
  return { from: typed.from + "game.".length, options, validFor: /^\w*$/ };
}

/** Web pages and chats indent code with spaces that Python does not take. */
function plainSpaces(text: string): string {
  return text.replace(/[\u200b\ufeff]/g, "").replace(/[\u00a0\u2002-\u200a\u202f]/g, " ");
}

/** A phone's keyboard makes quotes curly as they are typed. */
function straightQuotes(view: EditorView, from: number, to: number, text: string): boolean {
  const insert = /^[“”„]$/.test(text) ? '"' : /^[‘’‚]$/.test(text) ? "'" : undefined;
  if (insert)
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 }, userEvent: "input.type" });
  return Boolean(insert);
}
