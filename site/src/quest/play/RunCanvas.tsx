// The canvas of a run, with the loop that draws it and the input devices.

import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../../platform/texts";
import { playZoom } from "../render/camera";
import { lowResolutionSurface, type Surface } from "../render/surface";
import { Gamepads, navigateMenu } from "./gamepad";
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
    <div class="quest-run-canvas">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader has to pass the arrow keys on */}
      <canvas ref={canvas} role="application" aria-label={t("label")} tabIndex={0} />
    </div>
  );
}

/** Returns how to stop. */
function run(canvas: HTMLCanvasElement, liveRun: LiveRun): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  listenToKeyboard(liveRun.controls, liveRun, signal);
  addEventListener("blur", () => liveRun.interrupt(), { signal });
  addEventListener("gamepaddisconnected", () => liveRun.interrupt(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && liveRun.interrupt(), { signal });

  let surface: Surface | undefined;
  let ratio = devicePixelRatio;
  const resizing = new ResizeObserver(() => {
    surface = undefined;
  });
  resizing.observe(canvas.parentElement ?? canvas);

  const gamepads = new Gamepads();
  let last: number | undefined;
  let request = requestAnimationFrame(function show(now) {
    request = requestAnimationFrame(show);
    const pressed = gamepads.poll();
    if (pressed.includes("pause")) liveRun.togglePause();
    else if (liveRun.isPlaying()) liveRun.applyGamepad(gamepads.held, pressed);
    else navigateMenu(document.querySelector(".quest-menu"), pressed);

    const isFresh = !surface || ratio !== devicePixelRatio;
    if (!surface || isFresh) surface = lowResolutionSurface(canvas, playZoom);
    ratio = devicePixelRatio;
    if (isFresh || liveRun.phase.peek() !== "paused") liveRun.advance(surface, now - (last ?? now));
    last = now;
  });

  return () => {
    cancelAnimationFrame(request);
    stopping.abort();
    resizing.disconnect();
    liveRun.stop();
  };
}
