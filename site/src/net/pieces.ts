// A long message in pieces, each `id,index,count,text`.

import { randomHex } from "./keys";

/** NIP-44 pads 2,560 bytes to just under the 4,096 characters that every relay takes. */
export const RELAY_PIECE_BYTES = 2500;
/** Every browser's data channel takes 16 KiB. */
export const CHANNEL_PIECE_BYTES = 16_000;

export function split(message: string, pieceBytes: number): string[] {
  const id = randomHex(4);
  const texts: string[] = [];
  const buffer = new Uint8Array(pieceBytes);
  for (let at = 0; at < message.length; ) {
    const { read } = new TextEncoder().encodeInto(message.slice(at, at + pieceBytes), buffer);
    texts.push(message.slice(at, at + read));
    at += read;
  }
  return texts.map((text, index) => `${id},${index},${texts.length},${text}`);
}

/** Puts together one message at a time, from pieces in any order. A piece of another long one starts it afresh. */
export class Reassembler {
  private id = "";
  private texts = new Map<number, string>();

  constructor(
    private readonly maxLength: number,
    private readonly pieceBytes: number,
  ) {}

  add(piece: string): string | null {
    const [, id, index, count, text] = /^(\w{1,12}),(\d{1,4}),(\d{1,4}),(.*)$/s.exec(piece) ?? [];
    if (!id || !text || text.length > this.pieceBytes || Number(index) >= Number(count)) return null;
    if (Number(count) > Math.ceil(this.maxLength / this.pieceBytes)) return null;
    if (count === "1") return text;
    if (this.id !== `${id},${count}`) [this.id, this.texts] = [`${id},${count}`, new Map()];
    this.texts.set(Number(index), text);
    if (this.texts.size < Number(count)) return null;
    this.id = "";
    return Array.from({ length: Number(count) }, (_, at) => this.texts.get(at)).join("");
  }
}
