import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../platform/texts";
import { Icon } from "./Icon";

const t = texts("ui.page");

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · pygames` : "pygames";
  }, [title]);
}

export function HomeLink() {
  return (
    <a class="button ghost square" href="#/" aria-label={t("home")} title={t("home")}>
      <Icon name="home" />
    </a>
  );
}

/** A screen that is one column of reading or form. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="page stack" tabIndex={-1}>
      <header class="bar">
        <HomeLink />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
