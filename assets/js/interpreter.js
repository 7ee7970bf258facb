// Pyodide, as PyScript imports it. Our standard library has an address apart from the runtime's,
// so that a change to it does not make an update download the runtime again.
import { absolute, build } from "./boot/build.js";
import { loadRuntime } from "./boot/download.js";
import { sayStopped } from "./boot/stopped.js";

// Given the chance, Pyodide runs Python on a second stack. Chromium's heap profiler, which is on in
// some launches, walks off the end of that stack and kills the tab. Only `run_sync` needs it.
Reflect.deleteProperty(WebAssembly, "Suspending");

const pyodide = await import(absolute(`${build.pyodide}/pyodide.mjs`));

export const version = pyodide.version;

/** @param {object} options */
export async function loadPyodide(options) {
  const python = await pyodide.loadPyodide({
    ...options,
    createPyodideModule: await loadRuntime(),
    indexURL: absolute(build.pyodide),
    stdLibURL: absolute(build.stdlib),
  });
  python.registerJsModule("page_module", await import(absolute(build.modules.page)));
  python._api.on_fatal = sayStopped;
  // PyScript's first script writes out its package as source. Our library has it compiled.
  const run = python.runPythonAsync;
  python.runPythonAsync = async (/** @type {string} */ code, /** @type {object} */ options) =>
    code.includes('_Path("./pyscript")') ? undefined : run(code, options);
  return python;
}
