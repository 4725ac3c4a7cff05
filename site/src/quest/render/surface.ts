// A canvas of large square pixels, each a whole number of the screen's own, so that it is sharp at any pixel ratio.

import type { Frame } from "../../boards/kit/Canvas";
import { type Context2D, contextOf, css, type Picture, type Rgb } from "../art/pixels";

export interface Point {
  x: number;
  y: number;
}

export interface Transform {
  /** -1 mirrors. Other values squash and stretch. */
  across?: number;
  /** -1 hangs from the point instead of standing on it. */
  up?: number;
  /** Quarter turns clockwise about the point. */
  turn?: number;
  alpha?: number;
}

/** How many screen pixels make a pixel of the art, in a box of so many screen pixels. */
export type Zoom = (width: number, height: number) => number;

export class Surface {
  /** With `width` and `height`, the part of the level in view, in its pixels. */
  left = 0;
  top = 0;

  constructor(
    readonly context: Context2D,
    readonly width: number,
    readonly height: number,
    /** Canvas pixels to a pixel of the art. More than one lets things glide. */
    private readonly resolution: number,
    /** CSS pixels to a pixel of the art. */
    readonly size: number,
  ) {}

  /** From now on, drawing is in the pixels of a level whose point (left, top) is in the corner. */
  lookAt(left: number, top: number): void {
    this.left = this.snap(left);
    this.top = this.snap(top);
    const { resolution } = this;
    this.context.setTransform(
      resolution,
      0,
      0,
      resolution,
      Math.round(-this.left * resolution),
      Math.round(-this.top * resolution),
    );
    this.context.imageSmoothingEnabled = false;
  }

  snap(length: number): number {
    return Math.round(length * this.resolution) / this.resolution;
  }

  shows(x: number, y: number, margin: number): boolean {
    const [across, down] = [x - this.left, y - this.top];
    return across > -margin && across < this.width + margin && down > -margin && down < this.height + margin;
  }

  /** Stands a picture with the middle of its lower edge on a point. */
  put(picture: Picture, x: number, y: number, { across = 1, up = 1, turn = 0, alpha = 1 }: Transform = {}): void {
    const { context } = this;
    const width = this.snap(picture.width * Math.abs(across));
    const height = this.snap(picture.height * Math.abs(up));
    context.save();
    context.globalAlpha = alpha;
    context.translate(this.snap(x), this.snap(y));
    if (turn) context.transform(0, turn, -turn, 0, 0, 0);
    context.scale(Math.sign(across), Math.sign(up));
    context.drawImage(picture, -this.snap((picture.width >> 1) * Math.abs(across)), -height, width, height);
    context.restore();
  }

  fill(colour: Rgb, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = css(colour);
    this.context.fillRect(this.snap(x), this.snap(y), width, height);
    this.context.globalAlpha = 1;
  }

  wash(colour: Rgb, alpha: number): void {
    this.fill(colour, this.left, this.top, this.width, this.height, alpha);
  }
}

export function surfaceOn({ context, ratio }: Frame, zoom: Zoom): Surface {
  const { width, height } = context.canvas;
  const scale = Math.max(1, zoom(width, height));
  return new Surface(context, Math.ceil(width / scale), Math.ceil(height / scale), scale, scale / ratio);
}

/**
 * For a whole screen drawn at every frame: a small canvas that the browser enlarges, which costs a fraction of
 * drawing every screen pixel. It covers the canvas's parent, which cuts off the rest.
 */
export function lowResolutionSurface(canvas: HTMLCanvasElement, zoom: Zoom): Surface {
  const box = canvas.parentElement?.getBoundingClientRect() ?? { width: 1, height: 1 };
  const [across, down] = [Math.max(1, box.width * devicePixelRatio), Math.max(1, box.height * devicePixelRatio)];
  const scale = Math.max(1, zoom(across, down));
  const resolution = [2, 3].find((part) => scale % part === 0) ?? scale;
  const [width, height, size] = [Math.ceil(across / scale), Math.ceil(down / scale), scale / devicePixelRatio];
  canvas.width = width * resolution;
  canvas.height = height * resolution;
  canvas.style.width = `${width * size}px`;
  canvas.style.height = `${height * size}px`;
  return new Surface(contextOf(canvas, true), width, height, resolution, size);
}
