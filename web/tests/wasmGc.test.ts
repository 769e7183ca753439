// Starts the real Pyodide, so that a release which renames or adds a module of its own is noticed.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3";
const IPAD = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Safari/605.1.15`;
const CHROME = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36";

const START = `(async () => {
  const { parentPort, workerData } = require("node:worker_threads");
  Object.defineProperty(navigator, "userAgent", { value: workerData.userAgent });
  const exported = [];
  const { compile, Module } = WebAssembly;
  const note = (module) => {
    exported.push(...Module.exports(module).map(({ name }) => name));
    return module;
  };
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
  await import(workerData.guard);
  // Node reads TypeScript with WebAssembly of its own.
  exported.length = 0;
  const python = await (await import(workerData.pyodide)).loadPyodide({ indexURL: workerData.folder });
  parentPort.postMessage({ exported, sum: python.runPython("sum(range(5))") });
})()`;

async function start(userAgent: string) {
  const guard = import.meta.resolve("../src/backend/local/withoutWasmGc.ts");
  const pyodide = import.meta.resolve("pyodide");
  const workerData = { userAgent, guard, pyodide, folder: fileURLToPath(new URL(".", pyodide)) };
  const worker = new Worker(START, { eval: true, workerData });
  const [{ exported, sum }] = await once(worker, "message");
  await worker.terminate();
  assert.equal(sum, 10);
  // Emscripten wraps each JavaScript function in a plain module that exports "f".
  return exported.filter((name: string) => name !== "f").sort();
}

test("Python runs without wasm-gc on an iPad, which calls itself a Mac, and with it in Chrome", async () => {
  const [ipad, chrome] = await Promise.all([start(IPAD), start(CHROME)]);
  assert.deepEqual(ipad, []);
  assert.deepEqual(chrome, ["JsvError_Check", "Jsv_GetError_import", "trampoline_call"]);
});
