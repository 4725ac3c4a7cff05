import { useState } from "preact/hooks";
import { TABLE_GAMES } from "../../boards/catalogue";
import type { GameInfo } from "../../boards/kit/board";
import { ratings, ratingText } from "../../game/ratings";
import { turnCount } from "../../game/storedSlowGames";
import { texts, translate } from "../../platform/texts";
import { quest } from "../../quest/info";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { Inbox } from "./Inbox";
import { InstallHint } from "./InstallHint";
import { OpenDialog } from "./OpenDialog";
import { isReturning } from "./returning";
import { SavedGames } from "./SavedGames";
import { Today } from "./Today";
import "./home.css";

const t = texts("home.page");

export function Home() {
  const [opening, setOpening] = useState(false);
  const returning = isReturning.value;
  useTitle(turnCount.value > 0 ? t("turns", { n: turnCount.value }) : "");
  return (
    <main class="home stack" tabIndex={-1}>
      <header>
        <div class="bar">
          <h1>
            py<span>games</span>
          </h1>
          {returning && (
            <a class="button ghost square" href="#/progress" aria-label={t("progress")} title={t("progress")}>
              <Icon name="chart" />
            </a>
          )}
          <a class="button ghost square" href="#/settings" aria-label={t("settings")} title={t("settings")}>
            <Icon name="sliders" />
          </a>
        </div>
        {!returning && <p class="quiet">{t("tagline")}</p>}
      </header>
      <Inbox />
      <SavedGames beside={returning && <Today />}>
        <GameCards />
        {!returning && <Today />}
        <Friends />
      </SavedGames>
      <InstallHint />
      <footer class="stack">
        <a class="button" href="#/bots">
          <Icon name="bot" />
          {t("workshop")}
        </a>
        <button type="button" onClick={() => setOpening(true)}>
          <Icon name="open" />
          {t("open")}
        </button>
        <small class="quiet">{t("credit")}</small>
        <a class="button ghost" href="#/about">
          {t("about")}
        </a>
      </footer>
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
    </main>
  );
}

function GameCards() {
  return (
    <ul class="game-cards" aria-label={t("games")}>
      {TABLE_GAMES.map((game) => (
        <GameCard
          key={game.id}
          game={game}
          href={`#/new/${game.id}`}
          players={t("players", { low: game.fewest, high: game.seats.length })}
        />
      ))}
      <GameCard game={quest} href="#/quest" players={t("alone")} />
    </ul>
  );
}

function Friends() {
  return (
    <section class="card friends" aria-label={t("friend")}>
      <h2>
        <Icon name="globe" />
        {t("friend")}
      </h2>
      <p class="quiet">{t("friendHow")}</p>
      <div class="row">
        {TABLE_GAMES.map((game) => (
          <a
            key={game.id}
            class="button grow"
            href={`#/new/${game.id}/friend`}
            aria-label={t("friendAt", { game: game.title })}
          >
            {game.title}
          </a>
        ))}
      </div>
    </section>
  );
}

function GameCard({ game, href, players }: { game: GameInfo; href: string; players: string }) {
  const rating = ratings.value[game.id];
  return (
    <li class="game-card">
      <div class="preview">{game.Preview && <game.Preview />}</div>
      <h2>
        <a href={href}>{game.title}</a>
      </h2>
      <p>{translate(game.blurb)}</p>
      <small class="quiet">
        <span>{rating?.rated ? t("rating", { rating: ratingText(rating) }) : players}</span>{" "}
        <span>{translate(game.length)}</span>
      </small>
    </li>
  );
}
