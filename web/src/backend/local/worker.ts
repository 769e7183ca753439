// Python's side of the page, in a worker. It is handed all its files, and fetches nothing.

// First, since Pyodide compiles a wasm-gc module as it is imported.
import "./withoutWasmGc.ts";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: this file comes with no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** Packs are as `site/packs.py` makes them. */
export interface Order {
  /** Not blobs: WebKit cannot read one in a worker whose script is a `data:` URL. */
  packs: ArrayBuffer[];
  request?: { name: string; args: string; file?: ArrayBuffer };
}

export interface Outcome {
  answer?: string | Uint8Array<ArrayBuffer>;
  failure?: string;
}

type Files = Map<string, Uint8Array<ArrayBuffer>>;

const NOWHERE = "https://python.invalid/";
const PACKAGES = "/packages";
const START = `
import encodings, sys
sys.dont_write_bytecode = True
sys.path.append("${PACKAGES}")
# Most codecs come later, with the pack for paper.
encodings.__path__.append("${PACKAGES}/encodings")
from miroir.browser.driver import answer
lambda name, args, file=None: answer(name, args, None if file is None else file.to_bytes())
`;

async function unpack(packs: ArrayBuffer[]): Promise<Files> {
  const files: Files = new Map();
  for (const pack of packs) {
    const packed = new Response(pack).body as ReadableStream<BufferSource>;
    const stream = packed.pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    let at = bytes.indexOf(10) + 1;
    const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    for (const [name, size] of index) {
      files.set(name, bytes.subarray(at, at + size));
      at += size;
    }
  }
  return files;
}

function install({ FS }: PyodideAPI, files: Files): void {
  for (const [name, content] of files) {
    FS.mkdirTree(`${PACKAGES}/${name}`.replace(/\/[^/]*$/, ""));
    // A copy, so that the whole pack need not stay in memory.
    FS.writeFile(`${PACKAGES}/${name}`, content.slice(), { canOwn: true });
  }
}

async function start(files: Files) {
  const take = (name: string) => {
    const content = files.get(name) as Uint8Array<ArrayBuffer>;
    files.delete(name);
    return content;
  };
  // Pyodide would only warn of WebAssembly that the browser cannot run, and then wait for ever.
  const compiled = await WebAssembly.compile(take("pyodide.asm.wasm"));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: compiled,
    instance: await WebAssembly.instantiate(compiled, imports),
  });
  const stdLibURL = `${NOWHERE}stdlib.zip`;
  self.fetch = async (url) => new Response(`${url}` === stdLibURL ? take("stdlib.zip") : null);
  const python = await loadPyodide({
    indexURL: NOWHERE,
    stdLibURL,
    createPyodideModule,
    lockFileContents: LOCK,
  });
  install(python, files);
  return { python, answer: python.runPython(START) };
}

declare const LOCK: string;
let started: Awaited<ReturnType<typeof start>> | undefined;

async function obey({ packs, request }: Order): Promise<Outcome["answer"]> {
  const files = await unpack(packs);
  if (!started) started = await start(files);
  else if (files.size) {
    install(started.python, files);
    // Not `importlib.invalidate_caches`, which imports much that is left out of this Python.
    started.python.runPython("sys.path_importer_cache.clear()");
  }
  if (!request) return undefined;
  const answer = started.answer(request.name, request.args, request.file);
  if (typeof answer === "string") return answer;
  const bytes = answer.toJs();
  answer.destroy();
  return bytes;
}

let queue: Promise<unknown> = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  const tell = (outcome: Outcome) => postMessage(outcome);
  queue = queue
    .then(() => obey(data))
    .then(
      (answer) => tell({ answer }),
      (error) => tell({ failure: `${error}` }),
    );
});
