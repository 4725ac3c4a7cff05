import type { TableGame } from "../kit/board";
import { rulesPages } from "../kit/rulesPages";
import { SEATS } from "../kit/seats";
import { Preview } from "./Preview";
import { drawThumbnail } from "./thumbnail";

export const monotron: TableGame = {
  id: "monotron",
  title: "Monotron",
  blurb: "monotron.info.blurb",
  length: "monotron.info.length",
  rulesInBrief: ["monotron.info.brief1", "monotron.info.brief2", "monotron.info.brief3"],
  puzzleGoal: "monotron.info.puzzleGoal",
  clocks: ["60+3", "180+5", "300+10"],
  fewest: 2,
  seats: SEATS.slice(0, 4),
  Preview,
  drawThumbnail,
  tutorial: true,
  board: () => import("./Board"),
  rules: rulesPages("monotron"),
  overlay: "monotron.info.overlay",
  diagram: true,
};
