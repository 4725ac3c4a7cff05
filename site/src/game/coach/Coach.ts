// What the coach is working on and showing, for one game screen.

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../engine";
import type { Advice, Review, TurningPoint } from "../../engine/generated/coach";
import { callWithRetry } from "../../engine/retry";
import { go } from "../../platform/router";
import { setting } from "../../platform/settings";
import { report } from "../../ui/report";
import { MoveEntry, positionOf } from "../MoveEntry";
import { startGame } from "../openGame";
import type { AnySession } from "../Session";

export const overlayWanted = setting("overlay", false, [true, false]);

export class Coach {
  /** Null while there is none; its advice is null while the search goes on. */
  readonly hint = signal<{ advice: Advice | null } | null>(null);
  readonly reviewing = signal(false);
  readonly review = signal<Review | null>(null);
  /** The game's own marks for the position on show. */
  readonly overlay = signal<unknown>(null);

  /** Where there are no hints, there is no help of any kind until the game is over. */
  readonly mayHelp = computed(() => Boolean(this.session.view.value?.can_hint || this.session.gameView.value?.over));
  /** The move that turned the game, if the position on show is the one before it. */
  readonly turn = computed((): TurningPoint | undefined => {
    const number = this.reviewing.value ? this.session.gameView.value?.view.number : undefined;
    return this.review.value?.turns.find((turn) => turn.number === number);
  });
  /** That turn's better move, as if the player had entered it. It can be changed, and confirming it tries it out. */
  readonly betterMove = computed(() => {
    const number = this.turnNumber.value;
    if (number === undefined) return null;
    const start = () => {
      const turn = this.turn.value;
      return turn ? { position: `${turn.number}`, view: turn.view, entry: turn.entry, picks: turn.better.picks } : null;
    };
    return new MoveEntry(start, (move) => this.practise(number, move));
  });

  /** Unlike the turn, it stays the same while the review grows. */
  private readonly turnNumber = computed(() => this.turn.value?.number);
  private readonly position = computed(() => {
    const gameView = this.session.gameView.value;
    return gameView?.entry && positionOf(gameView);
  });
  private readonly finished = computed(() => {
    const gameView = this.session.gameView.value;
    return gameView?.over && gameView.moves.join();
  });
  private job?: AbortController;

  constructor(
    private readonly session: AnySession,
    private readonly entry: MoveEntry,
  ) {}

  /** Returns the way to stop. */
  start(): () => void {
    const stops = [
      this.position.subscribe(() => this.hint.peek() && this.close()),
      this.finished.subscribe(() => {
        this.close();
        this.review.value = null;
      }),
      effect(() => this.updateOverlay()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.close();
    };
  }

  close(): void {
    this.job?.abort();
    this.hint.value = null;
    this.reviewing.value = false;
  }

  askForHint(): void {
    if (this.hint.value && !this.hint.value.advice) return;
    this.run(async (signal) => {
      this.hint.value ??= { advice: null };
      const advice =
        this.hint.value.advice ?? (await this.session.query((handle) => call("coach.hint", { handle }, { signal })));
      this.hint.value = { advice };
      this.entry.pick(() => advice.picks);
    });
  }

  openReview(): void {
    this.reviewing.value = true;
    if (this.review.value?.progress === 1) return;
    const onProgress = (review: Review) => {
      this.review.value = review;
    };
    this.run(async (signal) =>
      onProgress(await this.session.query((handle) => call("coach.review", { handle }, { signal, onProgress }))),
    );
  }

  tryAgain(number: number): void {
    this.practise(number).catch(report);
  }

  /** Starts a new game after so many moves of this one, with this move if there is one. */
  private async practise(number: number, move?: string): Promise<void> {
    go(
      await this.session.handOver((source) =>
        startGame((common) => call("coach.retry", { ...common, source, number, move })),
      ),
    );
  }

  private updateOverlay(): (() => void) | undefined {
    const view = this.session.gameView.value?.view;
    if (!view || !overlayWanted.value || !this.mayHelp.value) {
      this.overlay.value = null;
      return;
    }
    let current = true;
    callWithRetry("coach.overlay", { game: view.game, board: view.board }).then((marks) => {
      if (current) this.overlay.value = marks;
    }, report);
    return () => {
      current = false;
    };
  }

  /** One search at a time: a new one drops the old. */
  private run(job: (signal: AbortSignal) => Promise<void>): void {
    this.job?.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    job(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.close();
      report(error, this.session.gameView.value?.view.players);
    });
  }
}
