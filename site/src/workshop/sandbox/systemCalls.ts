// Runs in the sandbox's worker. WebAssembly can reach nothing but the functions that it imports, and this stands in
// front of each. Once it is sealed, Python can read its library, the clock and random numbers, print, and answer. It
// has no way to JavaScript, and can change nothing outside its own memory but the list of its open files.

type Import = (...args: number[]) => unknown;

/** The file descriptor of requests and answers. Emscripten hands out none so high. */
export const CHANNEL = 9000;
const FIRST_FILE = 3;
const MAX_PATH = 4096;
/** WASI's numbers. */
const [EIO, ENAMETOOLONG, EPERM, EROFS] = [29, 37, 63, 69];
const [EAI_FAIL, SIGINT] = [-4, 2];
/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING = 0o1 | 0o2 | 0o100 | 0o1000;
/** F_GETFD, F_SETFD, which does nothing, and F_GETFL. */
const HARMLESS_FCNTL = [1, 2, 3];

const HARMLESS = new Set([
  ...["clock_res_get", "clock_time_get", "emscripten_date_now", "emscripten_get_now", "random_get"],
  ...["_gmtime_js", "_localtime_js", "_mktime_js", "_timegm_js", "_tzset_js"],
  ...["fd_fdstat_get", "fd_pread", "fd_seek", "__syscall_fstat64", "__syscall_getcwd", "__syscall_getdents64"],
  ...["emscripten_get_heap_max", "_PyEM_TrampolineCall_JS"],
]);
/** These only look at a path, which is the argument at this index. */
const LOOKUPS = new Map([
  ["__syscall_stat64", 0],
  ["__syscall_lstat64", 0],
  ["__syscall_newfstatat", 1],
  ["__syscall_faccessat", 1],
  ["__syscall_readlinkat", 1],
  ["__syscall_openat", 1],
]);

export interface Host {
  memory(): WebAssembly.Memory;
  /** Fills the buffer from the request, and says with how many bytes. */
  read(into: Uint8Array): number;
  /** Says whether the bytes were taken. */
  write(to: "output" | "answer", bytes: Uint8Array): boolean;
  mayGrow(bytes: number): boolean;
  /** Python asks this all the time. */
  mustStop(): boolean;
}

/** Changes `imports`, and returns the function that seals them. */
export function guardImports(module: WebAssembly.Module, imports: Record<string, unknown>, host: Host): () => void {
  let sealed = false;
  for (const { name, kind, module: from } of WebAssembly.Module.imports(module)) {
    const original = imports[name] as Import | undefined;
    if (!original || (kind !== "function" && from !== "GOT.func") || HARMLESS.has(name)) continue;
    const guarded = guard(name, original, host);
    imports[name] = Object.assign((...args: number[]) => (sealed ? guarded : original)(...args), original);
  }
  return () => {
    sealed = true;
  };
}

function guard(name: string, original: Import, host: Host): Import {
  const bytes = (at: number, length: number) => new Uint8Array(host.memory().buffer).subarray(at, at + length);

  /** Takes each part of a `readv` or `writev`. */
  function transfer([, parts = 0, count = 0, total = 0]: number[], take: (part: Uint8Array) => number): number {
    const words = new Uint32Array(host.memory().buffer);
    let done = 0;
    for (let at = parts >>> 2; at < (parts >>> 2) + 2 * count; at += 2) {
      const taken = take(bytes(words[at] ?? 0, words[at + 1] ?? 0));
      if (taken < 0) return EIO;
      done += taken;
    }
    words[total >>> 2] = done;
    return 0;
  }

  const pathAt = LOOKUPS.get(name);
  if (pathAt !== undefined) {
    return (...args) => {
      if (!bytes(args[pathAt] ?? 0, MAX_PATH).includes(0)) return -ENAMETOOLONG;
      return name === "__syscall_openat" && (args[2] ?? 0) & WRITING ? -EROFS : original(...args);
    };
  }
  switch (name) {
    case "fd_read":
      return (...args) => (args[0] === CHANNEL ? transfer(args, host.read) : original(...args));
    case "fd_write":
      return (...args) => {
        const to = args[0] === CHANNEL ? "answer" : args[0] === 1 || args[0] === 2 ? "output" : null;
        return to ? transfer(args, (part) => (host.write(to, part) ? part.length : -1)) : EROFS;
      };
    case "fd_close":
      return (fd = 0) => (fd < FIRST_FILE ? EPERM : original(fd));
    case "__syscall_fcntl64":
      return (...args) => (HARMLESS_FCNTL.includes(args[1] ?? 0) ? original(...args) : -EPERM);
    case "_try_fcntl64":
      return () => 0;
    case "emscripten_resize_heap":
      return (size = 0) => host.mayGrow(size >>> 0) && original(size);
    case "_Py_CheckEmscriptenSignals_Helper":
      return () => (host.mustStop() ? SIGINT : 0);
    case "getaddrinfo":
      return () => EAI_FAIL;
    case "_emscripten_system":
      return () => -EPERM;
  }
  if (name.startsWith("__syscall_")) return () => -EPERM;
  if (name.startsWith("fd_")) return () => EPERM;
  return () => {
    throw new Error(`${name} is not allowed in the sandbox`);
  };
}
