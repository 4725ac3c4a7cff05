// Trying the level in the editor: the way to the play screen, and how far a jump reaches.

import { effect, signal } from "@preact/signals";
import { Refusal } from "../../engine";
import type { JumpReach } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { refuse } from "../../platform/notices";
import { Queue } from "../../platform/queue";
import { go } from "../../platform/router";
import { report } from "../../ui/report";
import type { LevelRow } from "../myLevels/storedLevels";
import { trialRoute } from "../routes";
import { checked, savedLevel } from "./draft";
import type { Cell } from "./drawing";
import { jumpFrom, lookAtCell } from "./editorState";

export const jumpReach = signal<JumpReach | null>(null);

/** The stored level, or nothing if it has a fault, which is then named and shown. */
export async function playableLevel(): Promise<LevelRow | undefined> {
  const row = await savedLevel();
  const fault = checked.peek()?.fault;
  if (!fault || row.playable) return row;
  refuse(fault.message);
  lookAtFault();
  return undefined;
}

export function lookAtFault(): void {
  const [column, row] = checked.peek()?.fault?.cell ?? [];
  if (column !== undefined && row !== undefined) lookAtCell({ column, row });
}

export function tryLevel(from?: Cell): void {
  playableLevel().then((row) => row && go(trialRoute(row.id, from)), report);
}

/** Keeps `jumpReach` in step with the drawing, until the function that it returns is called. */
export function followJumps(): () => void {
  const queue = new Queue();
  return effect(() => {
    const [from, level] = [jumpFrom.value, checked.value];
    const update = async () => {
      if (from !== jumpFrom.peek() || level !== checked.peek()) return;
      jumpReach.value = from && level && (await reachFrom(from, level.text));
    };
    queue.add(update).catch(report);
  });
}

async function reachFrom({ column, row }: Cell, text: string): Promise<JumpReach | null> {
  try {
    return await callWithRetry("quest.check_jumps", { text, cell: [column, row] });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
