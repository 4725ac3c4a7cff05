// One world of the map: its picture, with a marker for each level.

import { useCallback, useId, useState } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { MapLevel, MapWorld, Theme } from "../../engine/generated/quest";
import { say, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { Gem } from "../PixelIcon";
import { type Point, surfaceOn } from "../render/surface";
import { worldRunRoute } from "../routes";
import { timeText } from "../time";
import { bestWorldRuns, worldRunKey } from "../trials/storedWorldRuns";
import { describe, LevelRow, Marker } from "./Marker";
import { drawWorld } from "./worldPicture";

const t = texts("quest.world");

const MARKER_HEIGHT = 44;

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
  const total = (of: (level: MapLevel) => number) =>
    [...levels, ...(world?.remixes ?? [])].reduce((sum, level) => sum + of(level), 0);
  const count = { n: total(({ taken }) => taken.length), all: total(({ gems }) => gems) };
  return (
    <section class="quest-world" aria-labelledby={world && heading} data-open={world?.open}>
      {/* Only a new canvas is drawn while out of sight, and the keyboard needs the markers there too. */}
      <Canvas key={levels.length} draw={draw} />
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
      {levels[0]?.done &&
        world?.remixes.map((level) => (
          <LevelRow key={level.id} level={level} isNext={level.id === next} kind={t("remix")} />
        ))}
      {world && !world.run_locked && <WorldRunRow theme={theme} />}
    </section>
  );
}

function WorldRunRow({ theme }: { theme: Theme }) {
  const best = bestWorldRuns.rows.value.get(worldRunKey(theme));
  return (
    <a class="button quest-way" href={worldRunRoute(theme)}>
      <span class="quest-marker">
        <Icon name="clock" />
      </span>
      <span class="grow">
        <b>{t("run")}</b> <small>{t("runHelp")}</small>
      </span>{" "}
      {best !== undefined && <span>{timeText(best)}</span>}
    </a>
  );
}
