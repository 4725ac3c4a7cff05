// A level's words, world and size.

import { QUEST_WORLD_NAMES } from "../../engine/generated/constants";
import type { Drawing, Palette, Theme } from "../../engine/generated/quest";
import { go } from "../../platform/router";
import { say, texts } from "../../platform/texts";
import { clamp } from "../art/pixels";
import { newLevelId } from "../myLevels/storedLevels";
import { editorRoute } from "../routes";
import { edit } from "./draft";
import { resized, sizeOf } from "./drawing";

const t = texts("quest.levelForm");

export function LevelForm({ drawing, palette }: { drawing: Drawing; palette: Palette }) {
  const { columns, rows } = sizeOf(drawing);
  // What is typed here stands for every language: a translation that no longer fits would be worse than none.
  const words = (name: "title" | "hint", most: number) => (
    <label>
      {t(name)}
      <input
        type="text"
        maxLength={most}
        value={drawing[name]}
        onInput={({ currentTarget: { value } }) => edit((now) => ({ ...now, [name]: value, [`${name}_de`]: "" }), name)}
      />
    </label>
  );
  const count = (
    name: "columns" | "rows" | "timer",
    value: number,
    most: number,
    change: (now: Drawing, n: number) => Drawing,
  ) => (
    <label>
      {t(name)}
      <input
        type="number"
        min={1}
        max={most}
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = String(value);
        }}
        onChange={({ currentTarget: input }) => {
          const wanted = clamp(Math.round(input.valueAsNumber || value), 1, most);
          input.value = String(wanted);
          edit((now) => change(now, wanted));
        }}
      />
    </label>
  );
  return (
    <div class="quest-form stack">
      {words("title", palette.max_title)}
      {words("hint", palette.max_hint)}
      <label>
        {t("world")}
        <select
          value={drawing.theme}
          onChange={({ currentTarget: { value } }) => edit((now) => ({ ...now, theme: value as Theme }))}
        >
          {Object.entries(QUEST_WORLD_NAMES).map(([theme, name]) => (
            <option key={theme} value={theme}>
              {say(name)}
            </option>
          ))}
        </select>
      </label>
      <div class="row">
        {count("columns", columns, palette.max_columns, (now, n) => resized(now, n, sizeOf(now).rows))}
        {count("rows", rows, palette.max_rows, (now, n) => resized(now, sizeOf(now).columns, n))}
        {count("timer", drawing.timer, palette.max_timer, (now, timer) => ({ ...now, timer }))}
      </div>
      <small class="quiet">{t("grows")}</small>
      <button type="button" onClick={() => go(editorRoute(newLevelId()))}>
        {t("clear")}
      </button>
    </div>
  );
}
