// The trails in motion: what changed between two positions is ridden out step by step.

import { progress } from "../kit/animation";
import { type Point, pointOf } from "./geometry";

export const STEP_MS = 75;
const FADE_MS = 700;
const BURST_MS = 900;

interface Rider {
  trail: readonly string[];
  crashed: boolean;
}

/** One trail at one moment. */
export interface Trail {
  seat: number;
  points: readonly Point[];
  /** How many of the points are ridden; between two, a fraction. */
  ridden: number;
  /** 1, and down to 0 while it is removed. */
  opacity: number;
  /** How far the burst of a crash has come, from 0 to 1; null before a crash. */
  burst: number | null;
}

export interface Ride {
  seat: number;
  steps: number;
  crashed: boolean;
  /** In milliseconds from now. */
  delay: number;
  ms: number;
}

interface Track extends Rider {
  points: readonly Point[];
  from: number;
  start: number;
  ms: number;
  fadeAt?: number;
}

export class TrailAnimator {
  private tracks: Track[] = [];
  private seat = 0;

  /** Takes in a position, and gives the rides that lead to it. `time` turns normal milliseconds into real ones. */
  show(riders: readonly Rider[], seat: number, now: number, time: (ms: number) => number): Ride[] {
    const rides: Ride[] = [];
    const order = riders.map((_, index) => (this.seat + index) % riders.length);
    let planned = 0;
    let delay = 0;
    for (const index of order) {
      const [old, rider] = [this.tracks[index], riders[index] as Rider];
      if (old && old.fadeAt === undefined && old.crashed === rider.crashed && `${old.trail}` === `${rider.trail}`) {
        continue;
      }
      if (old && rider.crashed && !rider.trail.length) {
        old.fadeAt ??= time(planned + 1) ? now + delay : -Infinity;
        continue;
      }
      const track = { ...rider, points: rider.trail.map(pointOf), from: rider.trail.length, start: -Infinity, ms: 0 };
      this.tracks[index] = track;
      if (!old || old.crashed || !old.trail.every((cell, at) => rider.trail[at] === cell)) continue;
      const steps = rider.trail.length - old.trail.length;
      planned += steps * STEP_MS;
      const ms = time(planned) - delay;
      Object.assign(track, { from: old.trail.length, start: ms || time(1) ? now + delay : -Infinity, ms });
      if (rider.crashed) time(planned + BURST_MS / 2);
      rides.push({ seat: index, steps, crashed: rider.crashed, delay, ms });
      delay += ms;
    }
    this.seat = seat;
    return rides;
  }

  at(now: number): { trails: Trail[]; moving: boolean } {
    const trails = this.tracks.map((track, seat) => {
      const done = now < track.start ? 0 : progress(now, track.start, track.ms);
      return {
        seat,
        points: track.points,
        ridden: track.from + done * (track.points.length - track.from),
        opacity: track.fadeAt === undefined ? 1 : 1 - progress(now, track.fadeAt, FADE_MS),
        burst: track.crashed && done === 1 ? progress(now, track.start + track.ms, BURST_MS) : null,
      };
    });
    const restAt = ({ start, ms, crashed, fadeAt = -Infinity }: Track) =>
      Math.max(start + ms + (crashed ? BURST_MS : 0), fadeAt + FADE_MS);
    return { trails, moving: this.tracks.some((track) => now < restAt(track)) };
  }
}
