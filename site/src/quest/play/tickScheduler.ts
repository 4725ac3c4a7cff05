// Sixty ticks a second, whatever the screen's rate.

import type { RunFrame } from "../../engine/generated/quest";

/** A device that falls further behind slows the game, rather than letting it run on unseen. */
export const MAX_TICKS_BEHIND = 6;
/** Screen time stamps are rounded, which must not decide whether a tick is due. */
const TOLERANCE = 0.05;

export class TickScheduler {
  /** The moment of the run to show, in ticks. */
  clock = 0;
  private asked = 0;
  private answered = 0;
  private waiting: string[] = [];
  private busy = false;
  private stopped = false;

  constructor(
    private readonly tick: (keys: string[]) => Promise<RunFrame>,
    private readonly onFrame: (frame: RunFrame) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Lets `ticks` pass, and asks for what the next picture will need, which is drawn about as much later. */
  advance(ticks: number, keys: () => string): void {
    this.clock = Math.min(this.clock + (this.asked ? ticks : 0), this.answered + MAX_TICKS_BEHIND);
    const due = Math.max(1, Math.ceil(this.clock + Math.min(ticks, 2) - TOLERANCE));
    for (; this.asked < due; this.asked++) this.waiting.push(keys());
    if (!this.busy) this.send().catch(this.onFailure);
  }

  stop(): void {
    this.stopped = true;
  }

  private async send(): Promise<void> {
    this.busy = true;
    while (this.waiting.length && !this.stopped) {
      const keys = this.waiting;
      this.waiting = [];
      const frame = await this.tick(keys);
      this.answered += keys.length;
      if (!this.stopped) this.onFrame(frame);
    }
    this.busy = false;
  }
}
