import { TABLE_GAMES } from "../../boards/catalogue";
import { botRatings, ratings, ratingText } from "../../game/ratings";
import { texts } from "../../platform/texts";
import { Page } from "../../ui/Page";
import { RatingGraph } from "./RatingGraph";
import "./progress.css";

const t = texts("progress.page");

export default function Progress() {
  const rated = TABLE_GAMES.filter(({ id }) => botRatings(id).length > 0);
  return (
    <Page title={t("title")}>
      {rated.map(({ id, title }) => (
        <section key={id} class="card stack" aria-label={title}>
          <h2 translate={false}>{title}</h2>
          <Rating kind="games" subject={id} href={`#/new/${id}`} />
          <Rating kind="puzzles" subject={`puzzles-${id}`} href={`#/puzzles/${id}`} />
        </section>
      ))}
      <small class="quiet">{t("how")}</small>
    </Page>
  );
}

function Rating({ kind, subject, href }: { kind: "games" | "puzzles"; subject: string; href: string }) {
  const stored = ratings.value[subject];
  const rating = stored?.rated ? stored : undefined;
  return (
    <div class="rating">
      <div>
        <h3>
          {t(kind)} {rating && <b>{ratingText(rating)}</b>}
        </h3>
        <small class="quiet">
          {rating ? t(`${kind}Count`, { n: rating.rated, best: String(rating.best) }) : t("none")}
        </small>
      </div>
      <a class="button" href={href}>
        {t(`${kind}Go`)}
      </a>
      {rating && <RatingGraph points={rating.graph} bots={botRatings(subject)} />}
    </div>
  );
}
