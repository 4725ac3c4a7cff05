// A time control is written as in a record, `180+2`: seconds, and what each turn adds.

import { language, texts } from "../platform/texts";

const t = texts("game.timeControl");

function partsOf(control: string): { minutes: string; seconds: number } {
  const [start = 0, increment = 0] = control.split("+").map(Number);
  return { minutes: (start / 60).toLocaleString(language.value, { maximumFractionDigits: 2 }), seconds: increment };
}

/** Such as 3+2. */
export function shortTimeControl(control: string): string {
  const { minutes, seconds } = partsOf(control);
  return `${minutes}+${seconds}`;
}

export function timeControlInWords(control: string | undefined): string {
  return control ? t("each", partsOf(control)) : t("none");
}
