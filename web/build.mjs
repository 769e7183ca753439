// Builds the page: node web/build.mjs [OUTDIR]

import * as fs from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import * as zlib from "node:zlib";
import {
  bundle,
  bundleScanner,
  bundleServiceWorker,
  bundleWatch,
  bundleWhole,
  bundleWorker,
  translations,
} from "./bundle.mjs";
import { icon } from "./icon.mjs";
import { licences } from "./licences.mjs";

const WEB = path.dirname(fileURLToPath(import.meta.url));
const PACKAGE = path.join(WEB, "..", "src", "miroir");
const ZXING = fileURLToPath(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm"));
const TEXT = /\.(css|html|js|json|svg|txt|webmanifest)$/;
// A page that is already open may still ask for the chunks of an earlier build.
const KEEP_OLD_ASSETS_MS = 60 * 60 * 1000;

function publicFiles() {
  const folder = path.join(WEB, "public");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => !name.startsWith("."))
    .map((name) => [name, fs.readFileSync(path.join(folder, name))]);
}

function compressed(assets) {
  return [...assets]
    .filter(([name]) => TEXT.test(name))
    .flatMap(([name, contents]) => [
      [`${name}.gz`, zlib.gzipSync(contents, { level: 9 })],
      [`${name}.br`, zlib.brotliCompressSync(contents)],
    ]);
}

/** index.html, with each `{key}` in every language: no script may be there to choose one. */
function template() {
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const paragraph = ([tag, text]) => `<p lang="${tag}">${escaped(text)}</p>`;
  return fs
    .readFileSync(path.join(WEB, "src", "index.html"), "utf8")
    .replace(/{([\w.]+)}/g, (_, key) => translations(key).map(paragraph).join(""));
}

/** The page, with the names that the bundle's files were given. */
function page({ script, style, preloads, font }, watch) {
  const links = preloads.map((name) => `<link rel="modulepreload" href="./assets/${name}">`);
  links.push(`<link rel="preload" href="./assets/${font}" as="font" crossorigin>`);
  return template()
    .replace("watch.js", watch.name)
    .replace("main.js", script)
    .replace("main.css", style)
    .replace("</head>", `${links.join("")}</head>`);
}

/** The same page, with all that it would fetch written into it. */
function singlePage({ script, style }, watch, svg) {
  return template()
    .replace(/<script src.*/, () => `<script>${watch.text}</script>`)
    .replace(/ *<link rel="(apple-touch-icon|manifest)".*\n/g, "")
    .replace("./assets/icon.svg", `data:image/svg+xml;base64,${btoa(svg)}`)
    .replace(/<link rel="stylesheet".*/, () => `<style>${style}</style>`)
    .replace(/<script type="module" src.*/, () => `<script type="module">${script}</script>`);
}

/** Writes by renaming, so that a running server never reads half a file. */
function replace(file, contents) {
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
}

function prune(folder) {
  for (const name of fs.readdirSync(folder)) {
    const file = path.join(folder, name);
    const written = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - written > KEEP_OLD_ASSETS_MS) fs.rmSync(file, { force: true });
  }
}

async function build(outdir) {
  const built = await bundle();
  const watch = await bundleWatch();
  const html = page(built, watch);
  const assets = new Map([
    ...built.files,
    [watch.name, watch.text],
    ...publicFiles(),
    ["icon.svg", icon],
    ["licences.txt", licences()],
  ]);
  const folder = path.join(outdir, "assets");
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of [...compressed(assets), ...assets]) {
    replace(path.join(folder, name), contents);
  }
  replace(path.join(outdir, "assets.json"), JSON.stringify([...assets.keys()]));
  replace(path.join(outdir, "worker.js"), await bundleWorker());
  replace(path.join(outdir, "scanner.js"), await bundleScanner());
  replace(path.join(outdir, "zxing.bin"), zlib.gzipSync(fs.readFileSync(ZXING)));
  replace(path.join(outdir, "sw.js"), await bundleServiceWorker());
  replace(
    path.join(outdir, "single.html"),
    singlePage(await bundleWhole(), watch, assets.get("icon.svg")),
  );
  // Last, so that the page never names a file that is not there yet.
  replace(path.join(outdir, "index.html"), html);
  prune(folder);
}

try {
  await build(path.resolve(process.argv[2] ?? path.join(PACKAGE, "site", "static")));
} catch (error) {
  // esbuild has already printed its own errors, with their places.
  console.error(`The page was not built${error.errors ? "." : `: ${error.message}`}`);
  process.exitCode = 1;
}
