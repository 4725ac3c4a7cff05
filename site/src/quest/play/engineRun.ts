// The run that Python holds. It is deterministic, so after the loss of the worker its keys rebuild it exactly.

import { call, EngineLost, Refusal, restarts } from "../../engine";
import type { Calls } from "../../engine/generated/calls";
import type { RunFrame, RunStart } from "../../engine/generated/quest";
import { retryIfLost } from "../../engine/retry";
import { finishRun, type StoredResult } from "../progress";

type StartArgs = Calls["quest.start"]["args"];

const REPLAY_TICKS_PER_CALL = 600;

export class EngineRun {
  /** Called when the run has to be rebuilt, which takes a moment. */
  onLost = () => {};
  /** Python holds one run at a time, so one that has been left must never be rebuilt over the next. */
  closed = false;
  private readonly keys: string[] = [];
  /** The value of `restarts` for the worker that holds the run. */
  private worker: number | undefined = restarts.peek();

  /** `started` is the answer to `quest.start` with these arguments. */
  constructor(
    private readonly args: StartArgs,
    readonly started: RunStart,
  ) {}

  async tick(keys: string[]): Promise<RunFrame> {
    const frame = await this.ask(() => call("quest.tick", { keys }));
    for (const held of keys) this.keys.push(held);
    return frame;
  }

  finish(): Promise<StoredResult> {
    return this.ask(finishRun);
  }

  private ask<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    return retryIfLost(async () => {
      try {
        if (this.worker !== restarts.peek()) await this.rebuild();
        return await request();
      } catch (error) {
        // A call that was made while the new worker was starting reaches it, and finds no run.
        const foundNoRun = error instanceof Refusal && error.reason.key === "quest.not_started";
        if (!foundNoRun && !(error instanceof EngineLost)) throw error;
        this.worker = undefined;
        this.onLost();
        throw foundNoRun ? new EngineLost("The run is gone.") : error;
      }
    });
  }

  private async rebuild(): Promise<void> {
    this.checkOpen();
    await call("quest.start", this.args);
    const worker = restarts.peek();
    for (let first = 0; first < this.keys.length; first += REPLAY_TICKS_PER_CALL) {
      this.checkOpen();
      await call("quest.tick", { keys: this.keys.slice(first, first + REPLAY_TICKS_PER_CALL) });
    }
    this.checkOpen();
    this.worker = worker;
  }

  private checkOpen(): void {
    if (this.closed) throw new Error("The run has been left.");
  }
}
