// Text as deflate in base 64, so that the updates for several guests fit in one event.

import { base64 } from "@scure/base";
import { deflateSync, Inflate, strToU8 } from "fflate";

const STEP_BYTES = 1024;

export const compress = (text: string): string => base64.encode(deflateSync(strToU8(text)));

/** Null if it is damaged, or as soon as it has grown beyond `maxLength`. */
export function decompress(packed: string, maxLength: number): string | null {
  const decoder = new TextDecoder();
  let text = "";
  const inflate = new Inflate((chunk, last) => {
    text += decoder.decode(chunk, { stream: !last });
  });
  try {
    const bytes = base64.decode(packed);
    for (let at = 0; at < bytes.length && text.length <= maxLength; at += STEP_BYTES) {
      inflate.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch {
    return null;
  }
  return text.length <= maxLength ? text : null;
}
