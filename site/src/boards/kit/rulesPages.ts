import type { Lazy } from "../../ui/lazy";

const PAGES = import.meta.glob<{ default: string }>("../../../../docs/rules/*/*.md");

/** A game's page of docs/rules, by language. */
export function rulesPages(game: string): Record<string, Lazy<string>> {
  const pages = Object.entries(PAGES).filter(([path]) => path.endsWith(`/${game}.md`));
  return Object.fromEntries(pages.map(([path, load]) => [path.split("/").at(-2), load]));
}
