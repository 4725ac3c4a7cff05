import { signal } from "@preact/signals";
import type { Entry } from "./database";
import { Queue } from "./queue";
import { BATCH, onChange, readBatches, readMany } from "./storage";

/** A row for each stored entry under some prefixes. After one pass, only the keys that change are read again. */
export class StoredList<Row> {
  private readonly found = new Map<string, Row>();
  private readonly stale = new Set<string>();
  private readonly queue = new Queue();
  private loading?: Promise<void>;
  private readonly followers = new Set<object>();

  /** By key. Until the list is `complete`, only those that were asked for by `refresh` or have changed. */
  readonly rows = signal<ReadonlyMap<string, Row>>(new Map());
  readonly complete = signal(false);
  /** Whether `load` has found more than it reads at a time, and so takes a while. */
  readonly slow = signal(false);

  /** `toRow` has to take whatever is stored, and gives `undefined` for an entry that is not to be listed. */
  constructor(
    private readonly prefixes: readonly string[],
    private readonly toRow: (key: string, value: unknown) => Row | undefined,
  ) {
    onChange((key) => {
      if (!this.covers(key)) return;
      this.stale.add(key);
      if (this.followers.size > 0) void this.refresh();
    });
  }

  /** Keeps `rows` up to date with every tab, until the function that it returns is called. */
  follow(): () => void {
    const follower = {};
    this.followers.add(follower);
    void this.refresh();
    return () => void this.followers.delete(follower);
  }

  covers(key: string): boolean {
    return this.prefixes.some((prefix) => key.startsWith(prefix));
  }

  /** Reads all entries, once. */
  load(): Promise<void> {
    this.loading ??= this.queue.add(async () => {
      for (const prefix of this.prefixes) {
        for await (const batch of readBatches(prefix)) {
          this.take(batch);
          if (batch.length >= BATCH) this.slow.value = true;
        }
      }
      this.rows.value = new Map(this.found);
      this.complete.value = true;
    });
    return this.loading;
  }

  /** Reads these keys again, with all others that have changed. */
  refresh(keys: readonly string[] = []): Promise<void> {
    for (const key of keys) this.stale.add(key);
    return this.queue.add(async () => {
      const due = [...this.stale];
      this.stale.clear();
      for (let start = 0; start < due.length; start += BATCH) {
        const batch = due.slice(start, start + BATCH);
        const values = await readMany(batch);
        this.take(batch.map((key, index) => [key, values[index]]));
      }
      if (due.length > 0) this.rows.value = new Map(this.found);
    });
  }

  private take(entries: readonly Entry[]): void {
    for (const [key, value] of entries) {
      const row = value === undefined ? undefined : this.toRow(key, value);
      if (row) this.found.set(key, row);
      else this.found.delete(key);
    }
  }
}
