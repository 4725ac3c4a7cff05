// What the home page shows of a stored game or table. No field is trusted: one that is malformed is left out.

import { tableGame } from "../../boards/catalogue";
import { GAMES } from "../../game/savedGames";
import { isSlowGame, isUnfinished, isUnsent, SLOW_GAMES, slowRoute } from "../../game/storedSlowGames";
import { TABLES } from "../../game/storedTables";
import { hasText, language, type Message, say, texts } from "../../platform/texts";

const t = texts("home.gameRow");

export interface GameRow {
  /** In the storage. */
  key: string;
  href: string;
  game: string;
  players: string[];
  status?: Message;
  moves?: number;
  changed?: number;
  over: boolean;
  online: boolean;
  hosting: boolean;
  slow?: { inInbox: boolean; ownTurn: boolean; unsent: boolean; board: unknown; seat?: number | null };
}

type Fields = Record<string, unknown>;

const LATEST_DATE = 8.64e15;
const DEEPEST_MESSAGE = 8;

const fieldsOf = (value: unknown): Fields => Object(value);
const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === "string");
const wholeNumber = (value: unknown, most: number) =>
  typeof value === "number" && value >= 0 && value <= most ? Math.floor(value) : undefined;

export function toGameRow(key: string, value: unknown): GameRow | undefined {
  const stored = fieldsOf(value);
  const online = key.startsWith(TABLES);
  if (online && stored.listed === false) return undefined;
  const isSlow = key.startsWith(SLOW_GAMES);
  const name = key.slice((online ? TABLES : isSlow ? SLOW_GAMES : GAMES).length);
  const summary = stored.summary ? fieldsOf(stored.summary) : summaryOfScene(fieldsOf(stored.scene));
  const players = isTextList(summary.players) ? summary.players : [];
  const invite = typeof stored.link === "string" && stored.link.startsWith("#") ? stored.link : "#/";
  return {
    key,
    href: online ? invite : isSlow ? slowRoute(name) : `#/play/${name}`,
    game: typeof summary.game === "string" && tableGame(summary.game) ? summary.game : (name.split("-")[0] ?? ""),
    players,
    status: isMessage(summary.status) ? inTodaysWords(summary.status, players) : undefined,
    moves: wholeNumber(summary.moves, Number.MAX_SAFE_INTEGER),
    changed: wholeNumber(stored.changed, LATEST_DATE),
    over: !online && (summary.over === true || (isSlow && stored.active === false)),
    online,
    hosting: online && isHosting(stored),
    ...(isSlow && { slow: slowPartOf(value) }),
  };
}

/** A game that has ended stays in the inbox until the player has seen how. */
function slowPartOf(game: unknown): GameRow["slow"] {
  if (!isSlowGame(game)) return { inInbox: false, ownTurn: false, unsent: false, board: null };
  const inInbox = isUnfinished(game) || (game.unseen && game.summary?.over === true);
  return {
    inInbox,
    ownTurn: game.own_turn,
    unsent: isUnsent(game),
    board: game.preview?.board,
    seat: game.preview?.seat,
  };
}

/** The first release stored a whole view of the game, as `scene`. */
function summaryOfScene({ view, status, moves, over }: Fields): Fields {
  const { game, players } = fieldsOf(view);
  return { game, players, status, over, moves: Array.isArray(moves) ? moves.length : undefined };
}

/** The first release joined the names of several winners itself. */
function inTodaysWords(status: Message, players: string[]): Message {
  const { others, seat, ...values } = status.values;
  if (status.key !== "core.win_together" || typeof others !== "string") return status;
  return { key: "core.shared_win", values: { ...values, winners: [others, players[Number(seat)] ?? ""] } };
}

/** The first release had it only inside the JSON text. In doubt the answer is yes, which costs one question. */
function isHosting({ hosting, stored }: Fields): boolean {
  if (typeof hosting === "boolean") return hosting;
  try {
    return Boolean(JSON.parse(String(stored)).hosting);
  } catch {
    return true;
  }
}

function isMessage(value: unknown, depth = 0): value is Message {
  const { key, values } = fieldsOf(value);
  if (typeof key !== "string" || typeof values !== "object" || !values || depth > DEEPEST_MESSAGE) return false;
  return Object.values(values).every(
    (each) => typeof each === "string" || typeof each === "number" || isTextList(each) || isMessage(each, depth + 1),
  );
}

function canSay({ key, values }: Message): boolean {
  return hasText(key) && Object.values(values).every((each) => !isMessage(each) || canSay(each));
}

export function titleOf({ game, players, slow }: GameRow): string {
  const title = tableGame(game)?.title ?? t("unknown");
  const others = players.filter((_, seat) => seat !== slow?.seat);
  if (slow?.inInbox && others.length < players.length) return t("with", { game: title, names: others });
  return players.length > 0 ? `${title}: ${players.join(", ")}` : title;
}

export function detailsOf({ online, slow, status, players, moves, changed }: GameRow): string {
  const parts = [
    online && t("online"),
    slow?.unsent && t("unsent"),
    slow && !slow.inInbox && t("slow"),
    slow?.ownTurn && status?.key !== "core.your_turn" && t("asked"),
    status && canSay(status) && say(status, players),
    moves !== undefined && !slow?.inInbox && t("moves", { n: moves }),
    // The inbox's line may wrap, but not inside the date.
    changed !== undefined && dateOf(new Date(changed)).replaceAll(" ", slow?.inInbox ? "\u00a0" : " "),
  ];
  return parts.filter(Boolean).join(" · ");
}

function dateOf(date: Date): string {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}
