import type { TableGame } from "../kit/board";
import { rulesPages } from "../kit/rulesPages";
import { SEATS } from "../kit/seats";
import { Preview } from "./Preview";
import { optionsOf, SetupForm } from "./SetupForm";
import { drawThumbnail } from "./thumbnail";

export const monky5: TableGame = {
  id: "monky5",
  title: "MONKY5",
  blurb: "monky5.info.blurb",
  length: "monky5.info.length",
  rulesInBrief: ["monky5.info.brief1", "monky5.info.brief2", "monky5.info.brief3"],
  puzzleGoal: "monky5.info.puzzleGoal",
  clocks: ["120+2", "300+3", "600+5"],
  fewest: 2,
  seats: SEATS,
  Preview,
  drawThumbnail,
  tutorial: true,
  board: () => import("./Board"),
  setup: { Form: SetupForm, options: optionsOf },
  overlay: "monky5.info.overlay",
  rules: rulesPages("monky5"),
};
