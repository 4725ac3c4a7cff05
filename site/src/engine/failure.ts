export type Cause = "network" | "unsupported" | "engine" | "crashes";

/** Why Python did not start, in the terms that the page explains to the player. */
export class LoadFailure extends Error {
  constructor(
    readonly kind: Cause,
    detail: string,
  ) {
    super(detail);
  }
}

/** Python died before it answered, and with it all that it held in memory. Later calls go to a new one. */
export class EngineLost extends Error {
  override name = "EngineLost";
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
