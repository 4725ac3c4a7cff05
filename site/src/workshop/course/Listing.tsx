import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import "../editor/codeEditor.css";

/** Python in the editor's colours. The lines that `before` lacks are marked. */
export function Listing({ label, code, before }: { label: string; code: string; before?: string }) {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    code.trimEnd(),
    pythonLanguage.parser.parse(code.trimEnd()),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push(classes ? <span class={classes}>{text}</span> : text),
    () => lines.push([]),
  );
  const [plain, old] = [code.split("\n"), new Set(before?.split("\n"))];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="code-editor listing" aria-label={label} tabIndex={0}>
      <pre>
        <code>
          {lines.map((line, index) => {
            const Line = before && index > 0 && !old.has(plain[index] ?? "") ? "ins" : "span";
            return (
              <Line key={index}>
                {line}
                {"\n"}
              </Line>
            );
          })}
        </code>
      </pre>
    </section>
  );
}
