// The fox's animation: squashed by a landing, stretched by a jump, with a tail that follows.

import type { FoxView, Pose } from "../../engine/generated/quest";
import { foxPicture, SKINS, type Skin } from "../art/fox";
import { memoize, type Picture, sprite } from "../art/pixels";
import type { Point, Surface } from "./surface";

const TAIL = ["OO OO", ".oo. oooo oooO .OO.", ".oo. oooo oooO .OO.", ".w. www .W."];
const LINK = 1.9;

/** Each segment with its line and without, so that one line goes round the whole tail. */
const tailPictures = memoize((skin: Skin): Picture[][] =>
  [SKINS[skin].k, null].map((line) => TAIL.map((text) => sprite(text, SKINS[skin], line))),
);

export class FoxAnimation {
  private pose: Pose = "stand";
  private age = 0;
  /** Above 0 is tall and thin, below it low and wide. */
  private stretch = 0;
  private readonly tail = TAIL.map(() => ({ x: 0, y: 0 }));

  constructor(private readonly skin: Skin) {}

  deform(stretch: number): void {
    this.stretch = stretch;
  }

  /** `ticks` have passed since the last drawing. `size` below 1 is on the way into a portal or out of nothing. */
  draw(surface: Surface, figure: FoxView, at: Point, ticks: number, alpha = 1, size = 1): void {
    if (figure.pose !== this.pose) {
      if (figure.pose === "crouch" && this.pose !== "crawl") this.stretch = -0.25;
      if (figure.pose === "stand" && this.pose === "crouch") this.stretch = 0.2;
      this.pose = figure.pose;
      this.age = 0;
    }
    this.age += ticks;
    this.stretch *= 0.84 ** ticks;
    if (figure.pose === "fail" || size <= 0) return;

    const way = figure.flipped ? -1 : 1;
    const stretch = this.stretch + (figure.pose === "fall" ? Math.max(0, Math.abs(figure.vy) - 110) / 400 : 0);
    this.trail(figure, at, ticks);
    const drawTail = () => {
      for (const pictures of tailPictures(this.skin)) {
        pictures.forEach((segment, index) => {
          const { x, y } = this.tail[index] ?? at;
          surface.put(segment, x, y + segment.height / 2, { alpha });
        });
      }
    };
    const fromBehind = figure.pose === "hang" || figure.pose === "climb";
    if (!fromBehind && size === 1) drawTail();
    const transform = { across: figure.facing * (1 - stretch) * size, up: way * (1 + stretch) * size, alpha };
    surface.put(foxPicture(this.skin, figure.pose, this.age), at.x, at.y + way, transform);
    if (fromBehind) drawTail();
  }

  private trail({ pose, facing, flipped, vx }: FoxView, at: Point, ticks: number): void {
    const way = flipped ? -1 : 1;
    const climbing = pose === "hang" || pose === "climb";
    const low = pose === "crouch" || pose === "crawl";
    let lead = { x: at.x - (climbing ? 0 : facing * (low ? 5 : 3.5)), y: at.y - way * 3 };
    this.tail.forEach((segment, index) => {
      const wag = Math.sin(this.age / (vx ? 3.8 : 15) - index * 0.8) * (vx ? 0.5 : 0.3);
      const curl = (vx || low ? 0.15 : 0.3) * index + wag;
      const angle = climbing ? -Math.PI / 2 + wag : curl;
      const reach = index ? LINK : 0;
      const goal = { x: lead.x - facing * Math.cos(angle) * reach, y: lead.y - way * Math.sin(angle) * reach };
      const lag = index ? 0.55 ** ticks : 0;
      const [dx, dy] = [(segment.x - goal.x) * lag, (segment.y - goal.y) * lag];
      const slack = Math.min(1, 1.1 / (Math.hypot(dx, dy) || 1));
      segment.x = goal.x + dx * slack * 0.4;
      segment.y = goal.y + dy * slack;
      lead = segment;
    });
  }
}
