// The page's side of one sandbox. It does not count on the worker to stop a bot, or to answer at all.

import { awakeTimer } from "../../engine/awakeTimer";
import { LoadFailure } from "../../engine/failure";
import { MAX_BOT } from "../../engine/generated/constants";
import type { Attempt, Limit } from "../../engine/generated/workshop";
import { type FramedWorker, startFramedWorker } from "./frame";
import type { Files, FromWorker, Request, ToWorker } from "./messages";

const START_MS = 90_000;
/** The worker interrupts a bot that is past a limit, to learn its line. If that has no effect, the worker is ended. */
const GRACE_MS = 2000;

export interface Outcome {
  attempt: Attempt;
  printed: string;
}

export class Interpreter {
  /** With a snapshot, unless it was started from one. Rejects if Python does not start. */
  readonly ready: Promise<ArrayBuffer | undefined>;
  private readonly worker: FramedWorker;
  private onMessage?: (message: FromWorker) => void;
  private reusable = true;
  private ended = false;

  constructor(script: string, files: Files) {
    this.worker = startFramedWorker(script, (failed) => this.onMessage?.({ failed }));
    this.worker.port.onmessage = ({ data }) => this.onMessage?.(data);
    this.ready = new Promise((resolve, reject) => {
      const stopTimer = awakeTimer(START_MS, () => this.onMessage?.({ failed: "Python did not start in time" }));
      this.onMessage = (message) => {
        this.onMessage = undefined;
        stopTimer();
        if (!("failed" in message)) return resolve("ready" in message ? message.snapshot : undefined);
        this.end();
        reject(new LoadFailure("engine", message.failed));
      };
    });
    this.send({ files });
  }

  /** Loads a bot's code, or asks it for a move. Whatever the bot does, this resolves. */
  run(request: Request, onPrint?: (soFar: string) => void): Promise<Outcome> {
    return new Promise((resolve) => {
      let printed = "";
      let exceeded: Limit | undefined;
      const finish = (attempt: Attempt) => {
        this.onMessage = undefined;
        stopTimer();
        resolve({ attempt, printed });
      };
      const giveUp = (limit: Limit) => {
        finish({ answer: null, exceeded: exceeded ?? limit });
        this.end();
      };
      let stopTimer = awakeTimer(1000 * MAX_BOT.seconds + GRACE_MS, () => giveUp("time"));
      if (this.ended) return giveUp("crash");
      this.onMessage = (message) => {
        if ("printed" in message) {
          printed = (printed + message.printed).slice(0, MAX_BOT.output);
          onPrint?.(printed);
        } else if ("exceeded" in message && !exceeded) {
          exceeded = message.exceeded;
          stopTimer();
          stopTimer = awakeTimer(GRACE_MS, () => giveUp("time"));
        } else if ("attempt" in message) {
          this.reusable = message.reusable;
          finish(message.attempt);
        } else giveUp("crash");
      };
      this.send({ request });
    });
  }

  /** Makes it as new, and says whether that could be done. If not, it is ended. */
  reset(): boolean {
    if (this.onMessage || !this.reusable) this.end();
    else this.send({ reset: true });
    return !this.ended;
  }

  end(): void {
    this.ended = true;
    this.worker.end();
    this.onMessage?.({ failed: "it was stopped" });
  }

  private send(message: ToWorker): void {
    this.worker.port.postMessage(message);
  }
}
