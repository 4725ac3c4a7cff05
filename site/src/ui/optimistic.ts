import { signal } from "@preact/signals";

/**
 * What the player has asked for while Python has yet to answer. A control that counts on from its own value shows
 * this, or quick presses would all start from the old one.
 */
export class Optimistic<T> {
  private readonly open = signal<{ value: T } | null>(null);

  or(settled: T): T {
    return this.open.value ? this.open.value.value : settled;
  }

  /** It stands until `answered`, or until the next one is made. */
  set(value: T, answered: Promise<void> | void): void {
    const optimistic = { value };
    this.open.value = optimistic;
    void Promise.resolve(answered).finally(() => {
      if (this.open.peek() === optimistic) this.open.value = null;
    });
  }
}
