// Fetches Python's files with one count of their bytes, and gives up when the bytes stop coming.

import { awakeTimer } from "./awakeTimer";
import { ifStorageAllows } from "./caches";
import { describe, LoadFailure } from "./failure";

const STALL_MS = 20_000;

export interface Asset {
  url: string;
  size: number;
}

/** These bypass the browser's cache next time, which may hold a wrong answer such as a hotel's login page. */
const failedFiles = new Set<Asset>();

let downloads = new Map<string, Response>();

/**
 * The files that have arrived, by their address, for whoever wants to keep them. They are let go here. These are the
 * host's own responses: a browser keeps no compiled code for one that a page has made.
 */
export function takeDownloads(): Map<string, Response> {
  const taken = downloads;
  downloads = new Map();
  return taken;
}

export class Download {
  private readonly controller = new AbortController();
  private readonly total: number;
  private received = 0;
  private stopTimer: (() => void) | undefined;

  constructor(
    files: Asset[],
    private readonly onProgress: (fraction: number) => void,
    /** Whether the files are kept for `takeDownloads`. */
    private readonly options = { handOver: true },
  ) {
    this.total = files.reduce((sum, file) => sum + file.size, 0);
    this.advance(0);
  }

  async blob(file: Asset): Promise<Blob> {
    return (await this.cached(file))?.blob() ?? this.fetch(file, "application/octet-stream");
  }

  /**
   * An address to import the file from. Its own lets the browser keep the compiled code, but is used only where that
   * cannot fail: a browser remembers a failed import, and a retry would never get past it.
   */
  async script(file: Asset): Promise<string> {
    return (await this.cached(file)) ? file.url : URL.createObjectURL(await this.fetch(file, "text/javascript"));
  }

  /** Compiles while the bytes arrive. A cached file would keep the page busy at once, so it lets `first` go ahead. */
  async module(file: Asset, first: Promise<unknown>): Promise<WebAssembly.Module> {
    let streamed: Promise<WebAssembly.Module | undefined> | undefined;
    const stream = (response: Response | Promise<Response>) => {
      // This is refused if the host does not know the type of .wasm.
      streamed = WebAssembly.compileStreaming(response).catch(() => undefined);
    };
    const cached = await this.cached(file);
    if (cached) stream(first.then(() => fetch(file.url)));
    const whole = cached ?? (await this.fetch(file, "application/wasm", (response) => stream(response.clone())));
    try {
      return (await streamed) ?? (await WebAssembly.compile(await whole.arrayBuffer()));
    } catch (error) {
      throw new LoadFailure("unsupported", describe(error));
    }
  }

  cancel(): void {
    this.stopTimer?.();
    this.controller.abort();
  }

  /** What the service worker has needs neither counting nor checking. */
  private async cached(file: Asset): Promise<Response | undefined> {
    const response = await ifStorageAllows(async () =>
      navigator.serviceWorker.controller ? caches.match(file.url) : undefined,
    );
    if (response) this.advance(file.size);
    return response;
  }

  /** The file, whole. `alongside` may read a clone of the response while it arrives. */
  private async fetch(file: Asset, type: string, alongside?: (response: Response) => void): Promise<Blob> {
    try {
      const cache = failedFiles.has(file) ? "reload" : "default";
      const response = await fetch(file.url, { signal: this.controller.signal, cache });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const copy = this.options.handOver && response.clone();
      alongside?.(response);
      const reader = response.body.getReader();
      const chunks = [];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        this.advance(read.value.length);
      }
      const blob = new Blob(chunks, { type });
      if (blob.size !== file.size) throw new Error(`${blob.size} bytes came in place of ${file.size}`);
      failedFiles.delete(file);
      if (copy) downloads.set(file.url, copy);
      return blob;
    } catch (error) {
      if (!this.controller.signal.aborted) failedFiles.add(file);
      const name = file.url.slice(file.url.lastIndexOf("/") + 1);
      throw new LoadFailure("network", `${name}: ${describe(this.controller.signal.reason ?? error)}`);
    }
  }

  private advance(bytes: number): void {
    if (this.controller.signal.aborted) return;
    this.received += bytes;
    this.stopTimer?.();
    if (this.received < this.total) {
      this.stopTimer = awakeTimer(STALL_MS, () => this.controller.abort(new Error("the download stalled")));
    }
    this.onProgress(Math.min(1, this.received / this.total));
  }
}
