import { tableGame } from "../boards/catalogue";
import { MAX_BOT } from "../engine/generated/constants";
import { texts, translate } from "../platform/texts";
import { BOARD, BOARD_API, type Entry, GAME_API } from "./api";

const t = texts("workshop.api");

export function Reference({ game }: { game: string }) {
  const [own, info] = [BOARD_API[game], tableGame(game)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="card reference" aria-label={t("title")} tabIndex={0}>
      <h2>{t("title")}</h2>
      <p>{t("intro")}</p>
      <Entries entries={GAME_API} />
      {own && (
        <>
          <h2 translate={false}>{info?.title}</h2>
          <p>
            {translate(own.moves)} <a href={`#/rules/${game}`}>{t("rules")}</a>
          </p>
          <code translate={false}>{BOARD}</code>
          <Entries entries={own.board} />
        </>
      )}
      <h2>{t("limitsTitle")}</h2>
      <p>{t("limits", { seconds: MAX_BOT.seconds, megabytes: MAX_BOT.megabytes })}</p>
      <p>{t("keys")}</p>
    </section>
  );
}

function Entries({ entries }: { entries: readonly Entry[] }) {
  return (
    <dl>
      {entries.map(([code, meaning]) => (
        <div key={code}>
          <dt>
            <code translate={false}>{code}</code>
          </dt>
          <dd>{translate(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}
