// A bot's entry in the storage, in the form that pygames/workshop/bot_file.py reads.

import type { Bot } from "../engine/generated/workshop";
import { read, textIn } from "../platform/storage";

const FORMAT = 1;

export function entryOf({ name, game, code }: Bot) {
  return { name, game, text: JSON.stringify({ format: FORMAT, name, game, code }) };
}

/** With its stored text. An entry that cannot be read counts as missing, and so is never written to. */
export async function readBot(key: string): Promise<{ bot: Bot; text: string } | undefined> {
  const text = textIn(await read(key), "text") ?? "";
  try {
    const { format, name, game, code } = JSON.parse(text);
    const fits = format === FORMAT && [name, game, code].every((value) => typeof value === "string");
    return fits ? { bot: { name, game, code }, text } : undefined;
  } catch {
    return undefined;
  }
}
