import { beforeEach, expect, test, vi } from "vitest";
import { Download, takeDownloads } from "../../src/engine/download";

let file: { url: string; size: number };
let body: ReadableStreamDefaultController<Uint8Array>;
let status: number;
let progress: number[];

const start = () => new Download([file], (fraction) => progress.push(fraction)).blob(file).catch((error) => error);

async function arrive(bytes: number, thenSeconds = 0) {
  await vi.advanceTimersByTimeAsync(0);
  body.enqueue(new Uint8Array(bytes));
  await vi.advanceTimersByTimeAsync(thenSeconds * 1000);
}

beforeEach(() => {
  vi.useFakeTimers();
  takeDownloads();
  [file, status, progress] = [{ url: "assets/engine.whl", size: 100 }, 200, []];
  const respond = async (_url: string, { signal }: RequestInit) => {
    const stream = new ReadableStream({
      start(controller) {
        body = controller;
      },
    });
    signal.addEventListener("abort", () => body.error(signal.reason));
    return { ok: status === 200, status, body: stream, clone: () => "a copy" };
  };
  vi.stubGlobal("fetch", vi.fn(respond));
});

test("a slow download goes on for as long as bytes come, and is handed over once", async () => {
  const blob = start();
  for (let part = 0; part < 4; part++) await arrive(25, 19);
  body.close();
  expect((await blob).size).toBe(100);
  expect(progress).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect([...takeDownloads().keys()]).toEqual([file.url]);
  expect(takeDownloads().size).toBe(0);
});

test("a download that stalls fails", async () => {
  const failure = start();
  await arrive(25, 20);
  expect(await failure).toMatchObject({ kind: "network", message: "engine.whl: the download stalled" });
});

test("an error page is named by its status", async () => {
  status = 503;
  expect(await start()).toMatchObject({ kind: "network", message: "engine.whl: HTTP 503" });
});

test("a file of the wrong size is not kept, and the next try goes past the browser's cache", async () => {
  const failure = start();
  await arrive(40);
  body.close();
  expect((await failure).message).toContain("40 bytes came in place of 100");
  expect(takeDownloads().size).toBe(0);
  start();
  await arrive(100);
  expect(vi.mocked(fetch).mock.calls.map(([, options]) => options.cache)).toEqual(["default", "reload"]);
});
