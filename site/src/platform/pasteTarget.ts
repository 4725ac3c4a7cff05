import { signal } from "@preact/signals";

/** A screen's first claim on text or a file that is pasted or dropped. It resolves to whether it has dealt with it. */
export const pasteTarget = signal<((source: string | { base64: string }) => Promise<boolean>) | null>(null);
