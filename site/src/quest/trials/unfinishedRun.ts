// The world run that this tab is in, so that it outlasts a reload. Phones reload a tab that has been in the background.

const KEY = "pygames:quest:unfinished-run";

export interface UnfinishedRun {
  /** The ticks of each level that is behind it. */
  ticks: number[];
  /** Those spent in the next. That level begins anew, so they stay on the clock: a reload is no free second try. */
  spent: number;
  assisted: boolean;
}

const NEW_RUN: UnfinishedRun = { ticks: [], spent: 0, assisted: false };

/** Without a run, there is none to go on with. */
export function keepUnfinished(world: string, run?: UnfinishedRun): void {
  try {
    if (run) sessionStorage.setItem(KEY, JSON.stringify({ world, ...run }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage denied, the run lasts as long as the page.
  }
}

/** A new run, unless this tab was in one through this world of so many levels. */
export function unfinishedRun(world: string, levels: number): UnfinishedRun {
  try {
    const { world: kept, ticks, spent, assisted } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const isTime = (time: number) => Number.isSafeInteger(time) && time > 0;
    const fits = kept === world && ticks.length < levels && ticks.every(isTime) && (spent === 0 || isTime(spent));
    // In the first level, a fresh start loses nothing.
    return fits && ticks.length ? { ticks, spent, assisted: assisted === true } : NEW_RUN;
  } catch {
    return NEW_RUN;
  }
}
