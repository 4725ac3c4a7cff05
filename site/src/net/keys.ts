// Who is who. A browser's token is a private key, and its public key is its name on the network.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { getConversationKey } from "nostr-tools/nip44";
import { type Event, type EventTemplate, finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { eventTime } from "./clock";

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));
export const newToken = (): string => bytesToHex(generateSecretKey());
export const newSecret = (): string => randomHex(16);
export const publicKeyOf = (token: string): string => getPublicKey(hexToBytes(token));

export function signEvent(draft: Omit<EventTemplate, "created_at">, token: string): Event {
  return finalizeEvent({ ...draft, created_at: eventTime() }, hexToBytes(token));
}

/** The key that two peers share with nobody else. It takes the private key of one of them, and the room's secret. */
export function sharedKey(token: string, peer: string, secret: string): Uint8Array {
  return derive(bytesToHex(getConversationKey(hexToBytes(token), peer)) + secret, "cipher");
}

/** The tag under which a peer, or "everybody", finds its events. It tells a relay nothing of the secret. */
export const addressOf = (secret: string, recipient: string): string => bytesToHex(derive(secret, `to ${recipient}`));

export const derive = (secret: string, purpose: string) =>
  hmac(sha256, hexToBytes(secret), utf8ToBytes(`pygames ${purpose}`));
