import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import type { FoxView, LevelLayout } from "../../src/engine/generated/quest";
import { Camera, type Insets } from "../../src/quest/render/camera";
import { decorativeLayout } from "../../src/quest/render/decorativeLayout";
import { framingOf } from "../../src/quest/render/framing";
import { TileMap } from "../../src/quest/render/tileMap";
import { PYTHON } from "../python";

const PATHS = `
import json
from pygames import quest
from pygames.quest.frame import fox_view
from pygames.quest.layout import layout_of
def path(level):
    runs = [quest.start(level)]
    for keys in quest.solution(level):
        runs.append(runs[-1].step(keys))
    return {"layout": layout_of(runs[0].level), "foxes": [fox_view(run) for run in runs]}
print(json.dumps({level: path(level) for level in quest.levels()}))
`;
const LEVELS: Record<string, { layout: LevelLayout; foxes: FoxView[] }> = JSON.parse(
  execFileSync(PYTHON, ["-c", PATHS], { env: { ...process.env, PYTHONPATH: ".." }, maxBuffer: 1e8 }).toString(),
);

const NONE = { left: 0, right: 0, top: 0, bottom: 0 };
/** The game's box in CSS pixels, the pixel ratio, and what lies over it while a hint shows. */
const SCREENS: [string, number, number, number, Insets][] = [
  ["375x553", 375, 376, 2, { ...NONE, top: 140 }],
  ["390x664", 390, 451, 3, { ...NONE, top: 140 }],
  ["844x390", 844, 390, 3, { ...NONE, top: 112, left: 176, right: 184 }],
  ["844x390 with a notch", 844, 390, 3, { ...NONE, top: 52, left: 203, right: 211 }],
  ["568x320", 568, 320, 2, { ...NONE, top: 112, left: 150, right: 156 }],
  ["1280x800", 1280, 800, 1, { ...NONE, top: 100, bottom: 52 }],
];

function viewOf(layout: LevelLayout, width: number, height: number, ratio: number) {
  const size = framingOf(layout).zoom(width * ratio, height * ratio) / ratio;
  return { width: width / size, height: height / size, size };
}

test.each(SCREENS)("along every level's solution the whole fox is in view and uncovered at %s", (_, ...screen) => {
  const [width, height, ratio, insets] = screen;
  const covered = Object.entries(LEVELS).filter(([, { layout, foxes }]) => {
    const view = viewOf(layout, width, height, ratio);
    const camera = new Camera(new TileMap(layout, []));
    return foxes.some((fox) => {
      const corner = camera.follow(view, insets, fox, fox, 1);
      const [x, top] = [fox.x - corner.x, fox.y - (fox.flipped ? 0 : 14) - corner.y];
      const room = [
        (x - 7) * view.size - insets.left,
        width - insets.right - (x + 7) * view.size,
        top * view.size - insets.top,
        height - insets.bottom - (top + 14) * view.size,
      ];
      return Math.min(...room) < -0.01;
    });
  });
  expect(Object.keys(LEVELS).length).toBeGreaterThanOrEqual(28);
  expect(covered.map(([id]) => id)).toEqual([]);
});

test.each(SCREENS)("the view never jumps along a solution at %s", (_, width, height, ratio, insets) => {
  for (const [id, { layout, foxes }] of Object.entries(LEVELS)) {
    const view = viewOf(layout, width, height, ratio);
    const camera = new Camera(new TileMap(layout, []));
    const corners = foxes.map((fox) => camera.follow(view, insets, fox, fox, 1));
    const steps = corners.slice(1).map(({ x, y }, tick) => Math.hypot(x - corners[tick].x, y - corners[tick].y));
    expect(Math.max(...steps), id).toBeLessThan(20);
  }
});

test("the view does not follow a fall out of the level", () => {
  const { layout, foxes } = LEVELS["first-steps"];
  const [camera, view] = [new Camera(new TileMap(layout, [])), viewOf(layout, 844, 390, 3)];
  const fallen = { ...foxes[0], pose: "fall" as const, y: layout.rows * 8 + 100 };
  expect(camera.follow(view, NONE, fallen, fallen, 1).y + view.height).toBeLessThanOrEqual(layout.rows * 8 + 8.01);
});

/** What an upright phone shows every tenth of a second along a solution, with every hidden room open. */
function onPhone({ layout, foxes }: (typeof LEVELS)[string]) {
  const tiles = new TileMap(layout, [...layout.hidden_rooms.keys()]);
  const [camera, view] = [new Camera(tiles), viewOf(layout, 390, 451, 3)];
  const moments = foxes.filter((_, tick) => tick % 6 === 0);
  const corners = moments.map((fox) => camera.follow(view, { ...NONE, top: 52 }, fox, fox, 6));
  return { tiles, view, moments, corners };
}

test("on an upright phone, less than three fifths of the picture is rock, and in Tick Tock less than half", () => {
  for (const [id, level] of Object.entries(LEVELS)) {
    const { tiles, view, corners } = onPhone(level);
    let [rock, all] = [0, 0];
    for (const corner of corners) {
      for (let y = 4; y < view.height; y += 24) {
        for (let x = 4; x < view.width; x += 24, all++)
          rock += Number(tiles.isWall((corner.x + x) >> 3, (corner.y + y) >> 3));
      }
    }
    expect.soft(rock / all, id).toBeLessThan(id === "tick-tock" ? 0.5 : 0.6);
  }
});

test("on an upright phone, where the fox will land is in view before it jumps", () => {
  const inAir = ({ pose }: FoxView) => pose === "jump" || pose === "fall";
  for (const [id, level] of Object.entries(LEVELS)) {
    const { view, moments, corners } = onPhone(level);
    const blind = moments.filter((fox, at) => {
      // The view follows a longer flight, or a deeper fall.
      const landing = !inAir(fox) && moments.slice(at + 1, at + 9).find((later) => !inAir(later));
      if (!landing || Math.abs(landing.y - fox.y) > 11 * 8) return false;
      const [x, y] = [landing.x - corners[at].x, landing.y - corners[at].y];
      return x < 0 || x > view.width || y < 0 || y > view.height;
    });
    expect.soft(blind, id).toEqual([]);
  }
});

test("a user's tunnel is seen from closer", () => {
  const walls = ["#".repeat(80), ...Array<string>(5).fill(`#${".".repeat(78)}#`), "#".repeat(80)];
  expect(Math.round(viewOf(decorativeLayout("mine", walls, []), 390, 451, 3).width / 8)).toBe(21);
});

test("a low level in the open is seen from as close as shows all its rows", () => {
  const view = (rows: number) => {
    const walls = [...Array<string>(rows - 1).fill(".".repeat(80)), "#".repeat(80)];
    const { width, height } = viewOf(decorativeLayout("meadow", walls, []), 390, 451, 3);
    return [Math.round(width / 8), Math.round(height / 8)];
  };
  expect([view(10), view(28), view(29)]).toEqual([
    [24, 28],
    [24, 28],
    [29, 34],
  ]);
});

test.each(SCREENS)(
  "in a long fall, up or down, about half of the uncovered view or more lies ahead at %s",
  (_, ...screen) => {
    const [width, height, ratio, insets] = screen;
    const { layout, foxes } = LEVELS.skydive;
    const [camera, view] = [new Camera(new TileMap(layout, [])), viewOf(layout, width, height, ratio)];
    const ahead = foxes.flatMap((fox, tick) => {
      const above = fox.y - camera.follow(view, insets, fox, fox, 1).y - insets.top / view.size;
      const share = above / (view.height - (insets.top + insets.bottom) / view.size);
      const isLong = foxes
        .slice(Math.max(0, tick - 60), tick + 1)
        .every((at) => at.pose === "fall" && at.flipped === fox.flipped);
      // Near its ends, the level's edge holds the view.
      const isMidway = Math.min(fox.y, layout.rows * 8 - fox.y) > view.height / 2 + 12 * 8;
      return isLong && isMidway ? [fox.flipped ? share : 1 - share] : [];
    });
    expect(ahead.length).toBeGreaterThan(0);
    expect(Math.min(...ahead)).toBeGreaterThan(0.45);
  },
);
