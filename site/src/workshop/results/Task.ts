import { signal } from "@preact/signals";
import { LoadFailure } from "../../engine/failure";
import { clearAlert } from "../../platform/notices";
import { report } from "../../ui/report";

/** Something long that the player starts and stops. A new one begins when the last has come to its end. */
export class Task {
  readonly running = signal(false);
  private stopping = new AbortController();
  private last: Promise<void> = Promise.resolve();

  run(work: (stop: AbortSignal) => Promise<unknown>): Promise<void> {
    this.stopping.abort();
    const own = new AbortController();
    this.stopping = own;
    this.running.value = true;
    clearAlert();
    this.last = this.last.then(async () => {
      try {
        own.signal.throwIfAborted();
        await work(own.signal);
      } catch (error) {
        // The workshop's frame says why there is no sandbox.
        if (!own.signal.aborted && !(error instanceof LoadFailure)) report(error);
      }
      if (this.stopping === own) this.stop();
    });
    return this.last;
  }

  stop(): void {
    this.stopping.abort();
    this.running.value = false;
  }
}
