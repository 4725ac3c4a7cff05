import { callWithRetry } from "../../engine/retry";
import { download } from "../../platform/files";
import { language, texts } from "../../platform/texts";
import { mishapText } from "../results/played";
import type { Contest, Trouble } from "./Contest";

const t = texts("tournament.spreadsheet");

export function troubleText(trouble: Trouble): string {
  return t(trouble.games ? "forfeits" : "unloaded", { n: trouble.games, why: mishapText(trouble) });
}

/** The standings so far, with ratings. */
export async function downloadCsv(contest: Contest): Promise<void> {
  await contest.updateTable(true);
  const text = await callWithRetry("tournament.csv", {
    rows: contest.table.peek()?.rows ?? [],
    errors: contest.troubles.peek().map((trouble) => (trouble ? troubleText(trouble) : "")),
    headings: t("headings").split(","),
    comma: (0.5).toLocaleString(language.peek()).includes(","),
  });
  download(`${contest.plan.game}-${t("file")}.csv`, text);
}
