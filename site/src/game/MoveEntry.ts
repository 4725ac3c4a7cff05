// The move that the player is putting together.

import { signal } from "@preact/signals";
import type { BoardProps, Picks } from "../boards/kit/board";
import { Refusal } from "../engine";
import type { Entry, GameView, View } from "../engine/generated/core";
import { callWithRetry } from "../engine/retry";
import { clearAlert } from "../platform/notices";
import { Queue } from "../platform/queue";
import { report } from "../ui/report";
import type { AnySession } from "./Session";

interface Draft {
  position: string;
  view: View;
  entry: Entry;
  picks: Picks;
}

export const positionOf = ({ view, moves }: GameView) => `${view.seat} ${view.number} ${moves.at(-1)}`;

export class MoveEntry {
  private readonly draft = signal<Omit<Draft, "view"> | null>(null);
  private readonly sending = signal(false);
  private readonly queue = new Queue();

  /** `start` gives the move as it stands before the player changes it, or null if none can be made. */
  constructor(
    private readonly start: () => Draft | null,
    private readonly send: (move: string) => Promise<void>,
  ) {}

  static of(session: AnySession): MoveEntry {
    const start = () => {
      const gameView = session.gameView.value;
      return gameView?.entry
        ? { position: positionOf(gameView), view: gameView.view, entry: gameView.entry, picks: [] }
        : null;
    };
    return new MoveEntry(start, (move) => session.play(move));
  }

  /** Null while this device cannot move. */
  get current(): Draft | null {
    const start = this.start();
    return start && this.draft.value?.position === start.position ? { ...start, ...this.draft.value } : start;
  }

  get open(): boolean {
    return this.current !== null && !this.sending.value;
  }

  readonly pick: BoardProps["pick"] = (change, quietly) => {
    void this.enqueue(quietly, async ({ position, view, entry, picks: old }) => {
      const picks = change(entry, old);
      if (!picks) return;
      // The session may offer less at the start than the rules do.
      const start = this.start();
      const next =
        start && !start.picks.length && !picks.length
          ? start.entry
          : await callWithRetry("session.entry", { game: view.game, board: view.board, picks: [...picks] });
      clearAlert();
      this.draft.value = { position, entry: next, picks };
    });
  };

  /** Says whether the move was taken. */
  readonly play = async (move: Parameters<BoardProps["play"]>[0]): Promise<boolean> => {
    this.sending.value = true;
    const taken = await this.enqueue(false, async ({ entry }) => {
      const text = typeof move === "string" ? move : move(entry);
      if (text === undefined) return;
      clearAlert();
      await this.send(text);
      this.draft.value = null;
    });
    this.sending.value = false;
    return taken;
  };

  /** Runs after all earlier input, unless the game has moved on by then: a double tap must not play twice. */
  private enqueue(quietly: boolean | undefined, act: (draft: Draft) => Promise<void>): Promise<boolean> {
    const meant = this.current?.position;
    return this.queue.add(async () => {
      const draft = this.current;
      if (!draft || draft.position !== meant) return false;
      try {
        await act(draft);
        return true;
      } catch (error) {
        if (!(quietly && error instanceof Refusal)) report(error, draft.view.players);
        return false;
      }
    });
  }
}
