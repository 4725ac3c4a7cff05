import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { chooseTool, type EditorTool, showsWiring, tool } from "./editorState";

const t = texts("quest.tools");

/** Line icons like those of `Icon`, which are in the page's first load. */
const PATHS = {
  fill: "M9 3l9 9-7 7-8-8 7-7M3.5 12H18M20.5 16c2 3 1.5 5 0 5s-2-2 0-5",
  select: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  jump: "M3 20C5 1 16 1 19 19M15 16l4 4 3-5",
  play: "M8 3l10 6-10 6zM8 15v6M4 21h8",
  wiring: "M3 18a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0M5.5 15.5C5.5 8 9 7 15 7M15 3h6v10h-6z",
};

const TOOLS: readonly EditorTool[] = ["pencil", "box", "fill", "select", "hand", "jump", "play"];

export function Tools() {
  const toggleWiring = () => {
    showsWiring.value = !showsWiring.value;
  };
  return (
    <div class="quest-tools">
      {TOOLS.map((name) => (
        <Tool key={name} name={name} pressed={tool.value === name} onClick={() => chooseTool(name)} />
      ))}
      <Tool name="wiring" pressed={showsWiring.value} onClick={toggleWiring} />
    </div>
  );
}

function Tool({ name, pressed, onClick }: { name: EditorTool | "wiring"; pressed: boolean; onClick: () => void }) {
  return (
    <button
      type="button"
      class={name === "wiring" ? "square ghost" : "square"}
      aria-label={t(name)}
      title={t(name)}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {name === "pencil" || name === "box" || name === "hand" ? (
        <Icon name={name === "hand" ? "move" : name} />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PATHS[name]} />
        </svg>
      )}
    </button>
  );
}
