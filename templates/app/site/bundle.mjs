// Run by Node when a site is built: starts Pyodide, and has it compile and pack the engine.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// Bytecode is much smaller without the columns that a traceback would underline. It keeps its lines.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(`
import sys, compression.zstd

at_boot = {name.partition(".")[0] for name in sys.modules}
sys.dont_write_bytecode = True
sys.path.insert(0, "/build/engine")
from pathlib import Path
from designer.app.site.bundle import bundle

bundle(Path("/build/engine"), next(Path("/lib").glob("python*.zip")), Path("/build"), at_boot)
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
