// The time trial of a date: a campaign level that everybody may play.

import { callWithRetry } from "../../engine/retry";
import { doneOn, recordTrial, today } from "../../game/daily";
import { language, sentences, texts } from "../../platform/texts";
import { campaignLevel, type LevelChoice } from "../play/levelChoice";
import { ResultsMenu } from "../play/ResultsMenu";
import { timeText } from "../time";

const t = texts("quest.dailyTrial");

export async function dailyTrial(date = today()): Promise<LevelChoice> {
  const level = await callWithRetry("quest.daily_level", { date });
  const day = () => new Date(date).toLocaleDateString(language.value, { dateStyle: "long", timeZone: "UTC" });
  const bestTicks = () => doneOn(date).ticks ?? Infinity;
  const best = (ticks: number) => t("best", { time: timeText(ticks) });
  return {
    ...(await campaignLevel(level)),
    trial: {
      intro: () => sentences(t("intro", { date: day() }), bestTicks() < Infinity && best(bestTicks())),
      exit: () => ({ href: `#/puzzles/daily/${date}`, label: t("back") }),
      record: ({ ticks }) => recordTrial(date, ticks),
      results: (props) => {
        const { ticks, counts } = props.result;
        return (
          <ResultsMenu {...props} notes={[best(Math.min(ticks, bestTicks())), ...(counts ? [] : [t("onlyHere")])]} />
        );
      },
    },
  };
}
