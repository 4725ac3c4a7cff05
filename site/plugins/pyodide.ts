// Pyodide's JavaScript, made smaller and quicker to start. Each change fails the build if Pyodide has changed shape.

const ASSIGNMENT = /([\w$]+)=(?:[^;=]+=)*wasmExports\["([\w$]+)"\][^;]*;?/g;

/** `loader` is pyodide.mjs, which uses a few of the exports too. */
export function leanPyodide(glue: string, loader: string): string {
  return eagerlyCompiled(withoutUnusedExports(glue, loader));
}

/**
 * The module exports nearly 5,000 symbols for compiled extensions to link against, and the page loads none. Naming them
 * is over a third of this script, and every start would register each. Those that JavaScript mentions stay, and those
 * that the module imports from itself.
 */
function withoutUnusedExports(glue: string, loader: string): string {
  const [whole, variables = "", assignments = ""] = find(
    glue,
    /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}/,
  );
  const rest = glue.replace(whole, "");
  const words = new Set(`${rest} ${loader}`.match(/[\w$]+/g));
  const exported = [...rest.matchAll(/wasmExports\["([\w$]+)"\]/g)].map(([, name]) => name);
  const unused = new Set<string>();
  const kept = assignments.replace(ASSIGNMENT, (statement: string, variable: string, name: string) => {
    const isUsed = words.has(variable) || words.has(name);
    if (isUsed) exported.push(name);
    else unused.add(variable);
    return isUsed ? statement : "";
  });
  const declared = variables.split(",").filter((variable) => !unused.has(variable));
  const names = `[...${JSON.stringify([...new Set(exported)])},...WebAssembly.Module.imports(module).map(({name})=>name)]`;
  const pick = `Object.fromEntries(${names}.filter(name=>name in instance.exports).map(name=>[name,instance.exports[name]]))`;
  const [receive] = find(glue, /function receiveInstance\(instance,module\)\{wasmExports=instance\.exports;/);
  return glue
    .replace(whole, () => `var ${declared};function assignWasmExports(wasmExports){${kept}}`)
    .replace(receive, () => `function receiveInstance(instance,module){wasmExports=${pick};`);
}

/** It is all one function. Unless that stands in brackets, a browser skims it, and parses it again when it is called. */
function eagerlyCompiled(glue: string): string {
  const [, factory] = find(glue, /^(async function _createPyodideModule\(.*\})\s*export default \w+;\s*$/s);
  return `export default (${factory});\n`;
}

function find(glue: string, pattern: RegExp): RegExpExecArray {
  const found = pattern.exec(glue);
  if (!found) throw new Error(`Pyodide's JavaScript no longer has ${pattern}`);
  return found;
}
