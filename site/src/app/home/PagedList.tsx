import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../../platform/texts";
import { PAGE_SIZE } from "./gameList";

const t = texts("home.pagedList");

const MORE = 4 * PAGE_SIZE;

interface Props<Item> {
  items: readonly Item[];
  /** Awaited before more are shown. */
  onMore?: () => Promise<void>;
  /** An `<li>`. */
  children: (item: Item) => ComponentChildren;
}

/** The first page of a list, and a button for more. */
export function PagedList<Item>({ items, onMore, children }: Props<Item>) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const list = useRef<HTMLUListElement>(null);
  // The keyboard goes on with the first new item.
  useLayoutEffect(() => {
    if (shown === PAGE_SIZE) return;
    list.current?.children[shown - MORE]?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }, [shown]);
  const showMore = async () => {
    await onMore?.();
    setShown(shown + MORE);
  };
  if (items.length === 0) return null;
  return (
    <>
      <ul class="saved" ref={list}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <button type="button" class="saved-more" onClick={showMore}>
          {t("more")}
        </button>
      )}
    </>
  );
}
