import type { TableGame } from "../kit/board";
import { rulesPages } from "../kit/rulesPages";
import { CIRCLE, DIAMOND, SQUARE, TRIANGLE } from "../kit/symbols";
import { Preview } from "./Preview";
import { optionsOf, SetupForm } from "./SetupForm";
import { drawThumbnail } from "./thumbnail";

export const monad: TableGame = {
  id: "monad",
  title: "Monad",
  blurb: "monad.info.blurb",
  length: "monad.info.length",
  rulesInBrief: ["monad.info.brief1", "monad.info.brief2", "monad.info.brief3"],
  puzzleGoal: "monad.info.puzzleGoal",
  clocks: ["180+3", "420+5", "900+10"],
  fewest: 2,
  // The six hues belong to the cards and the Identities, so the seats have metals and a stone.
  seats: [
    { name: "monad.seat.gold", colour: "#e3c77e", symbol: CIRCLE },
    { name: "monad.seat.silver", colour: "#b9c4d3", symbol: DIAMOND },
    { name: "monad.seat.copper", colour: "#d6a88c", symbol: TRIANGLE },
    { name: "monad.seat.jade", colour: "#a9c4b8", symbol: SQUARE },
  ],
  // Going first is a handicap, and a newcomer gets to watch a turn.
  ownSeat: 1,
  Preview,
  drawThumbnail,
  picture: () => import("./picture"),
  tutorial: true,
  board: () => import("./Board"),
  setup: { Form: SetupForm, options: optionsOf },
  rules: rulesPages("monad"),
};
