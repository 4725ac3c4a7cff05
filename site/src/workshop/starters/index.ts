// The code that a new bot starts with: a file for each table game, and one that plays any.

const FILES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });

export const starterFor = (game: string): string => FILES[`./${game}.py`] ?? FILES["./any.py"] ?? "";
