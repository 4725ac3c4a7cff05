// One puzzle. What a move came to is stored before it is shown, so that neither a reload nor a second tab undoes it.

import { animationsFinished } from "../boards/kit/animation";
import type { TableGame } from "../boards/kit/board";
import { call, EngineLost, Refusal } from "../engine";
import type { Action, Reply, Stored } from "../engine/generated/session";
import type { Located, PuzzleAction, PuzzleView } from "../engine/generated/solving";
import { recordPuzzle } from "../game/daily";
import { close, newHandle } from "../game/handles";
import { rate } from "../game/ratings";
import { defaultNames } from "../game/SeatSelect";
import { Session } from "../game/Session";
import { refuse } from "../platform/notices";
import { forward } from "../platform/router";
import { keepAside, read, swap, textIn } from "../platform/storage";
import { texts } from "../platform/texts";
import { report } from "../ui/report";
import { ATTEMPTS } from "./attempts";

const t = texts("puzzles.session");

export class PuzzleSession extends Session<PuzzleView, PuzzleAction> {
  /** The attempt that this tab last read or wrote. */
  private text?: string;
  private work?: { key: string; stop: AbortController };
  private readonly reported = { score: false, result: false };

  constructor(
    readonly puzzle: Located,
    readonly game: TableGame,
  ) {
    super();
    this.onStop(() => this.work?.stop.abort());
  }

  private get key(): string {
    return ATTEMPTS + this.puzzle.entry;
  }

  protected async open(): Promise<void> {
    const { link, day } = this.puzzle;
    const [handle, names, afresh] = [newHandle(), defaultNames(this.game), !this.handle && !day];
    const start = (stored: string | null) => call("solving.start", { handle, link, stored, names, afresh });
    const text = textIn(await read(this.key), "text");
    const { reply, since } = await start(text ?? null).catch(async (error: unknown) => {
      if (!(text && error instanceof Refusal && error.reason.key === "core.stored_damaged")) throw error;
      await keepAside("attempt", text);
      refuse(error.reason);
      return start(null);
    });
    this.text = text;
    if (reply.stored && !(await this.write(reply.stored, reply.view as PuzzleView))) {
      close(handle);
      return this.open();
    }
    this.since = this.handle ? null : since;
    this.adopt(handle, reply);
  }

  protected fail(error: unknown): void {
    forward("#/puzzles");
    report(error);
  }

  protected override async store(stored: Stored, view: PuzzleView | null): Promise<boolean> {
    const written = await this.write(stored, view ?? this.view.peek());
    if (!written) await this.open();
    // The verdict offers to copy the day's result, which has to hold this one by then.
    else if (view) await this.reportResult(view).catch(report);
    return written;
  }

  protected override async send(action: Action): Promise<boolean> {
    const before = this.gameView.peek()?.moves.join();
    if ((await super.send(action)) || action.kind === "advance") return true;
    // The other tab may have taken a hint or made a mistake, and left the position as it was.
    if (before === this.gameView.peek()?.moves.join() && (await super.send(action))) return true;
    refuse(t("overtaken"));
    return false;
  }

  protected override show(reply: Reply): void {
    super.show(reply);
    const view = this.view.peek();
    if (!view || this.stopped) return;
    this.goOn(view);
    // Both count once. So they are told on every visit, in case the last one ended before they were.
    Promise.all([this.reportScore(view), this.reportResult(view)]).catch(report);
  }

  private async write({ text }: Stored, view: PuzzleView | null): Promise<boolean> {
    const isOurs = (stored: unknown) => [this.text, text].includes(textIn(stored, "text"));
    const written = text === this.text || (await swap(this.key, isOurs, { text, ...view?.attempt }));
    if (written) this.text = text;
    return written;
  }

  /** Has Python finish what it is waiting for. Any other action ends that. */
  private goOn({ pending, position }: PuzzleView): void {
    const key = `${this.handle} ${position}`;
    if (this.work?.key === key) return;
    this.work?.stop.abort();
    this.work = { key, stop: new AbortController() };
    if (!pending) return;
    const [{ signal }, began] = [this.work.stop, performance.now()];
    call("solving.think", { handle: this.handle }, { signal })
      .then(async () => {
        if (pending === "move") await animationsFinished(began);
        await this.enqueue(async () => signal.aborted || this.send({ kind: "advance", position }));
      })
      .catch((error: unknown) => signal.aborted || error instanceof EngineLost || report(error));
  }

  private async reportScore({ puzzle, rating, score }: PuzzleView): Promise<void> {
    const isNew = score !== null && !this.reported.score;
    this.reported.score = score !== null;
    if (isNew && rating) await rate({ subject: `puzzles-${this.puzzle.game}`, id: puzzle, opponent: rating, score });
  }

  private async reportResult({ result }: PuzzleView): Promise<void> {
    const { day, game } = this.puzzle;
    const isNew = result !== null && !this.reported.result;
    this.reported.result = result !== null;
    if (isNew && day) await recordPuzzle(day, game, result);
  }
}
