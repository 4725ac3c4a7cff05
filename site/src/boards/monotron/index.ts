import type { TableGame } from "../kit/board";
import { rulesPages } from "../kit/rulesPages";
import { SEATS } from "../kit/seats";
import { Preview } from "./Preview";

export const monotron: TableGame = {
  id: "monotron",
  title: "Monotron",
  blurb: "monotron.info.blurb",
  length: "monotron.info.length",
  fewest: 2,
  seats: SEATS.slice(0, 4),
  Preview,
  tutorial: true,
  board: () => import("./Board"),
  rules: rulesPages("monotron"),
  overlay: "monotron.info.overlay",
  diagram: true,
};
