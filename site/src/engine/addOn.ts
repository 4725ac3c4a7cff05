// The parts of the engine that are not in the wheel. pygames/add_on.py installs them.

import { type Asset, Download } from "./download";
import puzzles from "./generated/puzzles.bin?file";
import workshop from "./generated/workshop.bin?file";

const FILES = { puzzles, workshop };

export type AddOn = keyof typeof FILES;

const fetched: { [name in AddOn]?: Promise<string> } = {};

/** In base 64. It is kept for the next Python, and a download that fails is tried again by the next caller. */
export function fetchAddOn(name: AddOn): Promise<string> {
  fetched[name] ??= download(FILES[name]).catch((error: unknown) => {
    delete fetched[name];
    throw error;
  });
  return fetched[name];
}

async function download(file: Asset): Promise<string> {
  const blob = await new Download([file], () => {}).blob(file);
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
