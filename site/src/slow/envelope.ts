// A bundle as a Nostr event: signed by one seat, encrypted for all who have a link, and with each statement inside
// signed by its own player, so that any device can pass on everybody's moves.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { type Event, finalizeEvent, getEventHash, verifyEvent } from "nostr-tools/pure";
import { MAX_SLOW_STATEMENTS } from "../engine/generated/constants";
import type { Bundle, Channel, Signed } from "../engine/generated/slow";
import { eventTime } from "../net/clock";
import { compress, decompress } from "../net/compression";
import { derive, publicKeyOf } from "../net/keys";

/** Addressable application data (NIP-78): a relay keeps the newest event of each author and `d` tag. */
export const KIND = 30_078;
/** A statement is signed as an event that is never sent by itself. */
const STATEMENT_KIND = 21_707;
const FORMAT = 1;
/** Twice what the longest game needs. */
const MAX_CONTENT = 32_000;
const MAX_PLAIN = 100_000;

export class Envelope {
  /** The `d` tag. It tells a relay nothing of the secret. */
  readonly address: string;
  /** Every key that may write: the players', and one that the watchers share. */
  readonly authors: string[];
  /** This device's private key, and its public one. */
  readonly token: string;
  readonly author: string;
  private readonly cipherKey: Uint8Array;

  constructor(private readonly channel: Channel) {
    const { id, secret, keys, player, token } = channel;
    const watchers = bytesToHex(derive(secret, `slow watchers ${id}`));
    this.address = bytesToHex(derive(secret, `slow address ${id}`));
    this.cipherKey = derive(secret, `slow cipher ${id}`);
    this.authors = [...keys, publicKeyOf(watchers)];
    this.token = player === null ? watchers : token;
    this.author = this.authors[player ?? keys.length] ?? "";
  }

  isFor({ pubkey, tags }: Event): boolean {
    return this.authors.includes(pubkey) && tags.find(([name]) => name === "d")?.[1] === this.address;
  }

  /** `after` is the time of the event that it has to replace, which a wrong clock may have put in the future. */
  seal({ body, statements }: Bundle, after = 0): Event {
    const key = hexToBytes(this.token);
    const signed = statements.map(({ player, text, signature }) => {
      const isOwn = !signature && player === this.channel.player;
      return [player, text, isOwn ? finalizeEvent(this.draftOf(text), key).sig : signature];
    });
    const content = encrypt(compress(JSON.stringify([FORMAT, body, signed])), this.cipherKey);
    const created_at = Math.max(eventTime(), after + 1);
    return finalizeEvent({ kind: KIND, tags: [["d", this.address]], content, created_at }, key);
  }

  /** With only the statements that their players have signed. Those among `checked` are not checked again. */
  open({ content }: Event, checked: readonly Signed[] = []): Bundle | null {
    if (content.length > MAX_CONTENT) return null;
    try {
      const [format, body, signed] = JSON.parse(decompress(decrypt(content, this.cipherKey), MAX_PLAIN) ?? "");
      if (format !== FORMAT || typeof body !== "string" || signed.length > MAX_SLOW_STATEMENTS) return null;
      const statements = (signed as [number, string, string][])
        .map(([player, text, signature]) => ({ player, text, signature }))
        .filter((each) => each.signature && (checked.some((other) => isSame(each, other)) || this.isSigned(each)));
      return { body, statements };
    } catch {
      return null;
    }
  }

  private isSigned({ player, text, signature }: Signed): boolean {
    const pubkey = Number.isInteger(player) && this.channel.keys[player];
    if (!pubkey || typeof text !== "string") return false;
    const event = { ...this.draftOf(text), pubkey };
    return verifyEvent({ ...event, id: getEventHash(event), sig: signature });
  }

  private draftOf(content: string) {
    return { kind: STATEMENT_KIND, created_at: 0, tags: [["d", this.channel.id]], content };
  }
}

/** The same for bundles that say the same, whoever sealed them. */
export function versionOf({ body, statements }: Bundle): string {
  const text = JSON.stringify([body, statements.map(({ player, text }) => [player, text])]);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 24);
}

const isSame = (a: Signed, b: Signed) => a.player === b.player && a.text === b.text && a.signature === b.signature;
