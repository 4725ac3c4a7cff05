// The level in the editor, with its undo history. It outlives the screen, so that a trial run loses nothing.

import { computed, signal } from "@preact/signals";
import { Refusal } from "../../engine";
import type { Upload } from "../../engine/generated/core";
import type { CheckedLevel, Drawing, Palette } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { download } from "../../platform/files";
import { notify } from "../../platform/notices";
import { changed, read, write } from "../../platform/storage";
import { texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { asText, moveAside } from "../stored";
import { resized, sizeOf } from "./drawing";

const t = texts("quest.draft");

export const DRAFT = "quest:draft";
const MAX_UNDO_STEPS = 300;

export const palette = signal<Palette | null>(null);
export const drawing = signal<Drawing | null>(null);
/** What the engine last made of the drawing. It follows a moment behind. */
export const checked = signal<CheckedLevel | null>(null);

const past = signal<Drawing[]>([]);
const future = signal<Drawing[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

let opening: Promise<void> | undefined;
let checking: Promise<void> = Promise.resolve();
/** The drawing that `checked` is of. */
let accepted: Drawing | null = null;
let lastGesture: unknown;

export function openDraft(): Promise<void> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open(): Promise<void> {
  palette.value = await callWithRetry("quest.palette", {});
  adopt((await readStored()) ?? palette.value.blank);
  // Two tabs work on one draft, and what the other did is a step that can be undone.
  changed.subscribe(async (change) => {
    const theirs = change?.key === DRAFT && change.elsewhere && (await readStored());
    if (theirs && theirs.text !== checked.peek()?.text) adopt(theirs);
  });
}

async function readStored(): Promise<CheckedLevel | undefined> {
  const text = asText(await read(DRAFT));
  if (text === null) return undefined;
  try {
    return await callWithRetry("quest.check_text", { text });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const kept = await moveAside(DRAFT, "draft", text);
    notify(t(kept ? "damaged" : "notKept"), { label: t("save"), run: () => download("monad-quest-level.txt", text) });
    return undefined;
  }
}

function adopt(level: CheckedLevel): void {
  pushUndo();
  const { columns, rows } = sizeOf(level.drawing);
  accepted = resized(level.drawing, Math.max(columns, 1), Math.max(rows, 1));
  drawing.value = accepted;
  checked.value = level;
}

function pushUndo(gesture?: unknown): void {
  const now = drawing.peek();
  if (now && (gesture === undefined || gesture !== lastGesture))
    past.value = [...past.peek(), now].slice(-MAX_UNDO_STEPS);
  lastGesture = gesture;
  future.value = [];
}

/** Changes with the same `gesture`, such as those of one stroke, are undone together. */
export function edit(change: (now: Drawing) => Drawing, gesture?: unknown): void {
  const now = drawing.peek();
  const next = now && change(now);
  if (!next || next === now) return;
  pushUndo(gesture);
  show(next);
}

/** Takes back a gesture that turned out to be no painting, as if it had never been. */
export function cancelGesture(gesture: unknown): void {
  if (gesture !== lastGesture) return;
  undo();
  future.value = [];
}

export const undo = () => moveInHistory(past, future);
export const redo = () => moveInHistory(future, past);

function moveInHistory(from: typeof past, to: typeof past): void {
  const [next, now] = [from.peek().at(-1), drawing.peek()];
  if (!next || !now) return;
  from.value = from.peek().slice(0, -1);
  to.value = [...to.peek(), now];
  lastGesture = undefined;
  show(next);
}

function show(next: Drawing): void {
  drawing.value = next;
  checking = checking.then(check);
}

/** Checks and saves the latest drawing. What was painted in the meantime is dealt with in one go. */
async function check(): Promise<void> {
  const latest = drawing.peek();
  if (!latest || latest === accepted) return;
  try {
    const level = await callWithRetry("quest.check_drawing", { drawing: latest });
    accepted = latest;
    checked.value = level;
    await write(DRAFT, level.text);
  } catch (error) {
    // Only what the engine refuses is taken back. After any other failure, the next check stores it.
    if (error instanceof Refusal && drawing.peek() === latest) drawing.value = accepted;
    report(error);
  }
}

export async function draftText(): Promise<string> {
  await openDraft();
  checking = checking.then(check);
  await checking;
  return checked.peek()?.text ?? "";
}

/** Replaces the draft by level text, a link or a campaign level. A refusal is thrown, and changes nothing. */
export async function importLevel(text: string): Promise<void> {
  await draftText();
  await replaceDraft(await callWithRetry("quest.check_text", { text }));
}

/** The same for what was pasted or dropped. Resolves to false if it is meant for another screen. */
export async function importPasted(source: string | Upload): Promise<boolean> {
  await draftText();
  const level = await callWithRetry("quest.read_pasted", { source });
  if (level) await replaceDraft(level);
  return level !== null;
}

async function replaceDraft(level: CheckedLevel): Promise<void> {
  const replaced = checked.peek();
  if (!replaced || level.text === replaced.text) return;
  adopt(level);
  await write(DRAFT, level.text);
  if (replaced.text === palette.peek()?.blank.text) return;
  notify(t("imported"), { label: t("restore"), run: () => edit(() => replaced.drawing) });
}
