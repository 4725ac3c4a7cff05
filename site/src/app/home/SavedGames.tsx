import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../../platform/texts";
import { Bin } from "./Bin";
import { GameItem } from "./GameItem";
import {
  finishedCount,
  followGames,
  games,
  isAwaited,
  isComplete,
  isSettled,
  LATEST,
  loadAllGames,
  PAGE_SIZE,
  search,
} from "./gameList";
import type { GameRow } from "./gameRow";
import { PagedList } from "./PagedList";
import { isReturning } from "./returning";
import { useDeletion } from "./useDeletion";
import "./savedGames.css";

const t = texts("home.savedGames");

interface Props {
  /** Stands beside the latest games. */
  beside: ComponentChildren;
  /** Stands between them and the rest. */
  children: ComponentChildren;
}

/** For somebody who comes back, nothing shows before the latest games do, so that nothing moves under a finger. */
export function SavedGames({ beside, children }: Props) {
  useLayoutEffect(followGames, []);
  const [query, setQuery] = useState("");
  const [showsFinished, setShowsFinished] = useState(false);
  const deletion = useDeletion(games.value);
  const { rows } = deletion;
  const open = rows.filter((row) => !row.over);
  const older = open.slice(LATEST);
  const finished = rows.filter((row) => row.over);
  const isLong = open.length + Math.max(finished.length, finishedCount.value) > PAGE_SIZE;
  const isSearching = query.trim() !== "";
  const found = search(rows, query);
  const list = (items: readonly GameRow[], name: string) => (
    <PagedList key={name} items={items} onMore={loadAllGames}>
      {(row) => <GameItem key={row.key} row={row} deletion={deletion} />}
    </PagedList>
  );
  const foundCount = found.filter((row) => !deletion.isDeleted(row)).length;
  if (isReturning.value && !isSettled.value) return null;
  return (
    <>
      <div class="leading">
        {open.length > 0 && (
          <section class="stack">
            <h2>{t("resume")}</h2>
            {list(open.slice(0, LATEST), "latest")}
          </section>
        )}
        {beside}
      </div>
      {children}
      {isAwaited.value && <p class="quiet">{t("reading")}</p>}
      {(older.length > 0 || isLong || query) && (
        <section class="stack">
          <div class="saved-heading">
            <h2>{older.length > 0 && !isSearching ? t("older") : t("yours")}</h2>
            {(isLong || query) && (
              <input
                type="search"
                aria-label={t("search")}
                placeholder={t("searchHint")}
                value={query}
                onFocus={loadAllGames}
                onInput={(event) => setQuery(event.currentTarget.value)}
              />
            )}
          </div>
          <p class={isSearching ? "quiet" : "visually-hidden"} aria-live="polite">
            {isSearching && (isComplete.value ? t("found", { n: foundCount }) : t("reading"))}
          </p>
          {isSearching ? list(found, `found ${query}`) : list(older, "older")}
        </section>
      )}
      {!isSearching && (finished.length > 0 || finishedCount.value > 0) && (
        <details
          class="saved-group"
          open={showsFinished}
          onToggle={(event) => {
            setShowsFinished(event.currentTarget.open);
            void loadAllGames();
          }}
        >
          <summary>{t("finished", { n: finishedCount.value })}</summary>
          {isComplete.value ? list(finished, "finished") : <p class="quiet">{t("reading")}</p>}
        </details>
      )}
      {!isSearching && <Bin />}
      {deletion.question}
    </>
  );
}
