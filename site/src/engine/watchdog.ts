import { awakeTimer } from "./awakeTimer";
import { describe, EngineLost } from "./failure";
import type { Python } from "./worker";

/** One Python under watch. Once it has crashed, been ended or kept silent for too long, all its calls reject. */
export class WatchedPython {
  readonly fromSnapshot: boolean;
  private readonly unanswered = new Set<(lost: EngineLost) => void>();
  private readonly startedAt = performance.now();
  private answeredAt = this.startedAt;
  private stopTimer: (() => void) | undefined;
  private lost: EngineLost | undefined;

  /** `onLost` is told for how long this Python worked, and whether it hung. */
  constructor(
    private readonly python: Python,
    private readonly timeoutMs: number,
    private readonly onLost: (lost: EngineLost, workedMs: number, hung: boolean) => void,
  ) {
    this.fromSnapshot = python.fromSnapshot;
    python.ended.then((reason) => this.lose(reason));
  }

  call(request: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.lost) return reject(this.lost);
      this.unanswered.add(reject);
      if (this.unanswered.size === 1) this.restartTimer();
      this.python.call(request).then(
        (answer) => {
          this.answeredAt = performance.now();
          this.unanswered.delete(reject);
          this.restartTimer();
          resolve(answer);
        },
        // The bridge catches every exception, so the interpreter itself is lost: out of memory, say.
        (error: unknown) => this.lose(error),
      );
    });
  }

  lose(reason: unknown, hung = false): void {
    if (this.lost) return;
    const workedMs = (this.unanswered.size ? this.answeredAt : performance.now()) - this.startedAt;
    this.lost = new EngineLost(describe(reason));
    this.python.end();
    for (const reject of this.unanswered) reject(this.lost);
    this.unanswered.clear();
    this.stopTimer?.();
    this.onLost(this.lost, workedMs, hung);
  }

  /** Each answer starts it anew, so neither a long job nor a long queue runs it out. */
  private restartTimer(): void {
    this.stopTimer?.();
    if (this.unanswered.size) {
      this.stopTimer = awakeTimer(this.timeoutMs, () => this.lose(new Error("Python did not answer in time"), true));
    }
  }
}
