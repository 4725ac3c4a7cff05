import { computed } from "@preact/signals";
import { QUEST_TICKS_PER_SECOND } from "../engine/generated/constants";
import { language } from "../platform/texts";

const seconds = computed(
  () => new Intl.NumberFormat(language.value, { minimumIntegerDigits: 2, minimumFractionDigits: 2 }),
);

/** A time in Monad Quest, such as 1:07.35. */
export function timeText(ticks: number): string {
  const hundredths = Math.round((ticks * 100) / QUEST_TICKS_PER_SECOND);
  return `${Math.floor(hundredths / 6000)}:${seconds.value.format((hundredths % 6000) / 100)}`;
}
