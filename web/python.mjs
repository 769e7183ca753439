// Prepares Pyodide for the page: node web/python.mjs OUTDIR

import * as fs from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const outdir = path.resolve(process.argv[2]);
// Compiled code then keeps its line numbers but not its columns, which weigh a fifth of it.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.runPython(fs.readFileSync(new URL("stdlib.py", import.meta.url), "utf8"));
fs.mkdirSync(outdir, { recursive: true });
fs.writeFileSync(path.join(outdir, "stdlib.zip"), python.FS.readFile("/stdlib.zip"));
fs.copyFileSync(
  fileURLToPath(import.meta.resolve("pyodide/pyodide.asm.wasm")),
  path.join(outdir, "pyodide.asm.wasm"),
);
