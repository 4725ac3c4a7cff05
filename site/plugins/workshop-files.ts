import { basename } from "node:path";
import type { Rolldown } from "vite";

/** A module of the workshop, or the texts of one of its areas. */
const WORKSHOP = /\/src\/workshop\/|\/(workshop|ladder|tournament|course)-texts-/;
/** The workshop's Python. A player's page knows its address, but never asks for it. */
const ADD_ON = /\/workshop-[^/]+\.bin$/;

/** The files that no page needs unless it goes through the workshop. */
export function workshopFiles(bundle: Rolldown.OutputBundle, entry: string): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const assets = Object.keys(bundle).filter((name) => bundle[name]?.type === "asset" && !name.endsWith(".css"));
  const filesOf = (chunk: Rolldown.OutputChunk) => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
    ...assets.filter((name) => name.startsWith("assets/") && chunk.code.includes(basename(name))),
  ];
  const forPlayers = new Set(chunks.filter(({ fileName }) => fileName === entry));
  for (const { imports, dynamicImports } of forPlayers) {
    for (const chunk of chunks) {
      const isWorkshop = chunk.moduleIds.some((id) => WORKSHOP.test(id));
      if (imports.includes(chunk.fileName) || (dynamicImports.includes(chunk.fileName) && !isWorkshop))
        forPlayers.add(chunk);
    }
  }
  const needed = new Set([...forPlayers].flatMap(filesOf));
  return new Set(chunks.flatMap(filesOf).filter((name) => !needed.has(name) || ADD_ON.test(name)));
}
