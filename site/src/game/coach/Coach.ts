// What the coach is working on and showing, for one game screen.

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../engine";
import type { Advice, Review, Turn } from "../../engine/generated/coach";
import { go } from "../../platform/router";
import { setting } from "../../platform/settings";
import { report } from "../../ui/report";
import { MoveEntry, positionOf } from "../MoveEntry";
import { keep } from "../saves";
import type { Session } from "../session";

export const overlayWanted = setting("overlay", false, [true, false]);

export class Coach {
  /** Null while there is none; its advice is null while the search goes on. */
  readonly hint = signal<{ advice: Advice | null } | null>(null);
  readonly reviewing = signal(false);
  readonly review = signal<Review | null>(null);
  /** The game's own marks for the position on show. */
  readonly overlay = signal<unknown>(null);

  /** Where there are no hints, there is no help of any kind until the game is over. */
  readonly mayHelp = computed(() => Boolean(this.session.hint || this.session.scene.value?.over));
  /** The move that turned the game, if the position on show is the one before it. */
  readonly turn = computed((): Turn | undefined => {
    const number = this.reviewing.value ? this.session.scene.value?.view.number : undefined;
    return this.review.value?.turns.find((turn) => turn.number === number);
  });
  /** That turn's better move, as if the player had entered it. It can be changed, and confirming it tries it out. */
  readonly trial = computed(() => {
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
    const scene = this.session.scene.value;
    return scene?.entry && positionOf(scene);
  });
  private readonly finished = computed(() => {
    const scene = this.session.scene.value;
    return scene?.over && scene.moves.join();
  });
  /** Changes whenever the search under way is no longer wanted. */
  private errand = 0;
  private leaving = false;

  constructor(
    private readonly session: Session,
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
      effect(() => this.markBoard()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.close();
    };
  }

  close(): void {
    if (this.hint.peek() || this.reviewing.peek()) void call("coach.stop", {});
    this.errand++;
    this.hint.value = null;
    this.reviewing.value = false;
  }

  askForHint(): void {
    if (this.hint.value && !this.hint.value.advice) return;
    this.attempt(async (wanted) => {
      let advice = this.hint.value?.advice;
      if (!advice) this.hint.value = { advice: null };
      while (!advice && wanted()) advice = await this.session.hint?.();
      if (!advice || !wanted()) return;
      const { picks } = advice;
      this.hint.value = { advice };
      this.entry.pick(() => picks);
    });
  }

  openReview(): void {
    this.reviewing.value = true;
    this.attempt(async (wanted) => {
      const record = (await this.session.ending?.())?.record;
      while (record && wanted() && this.review.value?.progress !== 1) {
        const review = await call("coach.review", { record });
        if (wanted() && review.progress !== this.review.value?.progress) this.review.value = review;
      }
    });
  }

  tryAgain(number: number): void {
    this.attempt(() => this.practise(number));
  }

  /** Starts a new game after so many moves of this one, with this move if there is one. A double tap starts one game. */
  private async practise(number: number, move?: string): Promise<void> {
    if (this.leaving) return;
    this.leaving = true;
    try {
      const ending = await this.session.ending?.();
      if (ending) go(await keep(await call("coach.retry", { ...ending, number, move })));
    } catch (error) {
      this.leaving = false;
      throw error;
    }
  }

  private markBoard(): (() => void) | undefined {
    const view = this.session.scene.value?.view;
    if (!view || !overlayWanted.value || !this.mayHelp.value) {
      this.overlay.value = null;
      return;
    }
    let current = true;
    call("coach.overlay", { game: view.game, board: view.board }).then((marks) => {
      if (current) this.overlay.value = marks;
    }, report);
    return () => {
      current = false;
    };
  }

  private attempt(task: (wanted: () => boolean) => Promise<void>): void {
    const errand = ++this.errand;
    const wanted = () => errand === this.errand;
    task(wanted).catch((error: unknown) => {
      if (!wanted()) return;
      this.close();
      report(error, this.session.scene.value?.view.players);
    });
  }
}
