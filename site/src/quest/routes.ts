export const MAP = "#/quest";
export const RULES = "#/rules/quest";
/** Leads on to the level that was last worked on. */
export const EDITOR = "#/quest/editor";
export const MY_LEVELS = "#/quest/levels";

export const editorRoute = (id: string) => `${EDITOR}/${id}`;
export const myLevelRoute = (id: string) => `${MY_LEVELS}/${id}`;

export function trialRoute(id: string, from?: { column: number; row: number }): string {
  return `${editorRoute(id)}/try${from ? `/${from.column + 1}-${from.row + 1}` : ""}`;
}

/** Without an id, the level to go on with. */
export function levelRoute(id?: string | null): string {
  return id ? `#/quest/play/${id}` : "#/quest/play";
}

export const DAILY = "#/quest/daily";
export const WORLD_RUN = "#/quest/run";
export const STORY = "#/quest/story";

export const goldRoute = (id: string) => `${levelRoute(id)}/gold`;
export const worldRunRoute = (theme: string) => `${WORLD_RUN}/${theme}`;
export const storyRoute = (name: "opening" | "ending") => `${STORY}/${name}`;
