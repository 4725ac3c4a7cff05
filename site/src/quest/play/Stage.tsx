// The canvas of a run, with the loop that draws it and the devices that steer it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../../platform/texts";
import { playZoom } from "../stage/camera";
import { coarseSurface, type Surface } from "../stage/surface";
import { Gamepads, steerMenu } from "./gamepad";
import { listenToKeyboard } from "./keyboard";
import type { Session } from "./Session";

const t = texts("quest.stage");

export function Stage({ session }: { session: Session }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? run(canvas.current, session) : undefined), [session]);
  const phase = session.phase.value;
  useLayoutEffect(() => {
    if (phase === "waiting" || phase === "running") canvas.current?.focus();
  }, [phase]);
  return (
    <div class="quest-stage">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader has to pass the arrow keys on */}
      <canvas ref={canvas} role="application" aria-label={t("stage")} tabIndex={0} />
    </div>
  );
}

/** Returns how to stop. */
function run(canvas: HTMLCanvasElement, session: Session): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  listenToKeyboard(session.controls, session, signal);
  addEventListener("blur", () => session.interrupt(), { signal });
  addEventListener("gamepaddisconnected", () => session.interrupt(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && session.interrupt(), { signal });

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
    if (pressed.includes("pause")) session.togglePause();
    else if (session.isPlaying()) session.steer(gamepads.held, pressed);
    else steerMenu(document.querySelector(".quest-menu"), pressed);

    const isFresh = !surface || ratio !== devicePixelRatio;
    if (!surface || isFresh) surface = coarseSurface(canvas, playZoom);
    ratio = devicePixelRatio;
    if (isFresh || session.phase.peek() !== "paused") session.advance(surface, now - (last ?? now));
    last = now;
  });

  return () => {
    cancelAnimationFrame(request);
    stopping.abort();
    resizing.disconnect();
    session.stop();
  };
}
