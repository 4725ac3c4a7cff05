import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import type { CanvasPointer } from "../../src/boards/kit/Canvas";
import { alertText } from "../../src/platform/notices";
import { pasteTarget } from "../../src/platform/pasteTarget";
import { read } from "../../src/platform/storage";
import { canUndo, DRAFT, draftText, drawing, edit, importLevel, redo, undo } from "../../src/quest/editor/draft";
import { filled, resized } from "../../src/quest/editor/drawing";
import { EditorInput } from "../../src/quest/editor/editorInput";
import { anchor, brush, cursor, tool, zoom, zoomBy } from "../../src/quest/editor/editorState";
import { listenForShortcuts } from "../../src/quest/editor/shortcuts";
import { call, killWorkerDuring } from "../python";
import { press } from "./keys";

vi.mock("../../src/engine", () => import("../python"));
vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const SMALL = ["......", ".@..O.", "######"];
const rows = () => drawing.value?.rows;
let input: EditorInput;

function touch(phase: CanvasPointer["phase"], column: number, row: number, pointerId = 1) {
  input.touch({ phase, x: column * 8 + 4, y: row * 8 + 4, width: 48, height: 24, event: { pointerId } as never });
}

function type(key: string, code = key, more: KeyboardEventInit = {}) {
  input.key(new KeyboardEvent("keydown", { key, code, ...more }));
}

let stop: () => void;
beforeAll(() => {
  stop = listenForShortcuts(() => {});
});
afterAll(() => stop());
beforeEach(async () => {
  await importLevel(SMALL.join("\n"));
  input = Object.assign(new EditorInput(), { surface: { left: 0, top: 0, width: 48, height: 24, size: 1 } });
  [tool.value, brush.value, cursor.value, anchor.value] = ["pencil", "#", { column: 0, row: 0 }, null];
  alertText.value = "";
});

test("a quick stroke skips no cell, is stored, and is undone as one step", async () => {
  touch("down", 0, 0);
  touch("move", 3, 0);
  touch("up", 5, 0);
  await draftText();
  expect(await read(DRAFT)).toContain("######\n.@..O.");
  undo();
  expect(rows()).toEqual(SMALL);
});

test("a second finger takes back what the first painted", () => {
  touch("down", 2, 0);
  touch("down", 4, 0, 2);
  touch("up", 2, 0);
  touch("up", 4, 0, 2);
  redo();
  expect(rows()).toEqual(SMALL);
});

test("the box tool fills between two corners, as far as the level goes", () => {
  [tool.value, brush.value] = ["box", "*"];
  touch("down", 5, 1);
  touch("up", 9, -3);
  expect(rows()).toEqual([".....*", ".@..O*", "######"]);
});

test("the keyboard moves the start, paints and erases", () => {
  for (const key of ["ArrowDown", "@", "ArrowUp", "H"]) type(key);
  type("ArrowRight", "ArrowRight", { shiftKey: true });
  for (const key of ["ArrowRight", " ", "End", "ArrowLeft", "ArrowDown", "Delete"]) type(key);
  expect(rows()).toEqual(["HHH...", "@.....", "######"]);
});

test.each([
  ["r", "Russian", "к", "KeyR", {}],
  ["R", "Russian", "К", "KeyR", { shiftKey: true }],
  ["w", "AZERTY", "w", "KeyZ", {}],
  ["4", "AZERTY", "4", "Digit4", { shiftKey: true }],
  ["^", "AZERTY", "Dead", "BracketLeft", {}],
  ["^", "QWERTZ", "Dead", "Backquote", {}],
  ["{", "QWERTZ with AltGr", "{", "Digit7", { ctrlKey: true, altKey: true }],
  ["e", "Dvorak", "e", "KeyD", {}],
])("the tile %s can be typed on %s", (tile, _, key, code, more) => {
  type(key, code, more);
  expect(rows()?.[0]).toBe(`${tile}.....`);
});

test.each([
  ["QWERTY", "z", "KeyZ", "y", "KeyY"],
  ["QWERTZ", "z", "KeyY", "y", "KeyZ"],
  ["AZERTY", "z", "KeyW", "y", "KeyY"],
  ["Dvorak", "z", "Slash", "y", "KeyT"],
  ["Russian", "я", "KeyZ", "н", "KeyY"],
])("Ctrl+Z undoes and Ctrl+Y redoes on %s", (_, z, zCode, y, yCode) => {
  type("*");
  press(z, zCode, { ctrlKey: true });
  expect(rows()).toEqual(SMALL);
  press(y, yCode, { ctrlKey: true });
  expect(rows()?.[0]).toBe("*.....");
});

test("a level grows upwards, and a size beyond the limits is taken back with the reason", async () => {
  edit((now) => resized(now, 5, 4));
  await draftText();
  edit((now) => filled(resized(now, 2000, 200), { column: 0, row: 0 }, { column: 1999, row: 0 }, "#"));
  await draftText();
  expect([rows(), alertText.value]).toEqual([[".....", ".....", ".@..O", "#####"], expect.stringContaining("tiles")]);
});

test("a stroke is stored although the worker dies while checking it", async () => {
  killWorkerDuring("quest.check_drawing");
  type("*");
  await draftText();
  expect([await read(DRAFT), alertText.value]).toEqual([expect.stringContaining("*....."), ""]);
});

test("the largest level can be painted past the length of the undo history, and undone", async () => {
  await importLevel(["@O", ...Array<string>(99).fill("#".repeat(2000))].join("\n"));
  for (let column = 2; column < 402; column++) edit((now) => filled(now, { column, row: 0 }, { column, row: 0 }, "#"));
  while (canUndo.value) undo();
  expect(await draftText()).toContain(`@O${"#".repeat(100)}.`);
});

test("a pasted link or a dropped file replaces the draft, a fault is named, and a game is passed on", async () => {
  const paste = pasteTarget.value as NonNullable<typeof pasteTarget.value>;
  const link = await call("quest.level_link", { level: "@.O\n###", base_url: "https://example.org/" });
  expect([await paste(`From ann@example.org: ${link}`), rows()]).toEqual([true, ["@.O", "###"]]);
  const base64 = Buffer.from("\ufeff@*O\r\n###", "utf16le").toString("base64");
  expect([await paste({ base64 }), rows()]).toEqual([true, ["@*O", "###"]]);
  expect([await paste("@?O"), alertText.value]).toEqual([true, expect.stringContaining("line 1, column 2")]);
  expect([await paste('[Game "monotron"]'), rows()]).toEqual([false, ["@*O", "###"]]);
});

test("zooming stops at both ends", () => {
  expect([99, -99].map((steps) => zoomBy(steps) ?? zoom.value)).toEqual([6, 1]);
});
