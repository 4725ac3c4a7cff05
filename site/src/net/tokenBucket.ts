/** Allows `burst` at once, and then `rate` a second. */
export class TokenBucket {
  private tokens: number;
  private refilledAt = performance.now();

  constructor(
    private readonly burst: number,
    private readonly rate: number,
  ) {
    this.tokens = burst;
  }

  get isEmpty(): boolean {
    const now = performance.now();
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.refilledAt) / 1000) * this.rate);
    this.refilledAt = now;
    return this.tokens < 1;
  }

  take(): boolean {
    if (this.isEmpty) return false;
    this.tokens -= 1;
    return true;
  }
}
