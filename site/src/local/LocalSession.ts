// A game on this device: each change is stored before it is shown, and the bots take their turns.

import { computed, effect, signal } from "@preact/signals";
import { atRest } from "../boards/kit/motion";
import { call } from "../engine";
import type { Advice } from "../engine/generated/coach";
import type { GameView, View } from "../engine/generated/core";
import type { LocalView, Seat } from "../engine/generated/local";
import { score } from "../game/results";
import { GAMES, RELEASE, readGame, seen, storeGame, toStore } from "../game/saves";
import type { Ending, Session } from "../game/session";
import { clearAlert, refuse } from "../platform/notices";
import { Queue } from "../platform/queue";
import { forward } from "../platform/router";
import { changed } from "../platform/storage";
import { texts } from "../platform/texts";
import { report } from "../ui/report";

const t = texts("local.localSession");

type Asked = { save: string; holder: number | null };

export class LocalSession implements Session {
  /** The game as it stands; null until Python is up. */
  readonly standing = signal<LocalView | null>(null);
  /** An earlier position from the history, or the stored picture of the game while Python loads. */
  private readonly still = signal<GameView | null>(null);
  readonly scene = computed(() => this.still.value ?? this.standing.value?.scene ?? null);
  since: View | null = null;

  private holder: number | null = null;
  private sought: number | null = null;
  private readonly queue = new Queue();
  private running = false;

  constructor(readonly key: string) {}

  /** Returns the way to stop. */
  start(): () => void {
    this.running = true;
    this.attempt(() => this.load());
    const unwatch = effect(() => {
      if (changed.value?.key === GAMES + this.key) this.attempt(() => this.catchUp());
    });
    return () => {
      this.running = false;
      unwatch();
      void call("local.stop", {});
    };
  }

  play(move: string): Promise<void> {
    return this.queue.add(() => this.change((asked) => call("local.play", { ...asked, move })));
  }

  act(action: "undo" | "redo" | "resign"): void {
    clearAlert();
    this.attempt(() => this.change((asked) => call(`local.${action}`, asked)));
  }

  setSeat(seat: number, who: Seat): Promise<void> {
    return this.attempt(() => this.change((asked) => call("local.seat", { ...asked, seat, who })));
  }

  /** The person in this seat has the device now. */
  drawCurtain(seat: number): void {
    this.holder = seat;
    this.attempt(() => this.change((asked) => call("local.look", asked)));
  }

  /** Ends play on this device, once no change is under way, and gives the save as it then stands. */
  handOver(): Promise<string | undefined> {
    return this.queue.add(async () => {
      const save = this.running ? this.standing.value?.save : undefined;
      this.running = false;
      return save;
    });
  }

  look(at: number | null): Promise<void> {
    this.sought = at;
    return this.attempt(async () => {
      const save = this.standing.value?.save;
      if (!save || at !== this.sought) return;
      this.still.value = at === null ? null : (await call("local.look", { save, holder: this.holder, at })).scene;
    });
  }

  async hint(): Promise<Advice | null> {
    return call("coach.hint", { save: this.standing.value?.save ?? "", holder: this.holder });
  }

  async ending(): Promise<Ending> {
    const { save = "", seats = [] } = this.standing.value ?? {};
    return { record: (await call("local.share", { save, base_url: "" })).record ?? "", seats };
  }

  private async load(): Promise<void> {
    const stored = await readGame(this.key);
    if (!stored) return this.leave(() => refuse(t("missing")));
    const at = seen.get(this.key);
    seen.delete(this.key);
    if (stored.release === RELEASE && at === undefined) this.still.value = stored.scene;
    try {
      const asked = { save: String(stored.save), holder: null };
      if (at !== undefined) this.since = (await call("local.look", { ...asked, at })).scene.view;
      const standing = await call("local.look", asked);
      this.show(standing);
      if (stored.release !== RELEASE) await storeGame(this.key, stored.save, toStore(standing, stored.changed));
    } catch (error) {
      this.leave(() => report(error));
    }
  }

  private leave(explain: () => void): void {
    if (!this.running) return;
    forward("#/");
    explain();
  }

  /** Another tab, or a link that was pasted here, may have moved the game on. */
  private async catchUp(): Promise<void> {
    seen.delete(this.key);
    const save = (await readGame(this.key))?.save;
    if (save && save !== this.standing.value?.save) this.show(await call("local.look", { save, holder: this.holder }));
  }

  private async change(ask: (asked: Asked) => Promise<LocalView>): Promise<void> {
    const save = this.standing.value?.save;
    if (!save || (await this.commit(save, await ask({ save, holder: this.holder })))) return;
    refuse(t("overtaken"));
  }

  private async commit(old: string, next: LocalView, stayInHistory = false): Promise<boolean> {
    if (!(await storeGame(this.key, old, toStore(next)))) {
      await this.catchUp();
      return false;
    }
    const hasEnded = next.scene.over && !this.standing.value?.scene.over;
    const earlier = stayInHistory && !next.scene.over && next.curtain === null ? this.still.value : null;
    this.show(next, earlier && { ...next.scene, view: earlier.view, entry: null });
    if (hasEnded) await score(next.save);
    return true;
  }

  private show(standing: LocalView, earlier: GameView | null = null): void {
    // Once the curtain is down, the device may be in anybody's hands.
    if (standing.curtain !== null) this.holder = null;
    this.still.value = earlier;
    this.standing.value = standing;
    const { to_move } = standing.scene.view;
    if (to_move !== null && typeof standing.seats[to_move] === "number") this.think(standing).catch(report);
  }

  /** Slice by slice, so that the player's own calls get in between, and any change of the game ends the search. */
  private async think(standing: LocalView): Promise<void> {
    const began = performance.now();
    const wanted = () => this.running && this.standing.peek() === standing;
    while (wanted()) {
      const next = await call("local.think", { save: standing.save, holder: this.holder });
      if (!next) continue;
      await atRest(began);
      await this.queue.add(async () => wanted() && this.commit(standing.save, next, true));
      return;
    }
  }

  private attempt(task: () => Promise<void>): Promise<void> {
    return this.queue.add(task).catch((error: unknown) => report(error, this.scene.value?.view.players));
  }
}
