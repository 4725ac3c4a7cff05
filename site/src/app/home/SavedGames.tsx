import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../../platform/texts";
import { Bin } from "./Bin";
import { GameItem } from "./GameItem";
import { finishedCount, followGames, games, isAwaited, isComplete, loadAllGames, PAGE_SIZE, search } from "./gameList";
import type { GameRow } from "./gameRow";
import { PagedList } from "./PagedList";
import { useDeletion } from "./useDeletion";
import "./savedGames.css";

const t = texts("home.savedGames");

export function SavedGames() {
  useLayoutEffect(followGames, []);
  const [query, setQuery] = useState("");
  const [showsFinished, setShowsFinished] = useState(false);
  const deletion = useDeletion(games.value);
  const { rows } = deletion;
  const open = rows.filter((row) => !row.over);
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
  return (
    <>
      {isAwaited.value && <p class="quiet">{t("reading")}</p>}
      {(open.length > 0 || isLong || query) && (
        <section class="stack">
          <div class="saved-heading">
            <h2>{open.length > 0 && !isSearching ? t("resume") : t("yours")}</h2>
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
          {isSearching ? list(found, `found ${query}`) : list(open, "open")}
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
