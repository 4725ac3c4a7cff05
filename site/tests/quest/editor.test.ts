import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import type { CanvasPointer } from "../../src/boards/kit/Canvas";
import { alertText, clearAlert } from "../../src/platform/notices";
import { pasteTarget } from "../../src/platform/pasteTarget";
import {
  canUndo,
  checked,
  drawing,
  edit,
  levelId,
  openLevel,
  redo,
  saved,
  savedLevel,
  undo,
} from "../../src/quest/editor/draft";
import { filled, resized } from "../../src/quest/editor/drawing";
import { EditorInput } from "../../src/quest/editor/editorInput";
import { anchor, brush, chooseTool, cursor, jumpFrom, tool, zoom, zoomBy } from "../../src/quest/editor/editorState";
import { clipboard, selection } from "../../src/quest/editor/selection";
import { listenForShortcuts } from "../../src/quest/editor/shortcuts";
import { followJumps, jumpReach, playableLevel } from "../../src/quest/editor/trial";
import { importLevels } from "../../src/quest/myLevels/importing";
import { allLevels, keepLevel, newLevelId, readLevel, updateLevel } from "../../src/quest/myLevels/storedLevels";
import { allAnswered, call, killWorkerDuring } from "../python";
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

function drag(from: [number, number], ...on: [number, number][]) {
  touch("down", ...from);
  for (const cell of on) touch("move", ...cell);
  touch("up", ...(on.at(-1) ?? from));
}

async function open(text: string) {
  const [level] = await importLevels(text, true);
  await openLevel(level?.id ?? "");
}

const storedText = async () => JSON.parse((await readLevel((await savedLevel()).id))?.text ?? "").level;
const pasteText = (source: string | { base64: string }) => pasteTarget.value?.(source);

let stop: () => void;
beforeAll(() => {
  stop = listenForShortcuts();
  document.execCommand = () => true;
});
afterAll(() => stop());
beforeEach(async () => {
  await open(`title: ${newLevelId()}\n\n${SMALL.join("\n")}`);
  clipboard.value = null;
  input = Object.assign(new EditorInput(), { surface: { left: 0, top: 0, width: 48, height: 24, size: 1 } });
  [tool.value, brush.value, cursor.value, anchor.value] = ["pencil", "#", { column: 0, row: 0 }, null];
  clearAlert();
});

test("a quick stroke skips no cell, is stored, and is undone as one step", async () => {
  touch("down", 0, 0);
  touch("move", 3, 0);
  touch("up", 5, 0);
  expect(await storedText()).toContain("######\n.@..O.");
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
  await savedLevel();
  edit((now) => filled(resized(now, 2000, 200), { column: 0, row: 0 }, { column: 1999, row: 0 }, "#"));
  await savedLevel();
  expect([rows(), alertText.value]).toEqual([[".....", ".....", ".@..O", "#####"], expect.stringContaining("tiles")]);
});

test("a stroke is stored although the worker dies while checking it", async () => {
  killWorkerDuring("quest.check_drawing");
  type("*");
  expect([await storedText(), alertText.value]).toEqual([expect.stringContaining("*....."), ""]);
});

test("the largest level can be painted past the length of the undo history, and undone", async () => {
  await open(["@O", ...Array<string>(99).fill("#".repeat(2000))].join("\n"));
  for (let column = 2; column < 402; column++) edit((now) => filled(now, { column, row: 0 }, { column, row: 0 }, "#"));
  while (canUndo.value) undo();
  expect(await storedText()).toContain(`@O${"#".repeat(100)}.`);
});

test("a pasted link or a dropped file is one more level, a fault is named, and a game is passed on", async () => {
  const link = await call("quest.level_link", { level: "@.O\n###", base_url: "https://example.org/" });
  const before = (await allLevels()).length;
  const base64 = Buffer.from("\ufeff@*O\r\n###", "utf16le").toString("base64");
  expect([await pasteText(`From ann@example.org: ${link}`), await pasteText({ base64 })]).toEqual([true, true]);
  expect([await pasteText("@?O"), alertText.value]).toEqual([true, expect.stringContaining("line 1, column 2")]);
  expect(await pasteText('[Game "monotron"]')).toBe(false);
  expect([rows(), (await allLevels()).length]).toEqual([SMALL, before + 2]);
});

test("fill paints what is joined by its sides, by pointer or key, and never doubles the start", () => {
  [tool.value, brush.value] = ["fill", "%"];
  drag([2, 2]);
  expect(rows()).toEqual(["......", ".@..O.", "%%%%%%"]);
  [brush.value, cursor.value] = ["@", { column: 0, row: 0 }];
  type(" ");
  [brush.value, cursor.value] = ["+", { column: 5, row: 1 }];
  type(" ");
  expect(rows()).toEqual(["@+++++", "++++O+", "%%%%%%"]);
});

test("a selection is dragged over other tiles without harming them, stops at the edge, and is undone at once", () => {
  chooseTool("select");
  drag([1, 1]);
  drag([1, 1], [4, 1], [3, 2], [9, -4]);
  expect([rows(), selection.value]).toEqual([
    [".....@", "....O.", "######"],
    { column: 5, row: 0, columns: 1, rows: 1 },
  ]);
  undo();
  expect([rows(), selection.value]).toEqual([SMALL, null]);
});

test("the keyboard selects, copies, pastes and moves, and the copy has no second start", async () => {
  chooseTool("select");
  type("ArrowDown");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown"]) type(key, key, { shiftKey: true });
  press("c", "KeyC", { ctrlKey: true });
  expect(clipboard.value).toEqual([".@", "##"]);
  for (const key of ["Escape", "PageUp", "End"]) type(key);
  await pasteText(".@\r\n##\r\n");
  expect(rows()).toEqual(["......", ".@..##", "######"]);
  for (const key of ["ArrowLeft", "ArrowLeft"]) type(key);
  expect(rows()).toEqual(["......", ".@##O.", "######"]);
  type("Delete");
  expect(rows()).toEqual(SMALL);
});

test("what is cut can be pasted into another level, start and all", async () => {
  chooseTool("select");
  drag([1, 1], [4, 1]);
  press("x", "KeyX", { ctrlKey: true });
  expect(rows()?.[1]).toBe("......");
  await open("-----\n#####");
  cursor.value = { column: 0, row: 0 };
  await pasteText("@..O");
  expect([rows(), canUndo.value]).toEqual([["@--O-", "#####"], true]);
});

test("two fingers zoom as they part", () => {
  zoom.value = 2;
  touch("down", 2, 0);
  touch("down", 4, 0, 2);
  touch("move", 5, 0, 2);
  expect([zoom.value, rows()]).toEqual([3, SMALL]);
});

test("the jumps that are shown follow the drawing", async () => {
  const unfollow = followJumps();
  await open(`${"..........\n".repeat(6)}.@......O.\n##########`);
  chooseTool("jump");
  await allAnswered();
  expect(jumpReach.value?.up.tiles).toBe(3);
  edit((now) => filled(now, { column: 0, row: 3 }, { column: 9, row: 3 }, "#"));
  await vi.waitFor(() => expect(jumpReach.value?.up.tiles).toBe(1), 30_000);
  jumpFrom.value = null;
  unfollow();
});

test("a fault stops a trial, and the cursor goes to its cell", async () => {
  await open("@O.........\n.==========");
  expect([await playableLevel(), cursor.value]).toEqual([undefined, { column: 9, row: 1 }]);
  expect(alertText.value).toMatch(/^Column 10, row 2: /);
});

test("a crowd stops a trial, but not in an earlier release's draft until that is changed", async () => {
  const crowded = ["@O", "##", ...Array<string>(11).fill("v".repeat(50))].join("\n");
  await openLevel((await keepLevel(await call("my_levels.migrate", { draft: crowded, now: 1 }))).id);
  expect((await playableLevel())?.playable).toBe(true);
  edit((now) => filled(now, { column: 5, row: 0 }, { column: 5, row: 0 }, "*"));
  expect([await playableLevel(), cursor.value]).toEqual([undefined, { column: 0, row: 12 }]);
  expect(alertText.value).toMatch(/^Column 1, row 13: More than 500 /);
});

test("a new level is stored at its first stroke, and empty columns come back with it", async () => {
  const id = newLevelId();
  await openLevel(id);
  expect(await readLevel(id)).toBeUndefined();
  edit((now) => resized(now, 55, 20));
  await openLevel(newLevelId());
  await openLevel(id);
  expect([rows()?.[0]?.length, canUndo.value]).toEqual([55, false]);
});

test("a change from elsewhere is a step to undo, and one that meets a stroke is kept beside it", async () => {
  const id = levelId.value ?? "";
  await updateLevel(id, (text) => call("my_levels.rename", { saved: text, title: "Theirs" }));
  await savedLevel();
  expect([drawing.value?.title, canUndo.value]).toEqual(["Theirs", true]);

  const theirs = await call("my_levels.save", { saved: saved.value?.text, level: "@HHO", now: 1 });
  await updateLevel(id, async () => {
    type("*");
    return theirs;
  });
  expect([await storedText(), checked.value?.drawing.rows[0]]).toEqual([expect.stringContaining("*....."), "*....."]);
  expect((await readLevel(`${id}-2`))?.text).toBe(theirs.text);
});

test("zooming stops at both ends", () => {
  expect([99, -99].map((steps) => zoomBy(steps) ?? zoom.value)).toEqual([6, 1]);
});
