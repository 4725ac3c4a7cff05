// The line on which a bot failed, with the reason under it.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface Mark {
  /** From 1. */
  line: number;
  text: string;
  /** Whether the player has asked to go there. */
  focus?: boolean;
}

const setMark = StateEffect.define<DecorationSet>();

export const markField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export function showMark(view: EditorView, mark: Mark | undefined): void {
  const { doc } = view.state;
  if (!mark) {
    view.dispatch({ effects: setMark.of(Decoration.none) });
    return;
  }
  const line = doc.line(Math.max(1, Math.min(mark.line, doc.lines)));
  const decorations = Decoration.set([
    Decoration.line({ class: "fault-line" }).range(line.from),
    Decoration.widget({ widget: new Reason(mark.text), block: true, side: 1 }).range(line.to),
  ]);
  view.dispatch({ effects: setMark.of(decorations) });
  // Unless asked, only the editor scrolls: on a phone the page is showing the game.
  view.scrollDOM.scrollTop = view.lineBlockAt(line.from).top - view.scrollDOM.clientHeight / 3;
  if (!mark.focus) return;
  view.dispatch({ selection: { anchor: line.to }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
  view.focus();
}

class Reason extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "fault-reason", textContent: this.text });
  }
}
