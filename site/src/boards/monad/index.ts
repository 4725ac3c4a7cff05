import type { TableGame } from "../kit/board";
import { CIRCLE, DIAMOND, SQUARE, TRIANGLE } from "../kit/symbols";
import { Preview } from "./Preview";
import { Form, options } from "./Setup";

export const monad: TableGame = {
  id: "monad",
  title: "Monad",
  blurb: {
    en: "A card game of trading up. Pair warm with cool, all the way to a Monad.",
    de: "Ein Kartenspiel ums Hochtauschen. Paare Warm mit Kalt, bis hinauf zur Monade.",
  },
  length: { en: "5–30 min", de: "5–30 Min." },
  fewest: 2,
  // The six hues belong to the cards and the Identities, so the seats have metals.
  seats: [
    { name: { en: "South", de: "Süd" }, colour: "#e3c77e", symbol: CIRCLE },
    { name: { en: "West", de: "West" }, colour: "#b9c4d3", symbol: DIAMOND },
    { name: { en: "North", de: "Nord" }, colour: "#d6a88c", symbol: TRIANGLE },
    { name: { en: "East", de: "Ost" }, colour: "#a9c4b8", symbol: SQUARE },
  ],
  // Going first is a handicap, and a newcomer gets to watch a turn.
  ownSeat: 1,
  Preview,
  tutorial: true,
  board: () => import("./Board"),
  setup: { Form, options },
  rules: {
    en: () => import("../../../../docs/rules/en/monad.md"),
    de: () => import("../../../../docs/rules/de/monad.md"),
  },
};
