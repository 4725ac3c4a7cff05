// Runs in the sandbox's worker: a bot's request, answer and output, and its limits of time, memory and output.

import { MAX_BOT } from "../../engine/generated/constants";
import type { Attempt, Limit } from "../../engine/generated/workshop";
import type { FromWorker } from "./messages";

const MB = 1 << 20;
/** For Python to say where the memory ran out. */
const SPARE_MEMORY = 16 * MB;
/** Reading the clock at each of Python's checks would slow it down. */
const CHECKS_FOR_EACH_LOOK = 200;
/** So many prints go to the page at once, in case the bot then hangs. Later ones go in batches. */
const PROMPT_PRINTS = 100;
const BATCH_MS = 100;

export class Meter {
  private printedInGame = 0;
  private printed = 0;
  private prints = 0;
  private unsent = "";
  private sentAt = 0;
  private checks = 0;
  private deadline = 0;
  private request = new Uint8Array();
  private answer = "";
  private exceeded: Limit | null = null;
  private interrupted = false;
  private readonly decoder = new TextDecoder();

  constructor(private readonly tell: (message: FromWorker) => void) {}

  /** `serve` lets Python read the request and answer it. */
  measure(request: string, serve: () => void): Attempt {
    this.request = new TextEncoder().encode(request);
    this.deadline = performance.now() + 1000 * MAX_BOT.seconds;
    [this.printed, this.prints, this.answer] = [0, 0, ""];
    try {
      serve();
    } catch {
      this.exceed("crash");
    }
    if (performance.now() > this.deadline) this.exceed("time");
    this.flush();
    return { answer: this.answer || null, exceeded: this.exceeded };
  }

  read(into: Uint8Array): number {
    const part = this.request.subarray(0, into.length);
    into.set(part);
    this.request = this.request.subarray(part.length);
    return part.length;
  }

  write(to: "output" | "answer", bytes: Uint8Array): boolean {
    if (to === "answer") {
      if (this.answer.length + bytes.length > MAX_BOT.answer) return false;
      this.answer += new TextDecoder().decode(bytes);
      return true;
    }
    const taken = bytes.subarray(0, Math.min(MAX_BOT.output - this.printed, MAX_BOT.gameOutput - this.printedInGame));
    this.printed += taken.length;
    this.printedInGame += taken.length;
    this.unsent += this.decoder.decode(taken, { stream: true });
    if (++this.prints <= PROMPT_PRINTS || performance.now() > this.sentAt + BATCH_MS) this.flush();
    if (taken.length < bytes.length) this.exceed("output");
    return true;
  }

  mayGrow(bytes: number): boolean {
    if (bytes <= MAX_BOT.megabytes * MB + (this.exceeded ? SPARE_MEMORY : 0)) return true;
    this.exceed("memory");
    this.interrupted = true; // by the MemoryError
    return false;
  }

  /** True once only, so that Python can go on to say where the bot was. */
  mustStop(): boolean {
    if (++this.checks % CHECKS_FOR_EACH_LOOK === 0 && performance.now() > this.deadline) this.exceed("time");
    if (!this.exceeded || this.interrupted) return false;
    this.interrupted = true;
    return true;
  }

  private exceed(limit: Limit): void {
    if (this.exceeded) return;
    this.exceeded = limit;
    this.flush();
    this.tell({ exceeded: limit });
  }

  private flush(): void {
    if (this.unsent) this.tell({ printed: this.unsent });
    [this.unsent, this.sentAt] = ["", performance.now()];
  }
}
