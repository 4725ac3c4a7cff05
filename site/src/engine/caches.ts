// Other sites may share this origin, copies of this one among them, so a name says whose it is.
export const SNAPSHOT_CACHE = `pygames-python ${new URL(".", location.href).pathname}`;

/** Storage may be denied or full, and on plain HTTP there are no caches. The site then does without. */
export function ifStorageAllows<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  return action().catch(() => undefined);
}
