import { TABLE_GAMES } from "../boards/catalogue";

export const PUZZLE_GAMES = TABLE_GAMES.filter((game) => game.puzzleGoal);
