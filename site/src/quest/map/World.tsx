// One world of the map: its picture, with a marker for each level.

import { useCallback, useId, useState } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { MapLevel, MapWorld, Theme } from "../../engine/generated/quest";
import { refuse } from "../../platform/notices";
import { say, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { Gem } from "../PixelIcon";
import { type Point, surfaceOn } from "../render/surface";
import { levelRoute } from "../routes";
import { timeText } from "../time";
import { drawWorld } from "./worldPicture";

const t = texts("quest.world");

const MARKER_HEIGHT = 44;
/** More gems than this are shown as a number. */
const MAX_GEM_DOTS = 5;

export function World({ theme, world, next }: { theme: Theme; world: MapWorld | undefined; next: string | null }) {
  const [places, setPlaces] = useState<Point[]>([]);
  const [pointedAt, setPointedAt] = useState<string>();
  const heading = useId();
  const draw = useCallback(
    (frame: Frame) => {
      setPlaces(
        drawWorld(
          surfaceOn(frame, (width) => Math.round(width / 205)),
          theme,
          world,
          next,
          MARKER_HEIGHT,
        ),
      );
      return false;
    },
    [theme, world, next],
  );
  const levels = world?.levels ?? [];
  const described = levels.find(({ id }) => id === (pointedAt ?? next)) ?? levels[0];
  const total = (of: (level: MapLevel) => number) => levels.reduce((sum, level) => sum + of(level), 0);
  const count = { n: total(({ taken }) => taken.length), all: total(({ gems }) => gems) };
  return (
    <section class="quest-world" aria-labelledby={world && heading} data-open={world?.open}>
      <Canvas draw={draw} />
      {world && (
        <header>
          <h2 id={heading}>{say(world.name)}</h2>
          <p>
            {!world.open && <Icon name="lock" />}
            <span aria-hidden="true">{world.open ? `${count.n}/${count.all}` : t("gate", { n: world.gate })}</span>
            <span class="visually-hidden">{world.open ? t("gems", count) : t("gateGems", { n: world.gate })}</span>
            <Gem />
          </p>
        </header>
      )}
      <ol>
        {levels.map((level, index) => {
          const place = places[index];
          return (
            place && (
              <li key={level.id} style={{ left: `${place.x}px`, top: `${place.y - MARKER_HEIGHT}px` }}>
                <Marker level={level} isNext={level.id === next} onPoint={() => setPointedAt(level.id)} />
              </li>
            )
          );
        })}
      </ol>
      <p aria-hidden="true">{described && describe(described)}</p>
    </section>
  );
}

function describe({ label, title, secret, locked, taken, gems, best }: MapLevel): string {
  if (locked) return t("locked", { label, title: secret ? t("secret") : title, reason: locked });
  const values = { label, title, n: taken.length, all: gems };
  return best === null ? t("open", values) : t("done", { ...values, time: timeText(best) });
}

function Marker({ level, isNext, onPoint }: { level: MapLevel; isNext: boolean; onPoint: () => void }) {
  const { id, label, locked, gems, taken, done, secret } = level;
  const common = { "aria-label": describe(level), onPointerEnter: onPoint, onFocus: onPoint };
  if (locked) {
    return (
      <button type="button" class="quest-marker" onClick={() => refuse(say(locked))} {...common}>
        {secret ? "?" : <Icon name="lock" />}
      </button>
    );
  }
  return (
    <a
      class="button quest-marker"
      href={levelRoute(id)}
      data-done={done}
      aria-current={isNext ? "step" : undefined}
      {...common}
    >
      {label}{" "}
      <small>
        {gems > MAX_GEM_DOTS
          ? `${taken.length}/${gems}`
          : Array.from({ length: gems }, (_, number) => <i key={number} data-taken={taken.includes(number)} />)}
      </small>
      {done && <Icon name="check" />}
    </a>
  );
}
