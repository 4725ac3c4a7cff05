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

export interface CanvasPointer {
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
  onPointer?: (forward: CanvasPointer) => void;
  onWheel?: (event: WheelEvent) => void;
  /** With this the canvas takes the focus. */
  onKeyDown?: (event: KeyboardEvent) => void;
}

// Pictures that only decorate run at about 30 frames a second, which leaves a slow phone time to start Python.
const DECORATION_FRAME_GAP_MS = 24;

/** A canvas that fills its box, is sharp at any pixel ratio, and costs nothing while nothing moves. */
export function Canvas({ draw, label, class: className = "", onPointer, onWheel, onKeyDown }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const loop = useRef<RenderLoop>(null);
  useLayoutEffect(() => {
    if (canvas.current) loop.current = new RenderLoop(canvas.current, label ? 0 : DECORATION_FRAME_GAP_MS);
    return () => loop.current?.stop();
  }, []);
  useLayoutEffect(() => loop.current?.setDraw(draw));

  const forward = (phase: CanvasPointer["phase"]) => (event: PointerEvent) => {
    const element = canvas.current;
    if (!onPointer || !element || event.button > 0) return;
    if (phase === "down" && event.isTrusted) element.setPointerCapture(event.pointerId);
    const { left, top, width, height } = element.getBoundingClientRect();
    onPointer({ phase, x: event.clientX - left, y: event.clientY - top, width, height, event });
  };
  return (
    <div class={`canvas ${className}`}>
      <canvas
        ref={canvas}
        class={onPointer && "interactive"}
        {...(label ? { role: onKeyDown ? "application" : "img", "aria-label": label } : { "aria-hidden": true })}
        tabIndex={onKeyDown && 0}
        onKeyDown={onKeyDown}
        onWheel={onWheel}
        onPointerDown={forward("down")}
        onPointerMove={forward("move")}
        onPointerUp={forward("up")}
        onPointerCancel={forward("cancel")}
      />
    </div>
  );
}

class RenderLoop {
  private draw: Props["draw"] = () => false;
  private size = { width: 0, height: 0 };
  private visible = true;
  private frameRequest = 0;
  private paintedAt = 0;
  private unsubscribe = () => {};
  private readonly resizeObserver = new ResizeObserver((entries) => entries[0] && this.resize(entries[0]));
  private readonly visibilityObserver = new IntersectionObserver((entries) => {
    this.visible = entries.at(-1)?.isIntersecting ?? true;
    this.schedule();
  });

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly minFrameGap: number,
  ) {
    try {
      this.resizeObserver.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      this.resizeObserver.observe(canvas); // Safari
    }
    this.visibilityObserver.observe(canvas);
    canvas.addEventListener("contextrestored", countCanvasReset);
  }

  setDraw(draw: Props["draw"]): void {
    this.draw = draw;
    this.schedule();
  }

  stop(): void {
    cancelAnimationFrame(this.frameRequest);
    this.resizeObserver.disconnect();
    this.visibilityObserver.disconnect();
    this.unsubscribe();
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
    if (this.frameRequest || !this.visible) return;
    this.frameRequest = requestAnimationFrame(() => {
      this.frameRequest = 0;
      if (performance.now() - this.paintedAt < this.minFrameGap) this.schedule();
      else this.paint();
    });
  }

  private paint(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    this.paintedAt = performance.now();
    const { width, height } = this.size;
    const context = this.canvas.getContext("2d");
    if (!context || width < 1 || height < 1) return;
    const ratio = this.canvas.width / width;
    let painted = false;
    this.unsubscribe();
    this.unsubscribe = effect(() => {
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
