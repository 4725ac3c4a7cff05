// What the plug-ins in site/plugins make of an import.

declare module "*.md" {
  const html: string;
  export default html;
}

declare module "*?file" {
  const file: { url: string; size: number };
  export default file;
}

declare module "*.py?raw" {
  const source: string;
  export default source;
}

declare module "virtual:catalogues" {
  /** Plain text, or a parsed ICU message. */
  export type Pattern = ConstructorParameters<typeof import("intl-messageformat").IntlMessageFormat>[0];
  /** By language, and then by area or as `first`. */
  export const CATALOGUES: Record<string, Record<string, () => Promise<{ default: Record<string, Pattern> }>>>;
  export const LATER_AREAS: string[];
}

/** Set by site/boot.js. */
declare const pygamesBoot: { supported: boolean; showLoadFailure(): void };
