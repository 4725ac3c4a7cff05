import { useEffect, useState } from "preact/hooks";
import { tableGame } from "../../boards/catalogue";
import { GAMES, type SavedGame, savedGames } from "../../game/saves";
import { type KeptTable, keptTables, type Summary, summaryOf, TABLES } from "../../game/storedTables";
import { notify } from "../../platform/notices";
import { changed, remove, swap } from "../../platform/storage";
import { language, say, texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";

const t = texts("home.savedGames");

interface Listed {
  /** In the storage. */
  key: string;
  stored: SavedGame | KeptTable;
  href: string;
  online: boolean;
  over: boolean;
  /** Whatever is stored has to be listed, even without the picture that is kept beside its save. */
  summary?: Summary;
}

async function everyGame(): Promise<Listed[]> {
  const local = [...(await savedGames())].map(([key, stored]) => ({
    key: GAMES + key,
    stored,
    href: `#/play/${key}`,
    online: false,
    over: Boolean(stored.scene?.over),
    summary: stored.scene && summaryOf(stored.scene),
  }));
  const online = [...(await keptTables())]
    .filter(([, stored]) => stored.listed)
    .map(([key, stored]) => ({
      key: TABLES + key,
      stored,
      href: stored.link,
      online: true,
      over: false,
      summary: stored.summary,
    }));
  return [...local, ...online].sort((a, b) => b.stored.changed - a.stored.changed);
}

export function SavedGames() {
  const [games, setGames] = useState<Listed[]>([]);
  const change = changed.value;
  useEffect(() => {
    void everyGame().then(setGames);
  }, [change]);
  const finished = games.filter((game) => game.over);
  const open = games.filter((game) => !game.over);
  return (
    <>
      {open.length > 0 && (
        <section class="stack">
          <h2>{t("resume")}</h2>
          <List games={open} />
        </section>
      )}
      {finished.length > 0 && (
        <details>
          <summary>{t("finished", { n: finished.length })}</summary>
          <List games={finished} />
        </details>
      )}
    </>
  );
}

function List({ games }: { games: Listed[] }) {
  const discard = async ({ key, stored }: Listed) => {
    await remove(key);
    notify(t("removed"), { label: t("restore"), run: () => swap(key, (found) => !found, stored) });
  };
  const date = new Intl.DateTimeFormat(language.value, { month: "short", day: "numeric" });
  return (
    <ul class="saved">
      {games.map((game) => {
        const { summary } = game;
        const title = summary ? `${tableGame(summary.game)?.title}: ${summary.players.join(", ")}` : t("saved");
        return (
          <li key={game.key}>
            <a href={game.href}>
              <b>{title}</b>{" "}
              {summary && (
                <small class="quiet">
                  {[
                    ...(game.online ? [t("online")] : []),
                    say(summary.status, summary.players),
                    t("moves", { n: summary.moves }),
                    date.format(game.stored.changed),
                  ].join(" · ")}
                </small>
              )}
            </a>
            <IconButton icon="bin" label={t("remove", { game: title })} onClick={() => discard(game)} />
          </li>
        );
      })}
    </ul>
  );
}
