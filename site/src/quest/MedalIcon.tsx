import type { MapLevel } from "../engine/generated/quest";
import { texts } from "../platform/texts";

const t = texts("quest.medalIcon");

export type Medal = NonNullable<MapLevel["medal"]>;

/** Each has its own stamp, so that colour is not all that tells them apart. */
const STAMPS: Record<Medal, string> = {
  bronze: "M10 10a2 2 0 104 0 2 2 0 00-4 0",
  silver: "M12 5.5l3.5 4.5-3.5 4.5L8.5 10z",
  gold: "M12 4.5l1.6 3.4 3.7.5-2.7 2.6.7 3.7-3.3-1.8-3.3 1.8.7-3.7-2.7-2.6 3.7-.5z",
};

export const MEDALS = Object.keys(STAMPS) as Medal[];

export const medalName = (medal: Medal) => t(medal);

export function MedalIcon({ medal }: { medal: Medal }) {
  return (
    <svg class="quest-medal" data-medal={medal} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M7 14v9l5-2.5 5 2.5v-9z" />
      <circle cx="12" cy="10" r="8.5" />
      <path d={STAMPS[medal]} />
    </svg>
  );
}
