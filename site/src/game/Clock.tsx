import { useEffect, useRef, useState } from "preact/hooks";
import type { ClockView } from "../engine/generated/session";
import { now } from "../platform/awakeClock";
import { sound, type Tone } from "../platform/sound";
import { language, texts } from "../platform/texts";
import "./clock.css";

const t = texts("game.clock");

const TENTHS_BELOW = 10;
const LOW_ON_TIME: Tone[] = [0, 0.16, 0.32].map((delay) => ({
  pitch: 988,
  seconds: 0.1,
  delay,
  wave: "square",
  volume: 0.05,
}));

/** Such as 2:05, or 0:07.3 when it gets close. It never shows more than is left. */
export function clockText(seconds: number): string {
  const digits = seconds < TENTHS_BELOW ? 1 : 0;
  const shown = Math.floor(Math.max(0, seconds) * 10 ** digits) / 10 ** digits;
  const format = { minimumIntegerDigits: 2, minimumFractionDigits: digits };
  return `${Math.floor(shown / 60)}:${(shown % 60).toLocaleString(language.value, format)}`;
}

/** One seat's time. `audible` is for a seat that is played at this device. */
export function Clock({ clock, seat, audible }: { clock: ClockView; seat: number; audible: boolean }) {
  const running = clock.running === seat;
  const [, redraw] = useState(0);
  const stored = clock.left[seat] ?? null;
  const left = (stored ?? 0) - (running ? now() - clock.since : 0);
  const low = stored !== null && left <= clock.warning;
  useEffect(() => {
    const timer = running ? setInterval(() => redraw((count) => count + 1), 100) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  const wasLow = useRef(low);
  useEffect(() => {
    if (low && !wasLow.current && audible) sound(...LOW_ON_TIME);
    wasLow.current = low;
  }, [low]);
  if (stored === null) return null;
  return (
    <time
      role="timer"
      class={`clock${running ? " running" : ""}${low ? " low" : ""}`}
      aria-label={t("left")}
      translate={false}
    >
      {clockText(left)}
    </time>
  );
}
