// The puzzles, with the code that proves and sets them. pygames/add_on.py installs them.

import { Download } from "./download";
import addOn from "./generated/puzzles.bin?file";

let fetched: Promise<string> | undefined;

/** In base 64. It is kept for the next Python, and a download that fails is tried again by the next caller. */
export function fetchAddOn(): Promise<string> {
  fetched ??= download().catch((error: unknown) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

async function download(): Promise<string> {
  const blob = await new Download([addOn], () => {}).blob(addOn);
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
