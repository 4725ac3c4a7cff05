// What the plug-ins in site/plugins make of an import.

declare module "*.md" {
  const html: string;
  export default html;
}

declare module "*?file" {
  const file: { url: string; size: number };
  export default file;
}

declare module "virtual:catalogues" {
  export const CATALOGUES: Record<string, () => Promise<{ default: Record<string, string> }>>;
}

/** Set by site/boot.js. */
declare const pygamesBoot: { supported: boolean; showLoadFailure(): void };
