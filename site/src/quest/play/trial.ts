import type { ComponentChildren } from "preact";
import type { StoredResult } from "../progress";
import type { LiveRun } from "./LiveRun";
import type { RunProps } from "./PlayScreen";

/** What makes a campaign level part of something more: the daily trial, or a run through a world. It may be closed. */
export interface Trial {
  /** Said before the first step. */
  intro(): string;
  /** What the clock starts at. */
  ticksBefore?: number;
  /** In the place of "Restart level". */
  restart?(): { label: string; run: () => void };
  /** In the place of the way back to the map. */
  exit?(): { label: string; href: string };
  /** Also when the tab is hidden or reloaded. */
  onPause?(liveRun: LiveRun): void;
  record(result: StoredResult, liveRun: LiveRun): Promise<void>;
  results(props: RunProps & { result: StoredResult }): ComponentChildren;
}
