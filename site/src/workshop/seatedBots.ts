// The player's bots in a game on this device. Each keeps its interpreter, and so its variables, from move to move.

import { call, NotLoaded } from "../engine";
import { LoadFailure } from "../engine/failure";
import type { SeatedBots } from "../game/ownBots";
import { loadArea } from "../platform/catalogue";
import { keepWorkshopOffline } from "../platform/offline";
import { SandboxedBot } from "./sandbox/SandboxedBot";
import { readBot } from "./storedBot";

void loadArea("workshop.seated"); // for the reasons below

interface Seated {
  code: string;
  bot: SandboxedBot;
  leaving: AbortController;
}

export function seatBots(until: AbortSignal): SeatedBots {
  const seats = new Map<number, Seated>();
  const unseat = (seat: number) => {
    seats.get(seat)?.leaving.abort();
    seats.delete(seat);
  };
  until.addEventListener("abort", () => [...seats.keys()].forEach(unseat));

  function botFor(seat: number, code: string): SandboxedBot {
    const there = seats.get(seat);
    if (there?.code === code) return there.bot;
    unseat(seat);
    const leaving = new AbortController();
    const bot = new SandboxedBot(code, leaving.signal);
    seats.set(seat, { code, bot, leaving });
    keepWorkshopOffline();
    return bot;
  }

  return {
    async moveOf(key, seat, handle, signal) {
      const [stored, question] = await Promise.all([readBot(key), call("workshop.ask", { handle }, { signal })]);
      signal.throwIfAborted();
      if (!stored) throw new NotLoaded("workshop.seated.missing");
      // A bot that is stopped while it thinks starts afresh, as does one that has failed.
      const stop = () => unseat(seat);
      signal.addEventListener("abort", stop);
      try {
        const { attempt } = await botFor(seat, stored.bot.code).ask(question);
        const answer = await call("workshop.move_of", { handle, attempt }, { signal });
        if (typeof answer !== "string") stop();
        return answer;
      } catch (error) {
        if (!(error instanceof LoadFailure)) throw error;
        stop();
        throw new NotLoaded(error.kind === "network" ? "workshop.seated.notFetched" : "workshop.seated.notStarted");
      } finally {
        signal.removeEventListener("abort", stop);
      }
    },
  };
}
