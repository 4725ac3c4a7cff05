/** The frames for one peer that wait for their turn on the relays. Whatever is newer replaces what has not left yet. */
export class Outbox {
  /** Single frames, by their type. They go first. */
  private readonly control = new Map<string, string>();
  private pieces: string[] = [];
  private started = false;
  /** A message that has begun to leave is finished first, or a long one might never arrive. */
  private nextPieces: string[] = [];

  get isSending(): boolean {
    return this.pieces.length > 0;
  }

  addFrame(frame: string): void {
    this.control.set(frame.charAt(0), frame);
  }

  setMessage(pieces: string[]): void {
    if (this.started) this.nextPieces = pieces;
    else this.pieces = pieces;
  }

  peek(): string | undefined {
    return this.control.values().next().value ?? this.pieces[0];
  }

  shift(): void {
    const [type] = this.control.keys();
    if (type !== undefined) {
      this.control.delete(type);
      return;
    }
    this.pieces.shift();
    this.started = this.pieces.length > 0;
    if (!this.started) [this.pieces, this.nextPieces] = [this.nextPieces, []];
  }

  clear(): void {
    this.control.clear();
    [this.pieces, this.nextPieces, this.started] = [[], [], false];
  }
}
