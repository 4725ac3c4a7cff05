// The time to put on events. Relays refuse one that is a minute old, and a device's clock may be further off than that.

const TOLERANCE_MS = 10_000;

let offset = 0;

/** In seconds since 1970. */
export const eventTime = (): number => Math.floor((Date.now() + offset) / 1000);

/** How far this device's clock is ahead, in milliseconds. */
export const clockError = (): number => -offset;

/** Takes the time from a response that has just arrived, if the device's clock disagrees with it. */
export function setClockFrom(headers: Headers): void {
  const error = Date.now() - Date.parse(headers.get("Date") ?? "");
  if (Number.isNaN(error)) return;
  // Some caches keep the first Date and count the Age since, and some write the present one. Either may be meant.
  const age = 1000 * (Number(headers.get("Age")) || 0);
  offset = error >= -TOLERANCE_MS && error <= age + TOLERANCE_MS ? 0 : -error;
}
