/** Waits that grow. The last one repeats. */
export class Backoff {
  private attempts = 0;

  constructor(private readonly seconds: readonly number[]) {}

  /** In milliseconds. */
  next(): number {
    return 1000 * (this.seconds[Math.min(this.attempts++, this.seconds.length - 1)] ?? 0);
  }

  reset(): void {
    this.attempts = 0;
  }
}
