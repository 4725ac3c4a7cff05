import type { TableGame } from "../kit/board";
import { rulesPages } from "../kit/rulesPages";
import { SEATS } from "../kit/seats";
import { Preview } from "./Preview";
import { optionsOf, SetupForm } from "./SetupForm";

export const monky5: TableGame = {
  id: "monky5",
  title: "MONKY5",
  blurb: "monky5.info.blurb",
  length: "monky5.info.length",
  fewest: 2,
  seats: SEATS,
  Preview,
  tutorial: true,
  board: () => import("./Board"),
  setup: { Form: SetupForm, options: optionsOf },
  overlay: "monky5.info.overlay",
  rules: rulesPages("monky5"),
};
