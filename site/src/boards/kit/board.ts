// What the page needs of a table game. A board knows no rules: it draws a view, and offers what the entry offers.

import type { ComponentType } from "preact";
import type { Entry, LoggedMove, View } from "../../engine/generated/core";
import type { Message, Text } from "../../platform/texts";
import type { Lazy } from "../../ui/lazy";
import type { Frame } from "./Canvas";

export type Picks = readonly string[];

/** Having the game's idle move made turn after turn. */
export interface Idling {
  on: boolean;
  /** What has opened to the player, if that has ended it. */
  newChoice?: Message | null;
  /** Whether other people at this device have it on. Setting it off stops theirs too. */
  others: boolean;
  set: (on: boolean) => void;
}

export interface BoardProps<Board = unknown, Entered extends Entry = Entry, Overlay = unknown> {
  /** Any view may follow any other (undo, history, a link with several new moves): animate from their difference. */
  view: Omit<View, "board"> & { board: Board };
  /** The move that led to this view. */
  last: { seat: number; move: string } | null;
  /** The whole game so far. The first `view.number` of these led to the view. */
  log?: readonly LoggedMove[];
  /** Absent while the idle move cannot be made. */
  idling?: Idling;
  /** How the move that is being entered can go on; null while this device cannot move. */
  entry: Entered | null;
  picks: Picks;
  /** In a review, where `entry` is a better move: the one that was played, to be shown crossed out. */
  played?: Entered | null;
  /**
   * Changes the picks. Changes are queued, so each sees the outcome of the one before, however fast the player is;
   * return null to leave things as they are. A refusal changes nothing, and goes to the alert unless `quietly`.
   */
  pick: (change: (entry: Entered, picks: Picks) => Picks | null, quietly?: boolean) => void;
  /** Plays a move, or what a function makes of the entry once the queued picks are through. */
  play: (move: string | ((entry: Entered) => string | undefined)) => void;
  /** What the game's coach marks in this position, while the player has the overlay on. */
  overlay?: Overlay | null;
}

export interface SeatLook {
  name: Text;
  colour: string;
  /** An SVG path on a grid of 24, so that nothing depends on colour alone. */
  symbol: string;
}

export type Options = Record<string, string | number | boolean>;

export interface OptionsProps {
  names: readonly string[];
  /** Only what the player has chosen. */
  chosen: Options;
  onChange: (chosen: Options) => void;
}

/** What the home page says of a game. */
export interface GameInfo {
  id: string;
  title: string;
  blurb: Text;
  /** How long it takes. */
  length: Text;
  /** The game in motion, with no help from Python. It fills its box. */
  Preview?: ComponentType;
  /** Its rules as HTML, by language. */
  rules?: Record<string, Lazy<string>>;
}

export interface TableGame extends GameInfo {
  fewest: number;
  /** One for each seat that the game can have. */
  seats: readonly SeatLook[];
  // biome-ignore lint/suspicious/noExplicitAny: each board has a view and an entry of its own
  board: Lazy<ComponentType<BoardProps<any, any, any>>>;
  /** A position in a small square, for the home page. */
  // biome-ignore lint/suspicious/noExplicitAny: each board has a view of its own
  drawThumbnail?: (frame: Frame, board: any) => void;
  /** A position in a large square, for sharing, if the thumbnail says too little for that. */
  // biome-ignore lint/suspicious/noExplicitAny: each board has a view of its own
  picture?: Lazy<(frame: Frame, board: any, players: readonly string[], solver?: number | null) => void>;
  /** The game's own part of the set-up, and the options that its choices come to for so many players. */
  setup?: { Form: ComponentType<OptionsProps>; options: (chosen: Options, players: number) => Options };
  /** Where the set-up puts the person, if that is not the first seat. */
  ownSeat?: number;
  /** The name of the switch for the coach's overlay, if the game has one. */
  overlay?: Text;
  /** The rules in three lines, for somebody who is invited. */
  rulesInBrief?: readonly Text[];
  /** What a win is, in a line under a puzzle. A game that has this has puzzles. */
  puzzleGoal?: Text;
  /** Time controls that suit it, as in a record: `180+2`. */
  clocks?: readonly string[];
  /** Whether the engine has lessons for it. */
  tutorial?: boolean;
  /** Whether its position as text can be opened again. */
  diagram?: boolean;
}
