import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import { reducedMotion } from "../../platform/settings";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { cycle } from "../art/pixels";
import { surfaceOn } from "../render/surface";
import { music } from "../settings";
import { playEffect } from "../sound/effects";
import { Music } from "../sound/music";
import { TICKS_PER_SECOND } from "../time";
import { ENDING } from "./ending";
import { OPENING } from "./opening";
import { type Scene, Stage, stageZoom } from "./stage";
import "./story.css";

const t = texts("quest.cutscene");

export const SCENES = { opening: OPENING, ending: ENDING };
export type SceneName = keyof typeof SCENES;

/** A longer gap between two frames is a tab in the background, or Python starting. The scene waits through it. */
const MAX_FRAME_MS = 200;

interface Props {
  name: SceneName;
  /** When it is over, or skipped. */
  onEnd: () => void;
  /** The keys are the game's, so the button does not take the focus. */
  overGame?: boolean;
}

export function Cutscene({ name, onEnd, overGame = false }: Props) {
  const [skip, end] = [useRef<HTMLButtonElement>(null), useRef(onEnd)];
  end.current = onEnd;
  const draw = useMemo(() => projector(SCENES[name], () => end.current()), [name]);
  useLayoutEffect(() => {
    if (!overGame) skip.current?.focus({ preventScroll: true });
    // Before the game's own listener, for which Escape is a pause.
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end.current();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
  return (
    <div class="quest-cutscene">
      <Canvas label={t(name)} draw={draw} />
      <button type="button" ref={skip} onClick={onEnd}>
        {t("skip")}
        <Icon name="last" />
      </button>
    </div>
  );
}

/** With reduced motion it shows the scene's stills, one after the other. */
function projector(scene: Scene, onEnd: () => void): (frame: Frame) => boolean {
  const [stage, tune] = [new Stage(), scene.tune && new Music(scene.tune)];
  let [time, last] = [0, Infinity];
  return (frame) => {
    const ticks = (Math.max(0, Math.min(MAX_FRAME_MS, frame.now - last)) * TICKS_PER_SECOND) / 1000;
    for (const [at, effect] of scene.sounds) if (time < at && at <= time + ticks) playEffect(effect);
    if (music.peek()) tune?.keepPlaying();
    [time, last] = [time + ticks, frame.now];
    const shown = Math.min(time, scene.length - 1);
    stage.surface = surfaceOn(frame, stageZoom);
    stage.time = reducedMotion.value ? cycle(scene.stills, (shown / scene.length) * scene.stills.length) : shown;
    stage.ticks = reducedMotion.value ? 0 : ticks;
    scene.draw(stage);
    if (time >= scene.length) onEnd();
    return time < scene.length;
  };
}
