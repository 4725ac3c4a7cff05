/**
 * Whether a peer still answers on one route. It counts as gone only when a ping stays unanswered. A peer answers as the
 * ping arrives, so the slow timers of a background tab never make a healthy one look dead.
 */
export class Heartbeat {
  alive = false;
  private heardAt = 0;
  private pingedAt: number | null = null;

  constructor(
    private readonly quietMs: number,
    private readonly timeoutMs: number,
    private readonly sendPing: () => void,
  ) {}

  get pingIsDue(): boolean {
    return this.alive && this.pingedAt === null && performance.now() - this.heardAt >= this.quietMs;
  }

  heard(): void {
    this.alive = true;
    this.heardAt = performance.now();
    this.pingedAt = null;
  }

  /** Unless one is still unanswered. */
  ping(): void {
    if (!this.alive || this.pingedAt !== null) return;
    this.pingedAt = performance.now();
    this.sendPing();
  }

  tick(): void {
    if (this.pingIsDue) this.ping();
    else if (this.pingedAt !== null && performance.now() - this.pingedAt >= this.timeoutMs) this.alive = false;
  }
}
