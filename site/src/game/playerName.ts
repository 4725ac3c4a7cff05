import { setting } from "../platform/settings";

/** Asked for once, wherever that first comes up, and kept. */
export const playerName = setting<string>("onlineName", "", (value) => typeof value === "string");
