// What a bot may use, for the reference beside the editor and for its completions. docs/library.md has all of it.

import type { Text } from "../platform/texts";

export type Entry = readonly [code: string, meaning: Text];

export const GAME_API: readonly Entry[] = [
  ["game.legal_moves()", "workshop.api.legalMoves"],
  ["game.random_move()", "workshop.api.randomMove"],
  ["game.play(move)", "workshop.api.play"],
  ["game.to_move", "workshop.api.toMove"],
  ["game.over", "workshop.api.over"],
  ["game.winners", "workshop.api.winners"],
  ["game.moves", "workshop.api.moves"],
  ["game.players", "workshop.api.players"],
  ["game.view(seat)", "workshop.api.view"],
  ["game.draft()", "workshop.api.draft"],
  ["print(game)", "workshop.api.print"],
];

export const BOARD = 'board = game.view(game.to_move)["board"]';

export const BOARD_API: Record<string, { moves: Text; board: readonly Entry[] }> = {
  monotron: {
    moves: "workshop.api.monotronMoves",
    board: [
      ['board["round"]', "workshop.api.round"],
      ['board["riders"][seat]["trail"]', "workshop.api.trail"],
      ['board["riders"][seat]["turbo"]', "workshop.api.turbo"],
      ['board["riders"][seat]["crashed"]', "workshop.api.crashed"],
      ['board["spawns"]', "workshop.api.spawns"],
    ],
  },
  monky5: {
    moves: "workshop.api.monky5Moves",
    board: [
      ['board["tiles"][seat]', "workshop.api.tiles"],
      ['board["stock"][seat]', "workshop.api.stock"],
      ['board["open"]', "workshop.api.open"],
    ],
  },
  monad: {
    moves: "workshop.api.monadMoves",
    board: [
      ['board["seats"][seat]["hand"]', "workshop.api.hand"],
      ['board["seats"][seat]["cards"]', "workshop.api.cards"],
      ['board["seats"][seat]["monads"]', "workshop.api.monads"],
      ['board["seats"][seat]["identity"]', "workshop.api.identity"],
      ['board["columns"]', "workshop.api.columns"],
      ['board["deck"]', "workshop.api.deck"],
      ['board["discard"]', "workshop.api.discard"],
      ['board["goal"]', "workshop.api.goal"],
    ],
  },
};
