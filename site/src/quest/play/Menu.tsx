import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../../platform/texts";
import { Panel } from "../../ui/Dialog";
import { report } from "../../ui/report";
import { editChoice } from "../myLevels/playing";
import { EDITOR, MAP, MY_LEVELS } from "../routes";
import type { LevelChoice } from "./levelChoice";

const t = texts("quest.menu");

/** A panel over the game. Its first button gets the focus, for keyboards and gamepads. */
export function Menu({ title, children }: { title: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => menu.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }), []);
  return (
    <div class="quest-menu" ref={menu}>
      <Panel title={title}>{children}</Panel>
    </div>
  );
}

export function ExitButtons({ choice, primary = false }: { choice?: LevelChoice; primary?: boolean }) {
  const inEditor = choice?.from === "editor";
  const exit = choice?.trial?.exit?.();
  if (exit) {
    return (
      <a class={primary ? "button primary" : "button"} href={exit.href}>
        {exit.label}
      </a>
    );
  }
  return (
    <>
      <a class={primary ? "button primary" : "button"} href={inEditor ? EDITOR : choice?.kept ? MY_LEVELS : MAP}>
        {t(inEditor ? "back" : choice?.kept ? "list" : "map")}
      </a>
      {choice?.from === "link" && (
        <button type="button" onClick={() => editChoice(choice).catch(report)}>
          {t("edit")}
        </button>
      )}
    </>
  );
}
