/**
 * Before it starts Pyodide, PyScript waits for a database of installed packages. The engine has none, the wait is
 * long, and where storage is denied it fails. So in the worker it gets a database that is empty.
 */
export function stubIndexedDB(): void {
  const answer = (result: unknown) => {
    const request = { onsuccess: (_: unknown) => {} };
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const database = { transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });
}
