// Draws a world's backdrop behind whatever the surface looks at.

import type { Theme } from "../../engine/generated/quest";
import { backdropOf, type Layer } from "../art/backdrops";
import { hash, shade } from "../art/noise";
import { clamp, cycle, mix, wrap } from "../art/pixels";
import type { Surface } from "./surface";

const SKY_BANDS = 24;
const PIXELS_PER_SPECK = 2600;

/** `floor` is the level's height in pixels: the higher above it the view is, the lower the horizon sinks. */
export function drawBackdrop(surface: Surface, theme: Theme, floor: number, time: number): void {
  const { sky, layers } = backdropOf(theme);
  const { left, top, width, height } = surface;
  const band = Math.ceil(height / SKY_BANDS);
  for (let index = 0; index < SKY_BANDS; index++) {
    const place = Math.min(1, index / (SKY_BANDS * 0.75)) * (sky.length - 1);
    surface.fill(mix(shade(sky, place), shade(sky, place + 1), place % 1), left, top + index * band, width, band);
  }
  for (const layer of layers) drawLayer(surface, layer, floor - top - height, time);
}

function drawLayer(surface: Surface, layer: Layer, climbed: number, time: number): void {
  const { context, left, top, width, height } = surface;
  const picture = cycle(layer.frames, time / 8);
  const first = left - surface.snap(wrap(left * layer.speed + time * (layer.wind ?? 0), picture.width));
  const drawRow = (y: number) => {
    for (let x = first; x < left + width; x += picture.width) context.drawImage(picture, x, y);
  };
  if (layer.height === undefined) {
    const highest = top - surface.snap(wrap(top * layer.speed, picture.height));
    for (let y = highest; y < top + height; y += picture.height) drawRow(y);
    return;
  }
  // The horizon sinks ever more slowly, so that the top of a tall level still has a view.
  const sunk = 70 * Math.tanh(clamp(climbed, -20, Infinity) / 160) * layer.speed;
  const y = top + surface.snap(height * layer.height - picture.height / 2 + sunk);
  drawRow(y);
  if (layer.below !== undefined) surface.fill(layer.below, left, y + picture.height, width, height);
  if (layer.above !== undefined) surface.fill(layer.above, left, y - height, width, height);
}

/** Pollen, dust or sparks. Where each is follows from the time alone. */
export function drawDust(surface: Surface, theme: Theme, time: number): void {
  const { colours, dx, dy } = backdropOf(theme).dust;
  const { left, top, width, height } = surface;
  for (let speck = 0; speck < (width * height) / PIXELS_PER_SPECK; speck++) {
    const pace = 0.5 + hash(speck, 1);
    const sway = Math.sin(time * 0.02 * pace + speck);
    const x = wrap(hash(speck, 2) * 999 + time * dx * pace + sway * 5 - left * 0.8, width);
    const y = wrap(hash(speck, 3) * 999 + time * dy * pace - top * 0.8, height);
    surface.fill(cycle(colours, speck), left + x, top + y, 1, 1, 0.5 + 0.3 * sway);
  }
}
