// Fetches Python's files with one count of their bytes, and gives up when the bytes stop coming.

import { ifStorageAllows } from "./caches";
import { describe, LoadFailure } from "./failure";

const STALL_MS = 20_000;

export interface File {
  url: string;
  size: number;
}

/** What came wrong may be in the browser's cache, such as the login page of a hotel's network. */
const cameWrong = new Set<File>();

let downloads = new Map<string, Blob>();

/** The files that have arrived, by their address, for whoever wants to keep them. They are let go here. */
export function takeDownloads(): Map<string, Blob> {
  const taken = downloads;
  downloads = new Map();
  return taken;
}

export class Download {
  private readonly stop = new AbortController();
  private readonly total: number;
  private received = 0;
  private stall: ReturnType<typeof setTimeout> | undefined;

  constructor(
    files: File[],
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.total = files.reduce((sum, file) => sum + file.size, 0);
    this.advance(0);
  }

  async blob(file: File): Promise<Blob> {
    return (await this.kept(file))?.blob() ?? this.fetch(file, "application/octet-stream");
  }

  /**
   * An address to import the file from. Its own lets the browser keep the compiled code, but is used only where that
   * cannot fail: a browser remembers a failed import, and a retry would never get past it.
   */
  async script(file: File): Promise<string> {
    return (await this.kept(file)) ? file.url : URL.createObjectURL(await this.fetch(file, "text/javascript"));
  }

  /** Compiles while the bytes arrive, which also lets the browser keep the machine code for the next visit. */
  async module(file: File): Promise<WebAssembly.Module> {
    let streamed: Promise<WebAssembly.Module | undefined> | undefined;
    const stream = (response: Response | Promise<Response>) => {
      // This is refused if the host does not know the type of .wasm.
      streamed = WebAssembly.compileStreaming(response).catch(() => undefined);
    };
    const kept = await this.kept(file);
    if (kept) stream(fetch(file.url));
    const whole = kept ?? (await this.fetch(file, "application/wasm", (response) => stream(response.clone())));
    try {
      return (await streamed) ?? (await WebAssembly.compile(await whole.arrayBuffer()));
    } catch (error) {
      throw new LoadFailure("unsupported", describe(error));
    }
  }

  cancel(): void {
    clearTimeout(this.stall);
    this.stop.abort();
  }

  /** What the service worker has needs neither counting nor checking. */
  private async kept(file: File): Promise<Response | undefined> {
    const response = await ifStorageAllows(async () =>
      navigator.serviceWorker.controller ? caches.match(file.url) : undefined,
    );
    if (response) this.advance(file.size);
    return response;
  }

  /** The file, whole. `alongside` may read a clone of the response while it arrives. */
  private async fetch(file: File, type: string, alongside?: (response: Response) => void): Promise<Blob> {
    try {
      const cache = cameWrong.has(file) ? "reload" : "default";
      const response = await fetch(file.url, { signal: this.stop.signal, cache });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      alongside?.(response);
      const reader = response.body.getReader();
      const chunks = [];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        this.advance(read.value.length);
      }
      const blob = new Blob(chunks, { type });
      if (blob.size !== file.size) throw new Error(`${blob.size} bytes came in place of ${file.size}`);
      cameWrong.delete(file);
      downloads.set(file.url, blob);
      return blob;
    } catch (error) {
      if (!this.stop.signal.aborted) cameWrong.add(file);
      const name = file.url.slice(file.url.lastIndexOf("/") + 1);
      throw new LoadFailure("network", `${name}: ${describe(this.stop.signal.reason ?? error)}`);
    }
  }

  private advance(bytes: number): void {
    if (this.stop.signal.aborted) return;
    this.received += bytes;
    clearTimeout(this.stall);
    if (this.received < this.total) {
      this.stall = setTimeout(() => this.stop.abort(new Error("the download stalled")), STALL_MS);
    }
    this.onProgress(Math.min(1, this.received / this.total));
  }
}
