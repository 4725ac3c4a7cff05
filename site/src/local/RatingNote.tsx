import type { Result } from "../engine/generated/local";
import { changeText, ratings, ratingText } from "../game/ratings";
import { texts } from "../platform/texts";

const t = texts("game.ratings");

/** What a game against a bot did to the player's rating. */
export function RatingNote({ game, result }: { game: string; result: Result }) {
  const rating = ratings.value[game];
  const change = rating && changeText(rating, result.game);
  if (!change) return result.rated ? null : <small class="quiet">{t("unrated")}</small>;
  return (
    <a class="rating-note" href="#/progress">
      {t("now", { rating: ratingText(rating) })} <b>{change}</b>
    </a>
  );
}
