// What the player holds, by whatever device, as the engine's keys.

export type Key = "L" | "R" | "U" | "D";

export class HeldKeys {
  /** By what holds it (a key's code, a finger, a gamepad's button), oldest first. */
  private readonly held = new Map<string, Key>();
  /** Pressed since the last tick. A tap shorter than a tick still counts. */
  private readonly fresh = new Set<Key | "X">();
  private last = "";

  get touched(): boolean {
    return this.held.size + this.fresh.size > 0;
  }

  hold(holder: string, key: Key | undefined): void {
    if (this.held.get(holder) === key) return;
    this.held.delete(holder);
    if (!key) return;
    if (![...this.held.values()].includes(key)) this.fresh.add(key);
    this.held.set(holder, key);
  }

  reset(): void {
    this.fresh.add("X");
  }

  releaseAll(): void {
    this.held.clear();
    this.fresh.clear();
  }

  /** The keys of the next tick. */
  take(): string {
    const keys = [...this.held.values(), ...this.fresh];
    // The engine jumps on a new press, so it has to see the release between two.
    const again = this.fresh.has("U") && this.last.includes("U");
    this.fresh.clear();
    if (again) this.fresh.add("U");
    const sideways = keys.findLast((key) => key === "L" || key === "R") ?? "";
    const others = (["U", "D", "X"] as const).filter((key) => keys.includes(key) && !(again && key === "U"));
    this.last = sideways + others.join("");
    return this.last;
  }
}
