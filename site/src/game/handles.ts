// The handles of Python's sessions, and the session that one screen has opened for the next.

import { signal } from "@preact/signals";
import { call, restarts } from "../engine";

let handles = 0;

export const newHandle = (): number => ++handles;

export function close(handle: number): void {
  if (handle) call("session.close", { handle }).catch(() => {});
}

/** A call that starts a game or opens a link has answered with its first view, so its screen need not ask again. */
export class Handoff<Opened> {
  private readonly waiting = signal<{ key: string; handle: number; opened: Opened; restarts: number } | null>(null);

  put(key: string, handle: number, opened: Opened): void {
    close(this.waiting.peek()?.handle ?? 0);
    this.waiting.value = { key, handle, opened, restarts: restarts.peek() };
  }

  has(key: string): boolean {
    const waiting = this.waiting.value;
    return waiting?.key === key && waiting.restarts === restarts.peek();
  }

  take(key: string): { handle: number; opened: Opened } | null {
    const waiting = this.has(key) ? this.waiting.peek() : null;
    if (waiting) this.waiting.value = null;
    return waiting;
  }
}
