import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { canvasResets, countCanvasReset } from "./canvasResets";

export interface Frame {
  /** Scaled to CSS pixels, and cleared. */
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** On the clock of `performance.now()`. */
  now: number;
}

export interface Touch {
  phase: "down" | "move" | "up" | "cancel";
  /** In CSS pixels from the top left. */
  x: number;
  y: number;
  width: number;
  height: number;
  event: PointerEvent;
}

interface Props {
  /** Called after every render, resize, GPU reset or change of a signal that it reads. Returns true to get the next frame too. */
  draw: (frame: Frame) => boolean;
  /** What a screen reader calls it. Without a label it is decoration. */
  label?: string;
  class?: string;
  /** A pointer that went down is followed until it is up, also outside; `event.buttons` is 0 for a hovering mouse. */
  onTouch?: (touch: Touch) => void;
  onWheel?: (event: WheelEvent) => void;
  /** With this the canvas takes the focus. */
  onKeyDown?: (event: KeyboardEvent) => void;
}

// Pictures that only decorate run at about 30 frames a second, which leaves a slow phone time to start Python.
const DECORATION_PAUSE_MS = 24;

/** A canvas that fills its box, is sharp at any pixel ratio, and costs nothing while nothing moves. */
export function Canvas({ draw, label, class: look = "", onTouch, onWheel, onKeyDown }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = new Painter(canvas.current, label ? 0 : DECORATION_PAUSE_MS);
    return () => painter.current?.stop();
  }, []);
  useLayoutEffect(() => painter.current?.use(draw));

  const touch = (phase: Touch["phase"]) => (event: PointerEvent) => {
    const element = canvas.current;
    if (!onTouch || !element || event.button > 0) return;
    if (phase === "down" && event.isTrusted) element.setPointerCapture(event.pointerId);
    const { left, top, width, height } = element.getBoundingClientRect();
    onTouch({ phase, x: event.clientX - left, y: event.clientY - top, width, height, event });
  };
  return (
    <div class={`canvas ${look}`}>
      <canvas
        ref={canvas}
        class={onTouch && "handled"}
        {...(label ? { role: onKeyDown ? "application" : "img", "aria-label": label } : { "aria-hidden": true })}
        tabIndex={onKeyDown && 0}
        onKeyDown={onKeyDown}
        onWheel={onWheel}
        onPointerDown={touch("down")}
        onPointerMove={touch("move")}
        onPointerUp={touch("up")}
        onPointerCancel={touch("cancel")}
      />
    </div>
  );
}

class Painter {
  private draw: Props["draw"] = () => false;
  private size = { width: 0, height: 0 };
  private visible = true;
  private request = 0;
  private paintedAt = 0;
  private forgetSignals = () => {};
  private readonly resizing = new ResizeObserver((entries) => entries[0] && this.resize(entries[0]));
  private readonly scrolling = new IntersectionObserver((entries) => {
    this.visible = entries.at(-1)?.isIntersecting ?? true;
    this.schedule();
  });

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly pause: number,
  ) {
    try {
      this.resizing.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      this.resizing.observe(canvas); // Safari
    }
    this.scrolling.observe(canvas);
    canvas.addEventListener("contextrestored", countCanvasReset);
  }

  use(draw: Props["draw"]): void {
    this.draw = draw;
    this.schedule();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.resizing.disconnect();
    this.scrolling.disconnect();
    this.forgetSignals();
    // Safari holds on to a canvas's pixels long after it is gone.
    this.canvas.width = this.canvas.height = 0;
  }

  private resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    // The exact count of device pixels avoids blur at fractional ratios. Device emulation reports a wrong one.
    const pixels = (css: number, exact = -9) =>
      Math.abs(exact - css * devicePixelRatio) <= 1.5 ? exact : Math.round(css * devicePixelRatio);
    this.size = contentRect;
    this.canvas.width = pixels(contentRect.width, devicePixelContentBoxSize?.[0]?.inlineSize);
    this.canvas.height = pixels(contentRect.height, devicePixelContentBoxSize?.[0]?.blockSize);
    this.paint();
  }

  private schedule(): void {
    if (this.request || !this.visible) return;
    this.request = requestAnimationFrame(() => {
      this.request = 0;
      if (performance.now() - this.paintedAt < this.pause) this.schedule();
      else this.paint();
    });
  }

  private paint(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.paintedAt = performance.now();
    const { width, height } = this.size;
    const context = this.canvas.getContext("2d");
    if (!context || !width || !height) return;
    const ratio = this.canvas.width / width;
    let painted = false;
    this.forgetSignals();
    this.forgetSignals = effect(() => {
      if (painted) return this.schedule();
      painted = true;
      void canvasResets.value;
      context.setTransform(ratio, 0, 0, this.canvas.height / height, 0, 0);
      context.clearRect(0, 0, width, height);
      context.save();
      if (this.draw({ context, width, height, ratio, now: performance.now() })) this.schedule();
      context.restore();
    });
  }
}
