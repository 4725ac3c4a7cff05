import { tableGame } from "../../boards/catalogue";
import { call } from "../../engine";
import { startGame } from "../../game/openGame";
import { playerName } from "../../game/playerName";
import { defaultNames } from "../../game/SeatSelect";
import { go } from "../../platform/router";
import { current, keepBot } from "../bots";
import { ownSeat } from "./opponent";

/** Starts a game on this device between the player and the bot in the editor. */
export async function playAgainstBot(): Promise<void> {
  const key = await keepBot();
  const [bot, seat] = [current.peek(), ownSeat.peek()];
  const game = tableGame(bot.game);
  if (!game) return;
  const seats = [0, 1].map((each) => (each === seat ? key : "person"));
  const names = defaultNames(game)
    .slice(0, seats.length)
    .map((name, each) => (each === seat ? bot.name : playerName.peek().trim() || name));
  const settings = { game: game.id, names, options: {}, time_control: "" };
  go(await startGame((common) => call("local.start", { ...common, settings, seats })));
}
