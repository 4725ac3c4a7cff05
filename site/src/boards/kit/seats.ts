import type { SeatLook } from "./board";
import { CIRCLE, CROSS, DIAMOND, SQUARE, STAR, TRIANGLE } from "./symbols";

/** The seats of a game that has no colours of its own. */
export const SEATS: readonly SeatLook[] = [
  { name: "boards.seat.red", colour: "#f5505e", symbol: CIRCLE },
  { name: "boards.seat.blue", colour: "#3aa5f5", symbol: DIAMOND },
  { name: "boards.seat.green", colour: "#3fc67f", symbol: TRIANGLE },
  { name: "boards.seat.yellow", colour: "#ffd23f", symbol: SQUARE },
  { name: "boards.seat.purple", colour: "#b283f7", symbol: STAR },
  { name: "boards.seat.orange", colour: "#ff9436", symbol: CROSS },
];

export const colourOf = (seat: number): string => SEATS[seat]?.colour ?? "#ffffff";
