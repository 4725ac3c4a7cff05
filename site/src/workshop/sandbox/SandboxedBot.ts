import type { Interpreter, Outcome } from "./Interpreter";
import type { Request } from "./messages";
import { borrow } from "./pool";

type OnPrint = (soFar: string) => void;

/** A user's bot for the length of one game, in an interpreter of its own. The signal ends it, at any moment. */
export class SandboxedBot {
  private readonly interpreter: Promise<Interpreter>;
  private loaded = false;

  constructor(
    private readonly code: string,
    private readonly signal: AbortSignal,
  ) {
    this.interpreter = borrow(signal);
    this.interpreter.catch(() => {}); // whoever asks the bot hears of it
  }

  load(): Promise<Outcome> {
    return this.run({ code: this.code });
  }

  /** The first question loads the code. If that fails, its failure is the answer. */
  async ask(question: string, onPrint?: OnPrint): Promise<Outcome> {
    if (this.loaded) return this.run({ question }, onPrint);
    const loading = await this.run({ code: this.code }, onPrint);
    this.loaded = !loading.attempt.exceeded && Boolean(loading.attempt.answer?.startsWith('{"kind": "loaded"'));
    if (!this.loaded) return loading;
    const { attempt, printed } = await this.run({ question }, (soFar) => onPrint?.(loading.printed + soFar));
    return { attempt, printed: loading.printed + printed };
  }

  private async run(request: Request, onPrint?: OnPrint): Promise<Outcome> {
    const interpreter = await this.interpreter;
    // Once the signal has come, the interpreter may be another bot's.
    this.signal.throwIfAborted();
    const outcome = await interpreter.run(request, onPrint);
    this.signal.throwIfAborted();
    return outcome;
  }
}
