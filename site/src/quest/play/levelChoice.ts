// The ways in which a level comes to be played.

import type { MapLevel, WorldMap } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { type KeptLevel, keptFromRunLink } from "../myLevels/playing";
import { withProgress } from "../progress";
import type { Trial } from "./trial";

export interface LevelChoice {
  /** A campaign level's id, or the text of a level. */
  level: string;
  from: "campaign" | "link" | "editor";
  /** Such as "2-3", in the campaign. */
  label?: string;
  isFinale?: boolean;
  trial?: Trial;
  /** Against the run that sets the medals' times. */
  gold?: boolean;
  /** A friend's run. */
  ghost?: string;
  /** Its place in My levels. */
  kept?: KeptLevel;
}

export function campaignMap(): Promise<WorldMap> {
  return withProgress((progress) => callWithRetry("quest.campaign", { progress }));
}

export function levelsOf(map: WorldMap): MapLevel[] {
  return [...map.worlds.flatMap((world) => [...world.levels, ...world.remixes]), map.finale];
}

/** Without an id, the level to go on with. */
export async function campaignLevel(id?: string, gold = false): Promise<LevelChoice> {
  const map = await campaignMap();
  const levels = levelsOf(map);
  const level =
    id ?? map.next ?? levels.find(({ open, taken, gems }) => open && taken.length < gems)?.id ?? levels[0]?.id ?? "";
  const label = levels.find((each) => each.id === level)?.label;
  return { level, from: "campaign", label, gold, isFinale: level === map.finale.id };
}

export async function linkedLevel(link: string): Promise<LevelChoice> {
  const { level, ghost, in_campaign } = await callWithRetry("quest.open_link", { link });
  const kept = in_campaign ? undefined : await keptFromRunLink(link);
  return { ...(in_campaign ? await campaignLevel(level) : { level, from: "link", kept }), ghost: ghost ?? undefined };
}
