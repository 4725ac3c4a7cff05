import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Mark, markField, showMark } from "./mark";
import { pythonEditing } from "./pythonEditing";
import "./codeEditor.css";

interface Props {
  label: string;
  code: string;
  /** Each new one is scrolled to. */
  mark?: Mark;
  onChange: (code: string) => void;
  onRun: () => void;
}

export function CodeEditor(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  /** What the editor holds. Any other code has come from outside. */
  const held = useRef(props.code);

  useLayoutEffect(() => {
    const run = () => {
      latest.current.onRun();
      return true;
    };
    const extensions = [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Mod-s", run: () => true },
      ]), // each change is stored already
      pythonEditing(),
      markField,
      EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((each) => each.isUserEvent("outside"))) return;
        held.current = state.doc.toString();
        latest.current.onChange(held.current);
      }),
    ];
    const state = EditorState.create({ doc: held.current, extensions });
    const created = new EditorView({ state, parent: box.current ?? undefined });
    view.current = created;
    return () => created.destroy();
  }, [props.label]);

  useLayoutEffect(() => {
    if (props.code === held.current) return;
    held.current = props.code;
    const changes = { from: 0, to: view.current?.state.doc.length, insert: props.code };
    view.current?.dispatch({ changes, userEvent: "outside", filter: false });
  }, [props.code]);

  useLayoutEffect(() => void (view.current && showMark(view.current, props.mark)), [props.mark]);

  return <div class="code-editor" translate={false} ref={box} />;
}
