const FACTORY = /^(async function _createPyodideModule\(.*\})\s*export default _createPyodideModule;\s*$/s;

/**
 * Pyodide's JavaScript is one function of over a megabyte. A browser skims that, parses it again when it is called,
 * and leaves it out of its code cache, unless it stands in brackets.
 */
export function eagerlyCompiled(glue: Buffer): Buffer {
  const factory = FACTORY.exec(glue.toString())?.[1];
  if (!factory) throw new Error("Pyodide's JavaScript has changed its shape.");
  return Buffer.from(`export default (${factory});\n`);
}
