import { useLayoutEffect } from "preact/hooks";
import type { TableGame } from "../../boards/kit/board";
import { BOT_LEVELS } from "../../engine/generated/constants";
import { botRatings, ratings, ratingText } from "../../game/ratings";
import { tallies } from "../../game/results";
import { forward } from "../../platform/router";
import { texts, translate } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { choicesFor } from "./choices";
import { SetupForm } from "./SetupForm";
import "./setup.css";

const t = texts("setup.page");

export function Setup({ game, withFriend }: { game: TableGame; withFriend: boolean }) {
  // The home page's way to a friend only presets the choice, so that Back from the rules does not make it again.
  useLayoutEffect(() => {
    if (!withFriend) return;
    const choices = choicesFor(game);
    choices.value = { ...choices.value, opponent: "friend", seats: {} };
    forward(`#/new/${game.id}`);
  }, [withFriend]);
  return (
    <Page title={game.title}>
      <div class="setup-intro">
        <div class="preview">{game.Preview && <game.Preview />}</div>
        <p>{translate(game.blurb)}</p>
      </div>
      <div class="row">
        {game.tutorial && (
          <a class="button grow" href={`#/learn/${game.id}`}>
            <Icon name="learn" />
            {t("learn")}
          </a>
        )}
        {game.rules && (
          <a class="button grow" href={`#/rules/${game.id}`}>
            <Icon name="book" />
            {t("rules")}
          </a>
        )}
      </div>
      <SetupForm game={game} />
      <Results game={game} />
    </Page>
  );
}

function Results({ game }: { game: TableGame }) {
  const tally = tallies.value[game.id];
  if (!tally) return null;
  const [rating, bots] = [ratings.value[game.id], botRatings(game.id)];
  return (
    <section class="card stack">
      <div class="heading">
        <h2>{t("results")}</h2>
        {rating?.rated ? (
          <a class="own-rating" href="#/progress">
            {t("yourRating", { rating: ratingText(rating) })}
          </a>
        ) : null}
      </div>
      <table class="results">
        <thead>
          <tr>
            <th scope="row">{t("level")}</th>
            {BOT_LEVELS.map((level) => (
              <th key={level} scope="col">
                {level}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bots.length > 0 && (
            <tr class="quiet">
              <th scope="row">{t("rating")}</th>
              {bots.map((value, level) => (
                <td key={level}>
                  <small>{value}</small>
                </td>
              ))}
            </tr>
          )}
          {(["won", "drawn", "lost"] as const).map((score, index) => (
            <tr key={score}>
              <th scope="row">{t(score)}</th>
              {tally.levels.map((counts, level) => (
                <td key={level}>{counts[index] || "·"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t("suggested", { n: tally.suggested })}</p>
    </section>
  );
}
