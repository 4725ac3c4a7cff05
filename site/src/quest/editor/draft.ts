// The level in the editor, with its undo history. It outlives the screen, so that a trial run loses nothing.

import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../../engine";
import type { CheckedLevel, Drawing, Palette } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { notify } from "../../platform/notices";
import { Queue } from "../../platform/queue";
import { onChange, writeBeside } from "../../platform/storage";
import { texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { migrateDrafts } from "../myLevels/oldDrafts";
import { allLevels, LEVELS, type LevelRow, newLevelId, readLevel, swapLevel } from "../myLevels/storedLevels";

const t = texts("quest.draft");

const MAX_UNDO_STEPS = 300;

export const palette = signal<Palette | null>(null);
export const levelId = signal<string | null>(null);
export const drawing = signal<Drawing | null>(null);
/** What the engine last made of the drawing. It follows a moment behind. */
export const checked = signal<CheckedLevel | null>(null);
/** The level as it is stored. A new one is not stored until something is done with it. */
export const saved = signal<LevelRow | undefined>(undefined);

const past = signal<Drawing[]>([]);
const future = signal<Drawing[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

const queue = new Queue();
/** The drawing that has been checked and stored. */
let accepted: Drawing | null = null;
let lastGesture: unknown;

// What another tab does to the same level is a step that can be undone.
onChange((key) => {
  if (key === LEVELS + levelId.peek()) queue.add(follow).catch(report);
});

/** The level that is open, or else the player's newest, or else a new one. */
export async function lastLevelId(): Promise<string> {
  const open = levelId.peek();
  if (open && saved.peek()) return open;
  await migrateDrafts();
  return (await allLevels()).find(({ received }) => !received)?.id ?? newLevelId();
}

/** An id under which nothing is stored opens a new level. */
export function openLevel(id: string): Promise<void> {
  return queue.add(async () => {
    await checkAndStore();
    if (id === levelId.peek()) return;
    batch(() => {
      levelId.value = drawing.value = checked.value = accepted = null;
      [past.value, future.value, saved.value] = [[], [], undefined];
    });
    palette.value ??= await callWithRetry("quest.palette", {});
    const row = await readLevel(id);
    const level = row ? await callWithRetry("my_levels.edit", { saved: row.text }) : palette.value.blank;
    [levelId.value, saved.value] = [id, row];
    adopt(level);
  });
}

async function follow(): Promise<void> {
  await checkAndStore();
  const id = levelId.peek();
  const row = id === null ? undefined : await readLevel(id);
  if (row?.text === saved.peek()?.text) return;
  const theirs = row && (await callWithRetry("my_levels.edit", { saved: row.text }));
  // A stroke that came meanwhile is about to be stored, and keeps theirs beside it.
  if (drawing.peek() !== accepted) return;
  saved.value = row;
  if (theirs && theirs.text !== checked.peek()?.text) adopt(theirs);
}

function adopt(level: CheckedLevel): void {
  pushUndo();
  accepted = level.drawing;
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
  queue.add(checkAndStore).catch(report);
}

/** Of the latest drawing, so that what was painted in the meantime is dealt with in one go. */
async function checkAndStore(): Promise<void> {
  const latest = drawing.peek();
  if (!latest || latest === accepted) return;
  try {
    checked.value = await callWithRetry("quest.check_drawing", { drawing: latest });
  } catch (error) {
    // Only what the engine refuses is taken back. After any other failure, the next check stores it.
    if (!(error instanceof Refusal)) throw error;
    if (drawing.peek() === latest) drawing.value = accepted;
    return report(error);
  }
  await store();
  accepted = latest;
}

async function store(): Promise<LevelRow> {
  const [id, level] = [levelId.peek(), checked.peek()];
  if (id === null || !level) throw new Error("No level is open.");
  for (;;) {
    const [known, there] = [saved.peek(), await readLevel(id)];
    const isOurs = there?.text === known?.text;
    const entry = await callWithRetry("my_levels.save", {
      saved: known?.text ?? null,
      level: level.text,
      now: Date.now(),
    });
    if (!(await swapLevel(id, there?.text, entry))) continue;
    saved.value = { ...entry, id };
    if (there && !isOurs) {
      const { id: _, ...theirs } = there;
      await writeBeside(LEVELS + id, theirs);
      notify(t("bothKept"));
    }
    return saved.value;
  }
}

/** Once all that was painted is checked and stored. */
export function savedLevel(): Promise<LevelRow> {
  return queue.add(async () => {
    await follow();
    return saved.peek() ?? store();
  });
}
