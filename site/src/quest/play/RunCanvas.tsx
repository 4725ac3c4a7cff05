// The canvas of a run, with the loop that draws it and the input devices.

import { useLayoutEffect, useRef } from "preact/hooks";
import { canvasResets, countCanvasReset } from "../../boards/kit/canvasResets";
import { texts } from "../../platform/texts";
import type { Insets } from "../render/camera";
import { lowResolutionSurface, type Surface } from "../render/surface";
import { Gamepads, navigateMenu } from "./gamepad";
import { measureInsets, watchInsets } from "./insets";
import { listenToKeyboard } from "./keyboard";
import type { LiveRun } from "./LiveRun";

const t = texts("quest.runCanvas");

export function RunCanvas({ liveRun }: { liveRun: LiveRun }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? run(canvas.current, liveRun) : undefined), [liveRun]);
  const phase = liveRun.phase.value;
  useLayoutEffect(() => {
    if (phase === "waiting" || phase === "running") canvas.current?.focus();
  }, [phase]);
  return (
    <div class="quest-run-canvas" data-enclosed={liveRun.framing.enclosed}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader has to pass the arrow keys on */}
      <canvas ref={canvas} role="application" aria-label={t("label")} tabIndex={0} />
    </div>
  );
}

/** Returns how to stop. */
function run(canvas: HTMLCanvasElement, liveRun: LiveRun): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  listenToKeyboard(liveRun.heldKeys, liveRun, signal);
  addEventListener("blur", () => liveRun.interrupt(), { signal });
  addEventListener("gamepaddisconnected", () => liveRun.interrupt(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && liveRun.interrupt(), { signal });

  const view = canvas.parentElement ?? canvas;
  let surface: Surface | undefined;
  let insets: Insets | undefined;
  let ratio = devicePixelRatio;
  const dropSurface = () => {
    surface = undefined;
  };
  const dropInsets = () => {
    insets = undefined;
  };
  const resizing = new ResizeObserver(dropSurface);
  resizing.observe(view);
  watchInsets(view, dropInsets, signal);
  canvas.addEventListener("contextlost", () => liveRun.interrupt(), { signal });
  canvas.addEventListener("contextrestored", countCanvasReset, { signal });
  signal.addEventListener("abort", canvasResets.subscribe(dropSurface));

  const gamepads = new Gamepads();
  let last: number | undefined;
  let request = requestAnimationFrame(function show(now) {
    request = requestAnimationFrame(show);
    const pressed = gamepads.poll();
    if (pressed.includes("pause")) liveRun.togglePause();
    else if (liveRun.isPlaying()) liveRun.applyGamepad(gamepads.held, pressed);
    else navigateMenu(document.querySelector(".quest-menu, .quest-cutscene"), pressed);

    const isFresh = !surface || ratio !== devicePixelRatio;
    if (!surface || isFresh) surface = lowResolutionSurface(canvas, liveRun.framing.zoom);
    ratio = devicePixelRatio;
    insets ??= measureInsets(view);
    if (isFresh || liveRun.phase.peek() !== "paused") liveRun.advance(surface, insets, now - (last ?? now));
    last = now;
  });

  return () => {
    cancelAnimationFrame(request);
    stopping.abort();
    resizing.disconnect();
    liveRun.stop();
  };
}
