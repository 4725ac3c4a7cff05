// One run at a level, from the first key to the result.

import { type Signal, signal } from "@preact/signals";
import type { RunFrame, RunStart, TickEvent } from "../../engine/generated/quest";
import { reducedMotion } from "../../platform/settings";
import { report } from "../../ui/report";
import type { StoredResult } from "../progress";
import type { Insets } from "../render/camera";
import { type Framing, framingOf } from "../render/framing";
import { LevelRenderer } from "../render/levelRenderer";
import type { Surface } from "../render/surface";
import { ghosts, music, speed } from "../settings";
import { playEffect } from "../sound/effects";
import { Music } from "../sound/music";
import { TUNES } from "../sound/tunes";
import { TICKS_PER_SECOND } from "../time";
import type { EngineRun } from "./engineRun";
import type { Control } from "./gamepad";
import { HeldKeys, type Key } from "./heldKeys";
import type { LevelChoice } from "./levelChoice";
import { MAX_TICKS_BEHIND, TickScheduler } from "./tickScheduler";

/** A run waits for its first key, so that the clock and the ghost start with the player. */
export type RunPhase = "waiting" | "running" | "paused" | "leaving" | "done";

const PAD_KEYS: [Control, Key][] = [
  ["left", "L"],
  ["right", "R"],
  ["up", "U"],
  ["confirm", "U"],
  ["down", "D"],
];
const HEARING_RANGE = 200;
const LEAVING_TICKS = 50;
const ANNOUNCED: readonly TickEvent["kind"][] = ["gem", "checkpoint", "fail", "secret", "flip"];

export class LiveRun {
  readonly started: RunStart;
  readonly heldKeys = new HeldKeys();
  readonly phase = signal<RunPhase>("waiting");
  readonly ticks = signal(0);
  readonly gems = signal(0);
  /** The latest event that is worth saying in words. */
  readonly announcement = signal<TickEvent["kind"] | null>(null);
  readonly result = signal<StoredResult | null>(null);
  readonly framing: Framing;
  readonly showsGhost: Signal<boolean>;
  /** Assist mode has slowed some of it. */
  assisted = false;
  private readonly renderer: LevelRenderer;
  private readonly music: Music;
  private readonly scheduler = new TickScheduler(
    (keys) => this.engineRun.tick(keys),
    (frame) => this.take(frame),
    (error) => this.fail(error),
  );
  private leaving = 0;
  private secondsLeft = 0;

  /** The setting for ghosts is about the player's own. A race that they have asked for always begins with its ghost. */
  constructor(
    private readonly engineRun: EngineRun,
    { ghost, gold }: Pick<LevelChoice, "ghost" | "gold"> = {},
  ) {
    this.showsGhost = ghost || gold ? signal(true) : ghosts;
    const { started } = engineRun;
    this.started = started;
    engineRun.onLost = () => this.interrupt();
    this.renderer = new LevelRenderer(started.layout, started.owned, started.frame, gold ? "gold" : "ghost");
    this.framing = framingOf(started.layout);
    this.music = new Music(TUNES[started.layout.theme]);
  }

  isPlaying(): boolean {
    return this.phase.peek() === "waiting" || this.phase.peek() === "running";
  }

  pause(): void {
    this.heldKeys.releaseAll();
    if (this.isPlaying()) this.phase.value = "paused";
  }

  togglePause(): void {
    if (this.phase.peek() !== "paused") this.pause();
    else this.phase.value = this.ticks.peek() ? "running" : "waiting";
  }

  /** The player is away, or the engine is. A run that has not begun needs no menu for that. */
  interrupt(): void {
    this.heldKeys.releaseAll();
    if (this.phase.peek() === "running") this.pause();
  }

  applyGamepad(held: ReadonlySet<Control>, pressed: readonly Control[]): void {
    for (const [control, key] of PAD_KEYS) {
      if (!held.has(control)) this.heldKeys.hold(control, undefined);
      // A button that is still down from a menu is no jump.
      else if (key !== "U" || pressed.includes(control)) this.heldKeys.hold(control, key);
    }
    if (pressed.includes("reset")) this.heldKeys.reset();
  }

  /** Advances and draws one frame of the screen, `ms` after the one before. */
  advance(surface: Surface, insets: Insets, ms: number): void {
    if (this.phase.peek() === "waiting" && this.heldKeys.touched) this.phase.value = "running";
    const phase = this.phase.peek();
    const ticks = Math.min(MAX_TICKS_BEHIND, (ms / 1000) * TICKS_PER_SECOND * (speed.peek() / 100));
    if (phase === "running") this.scheduler.advance(ticks, () => this.heldKeys.take());
    if (phase === "running" && speed.peek() < 100) this.assisted = true;
    if (phase === "running" && music.peek()) this.music.keepPlaying();
    if (phase === "leaving") this.leaving += ticks;
    if (phase === "leaving" && this.leaving > LEAVING_TICKS && this.result.peek()) this.phase.value = "done";
    this.renderer.reducedMotion = reducedMotion.peek();
    this.renderer.showsGhost = this.showsGhost.peek();
    const over = phase === "leaving" || phase === "done";
    this.renderer.draw(surface, insets, over ? Infinity : this.scheduler.clock, phase === "paused" ? 0 : ticks);
  }

  stop(): void {
    this.engineRun.closed = true;
    this.scheduler.stop();
  }

  private take(frame: RunFrame): void {
    this.renderer.take(frame);
    this.ticks.value = frame.ticks;
    this.gems.value = frame.taken.length;
    this.sound(frame);
    this.announcement.value =
      frame.events.findLast(({ kind }) => ANNOUNCED.includes(kind))?.kind ?? this.announcement.peek();
    if (!frame.done) return;
    this.scheduler.stop();
    this.phase.value = "leaving";
    this.renderer.fireworks = frame.taken.length === this.started.layout.gems;
    this.engineRun.finish().then(
      (finished) => {
        this.result.value = finished;
      },
      (error) => this.fail(error),
    );
  }

  /** The run cannot go on. The pause menu offers a restart and the exits. */
  private fail(error: unknown): void {
    if (this.engineRun.closed) return;
    this.phase.value = "paused";
    report(error);
  }

  private sound({ events, player, timers }: RunFrame): void {
    // A row of cannons is one sound, as loud as the nearest.
    const nearness = new Map<TickEvent["kind"], number>();
    for (const { kind, x, y } of events) {
      nearness.set(kind, Math.max(nearness.get(kind) ?? 0, 1 - Math.hypot(x - player.x, y - player.y) / HEARING_RANGE));
    }
    for (const [kind, near] of nearness) playEffect(kind, near);
    // A timed switch ticks, and four times as fast in its last second.
    const left = Math.min(...timers.filter(Boolean)) / TICKS_PER_SECOND;
    const secondsLeft = left < 1 ? Math.ceil(left * 8) / 8 : Math.ceil(left * 2) / 2;
    if (secondsLeft < this.secondsLeft && Number.isFinite(this.secondsLeft)) playEffect("tick");
    this.secondsLeft = secondsLeft;
  }
}
