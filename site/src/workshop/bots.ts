// The bot in the editor. Each change is stored at once. A starter, or a bot from a link, is stored when it is changed.

import { batch, signal } from "@preact/signals";
import { TABLE_GAMES, tableGame } from "../boards/catalogue";
import { MAX_NAME } from "../engine/generated/constants";
import type { Bot } from "../engine/generated/workshop";
import { BOT_KEYS, loadOwnBots, ownBots } from "../game/ownBots";
import { BIN_DAYS, moveToBin } from "../platform/bin";
import { notify, refuse } from "../platform/notices";
import { Queue } from "../platform/queue";
import { setting } from "../platform/settings";
import { onChange, swap, textIn, writeBeside } from "../platform/storage";
import { texts } from "../platform/texts";
import { starterFor } from "./starters";
import { entryOf, readBot } from "./storedBot";

const t = texts("workshop.bots");

/** One bot, from when it is opened until another is. */
interface Sheet {
  bot: Bot;
  /** Once it is stored. */
  key?: string;
  /** What this tab last read or wrote. */
  text?: string;
}

const lastKey = setting("workshopBot", "", (value) => typeof value === "string", { expendable: true });
const queue = new Queue();
let sheet: Sheet = { bot: { name: "", game: "", code: "" } };
let restoring: Promise<void> | undefined;

export const current = signal<Bot>(sheet.bot);
/** Undefined while the bot is not stored. */
export const currentKey = signal<string | undefined>(undefined);
/** Counts the bots that have been opened, so that what belongs to one of them can be dropped. */
export const opened = signal(0);

onChange((key, elsewhere) => {
  if (elsewhere && key === sheet.key) void queue.add(() => catchUp(sheet));
});

/** Opens the bot that was last worked on, or a starter. Only the first call does anything. */
export function restoreBots(): Promise<void> {
  restoring ??= loadOwnBots().then(() => openAny(lastKey.peek()));
  return restoring;
}

export function selectBot(key: string): Promise<void> {
  return queue.add(() => openAny(key));
}

/** Puts a bot in the editor without storing it. */
export function showBot(bot: Bot): void {
  open({ bot });
}

/** Stores a bot beside the others, and puts it in the editor. */
export async function addBot(bot: Bot): Promise<void> {
  await restoreBots();
  open({ bot });
  await keepBot();
}

export function newBot(game: string): Bot {
  return { name: t("name"), game, code: starterFor(game) };
}

/** Whether it is still called as a new bot is. */
export function isUnnamed(name: string): boolean {
  return name.replace(/ \d+$/, "") === t("name");
}

export function changeBot(change: Partial<Bot>): void {
  current.value = sheet.bot = { ...sheet.bot, ...change };
  void keepBot();
}

/** A starter that nobody has touched makes way for that of the new game. */
export function changeGame(game: string): void {
  const untouched = sheet.bot.code === starterFor(sheet.bot.game);
  const bot = { ...sheet.bot, game, code: untouched ? starterFor(game) : sheet.bot.code };
  if (sheet.key) changeBot(bot);
  else current.value = sheet.bot = bot;
}

/** Resolves to its key, once the bot in the editor is stored as it is now. */
export function keepBot(): Promise<string> {
  const kept = sheet;
  return queue.add(() => store(kept));
}

export function deleteBot(): Promise<void> {
  const deleted = sheet;
  return queue.add(async () => {
    const { key, bot } = deleted;
    if (key && (await moveToBin(key, bot.name)) === "failed") return refuse(t("notDeleted"));
    if (key) notify(t("deleted", { name: bot.name, days: BIN_DAYS }));
    await loadOwnBots();
    await openAny();
  });
}

async function openAny(wanted?: string): Promise<void> {
  for (const key of [wanted, ...ownBots.peek().map((each) => each.key)]) {
    const found = key ? await readBot(key) : undefined;
    if (found) return open({ ...found, key });
  }
  open({ bot: newBot(sheet.bot.game || (TABLE_GAMES[0]?.id ?? "")) });
}

function open(next: Sheet): void {
  // A later release may have had more games.
  if (!tableGame(next.bot.game)) next.bot = { ...next.bot, game: TABLE_GAMES[0]?.id ?? "" };
  sheet = next;
  batch(() => {
    opened.value++;
    show();
  });
}

function show(): void {
  batch(() => {
    current.value = sheet.bot;
    currentKey.value = sheet.key;
  });
  if (sheet.key) lastKey.value = sheet.key;
}

async function store(kept: Sheet): Promise<string> {
  const isNew = !kept.key;
  if (isNew) kept.bot = { ...kept.bot, name: freeName(kept.bot.name) };
  const key = kept.key ?? `${BOT_KEYS}${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  const [entry, old] = [entryOf(kept.bot), kept.text];
  if (entry.text === old) return key;
  // A bot that another tab has deleted is stored again.
  const isOurs = (stored: unknown) => stored === undefined || textIn(stored, "text") === old;
  if (!(await swap(key, isOurs, entry, () => writeBeside(key, entry)))) {
    [kept.key, kept.text] = [undefined, undefined];
    const beside = await store(kept);
    notify(t("forked", { name: kept.bot.name }));
    return beside;
  }
  [kept.key, kept.text] = [key, entry.text];
  if (isNew) await loadOwnBots();
  show();
  return key;
}

/** Takes over another tab's change, unless there is one here that has yet to be stored. */
async function catchUp(behind: Sheet): Promise<void> {
  const before = behind.bot;
  const found = behind.key ? await readBot(behind.key) : undefined;
  if (found && behind.bot === before && entryOf(before).text === behind.text) Object.assign(behind, found);
  if (!found) behind.text = undefined;
  current.value = sheet.bot;
}

function freeName(name: string): string {
  const taken = new Set(ownBots.peek().map((each) => each.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name.replace(/ \d+$/, "").slice(0, MAX_NAME - 4)} ${n}`;
  return free;
}
