import { Swatch } from "../boards/kit/Swatch";
import { SEATS } from "../boards/kit/seats";
import { loading } from "../engine";
import { texts } from "../platform/texts";

const t = texts("game.starting");

/** Stands in for the board while Python starts. It fades in late, so that a quick start never shows it. */
export function Starting() {
  if (loading.value.phase === "ready" || loading.value.phase === "failed") return null;
  return (
    <div class="starting">
      <div>
        {SEATS.slice(0, 4).map((look) => (
          <Swatch key={look.colour} look={look} />
        ))}
      </div>
      <p class="quiet">{t("once")}</p>
    </div>
  );
}
