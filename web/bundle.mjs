// Bundles the page so that the first load holds only what playing needs.

import * as fs from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const WEB = path.dirname(fileURLToPath(import.meta.url));
const LOCALES = path.join(WEB, "..", "src", "miroir", "locales");
const LANGUAGES = fs
  .readdirSync(LOCALES)
  .filter((name) => /^[a-z]+$/.test(name))
  .sort();
// A language's other files are fetched with the first lazy part.
const FIRST_WORDS = ["common.json", "decks.json", "puzzle.json", "play.json"];
const PYTHON_WORDS = ["paper.json"];
const ENTRY = "src/main.tsx";
// It comes with the first load, though by a dynamic import.
const SERVER_ENTRY = "src/backend/server/kept.ts";
const OPTIONS = {
  absWorkingDir: WEB,
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  bundle: true,
  format: "esm",
  target: "safari15.4",
  charset: "utf8",
  loader: { ".woff2": "file" },
  assetNames: "[name]-[hash]",
  minify: true,
  metafile: true,
  write: false,
};

const read = (file) => fs.readFileSync(path.resolve(WEB, file), "utf8");

/** The words in some files of a language's folder. */
function words(language, wanted) {
  const folder = path.join(LOCALES, language);
  const parts = fs.readdirSync(folder).filter((file) => file.endsWith(".json") && wanted(file));
  const entries = parts.flatMap((file) => {
    try {
      return Object.entries(JSON.parse(read(path.join(folder, file))));
    } catch (error) {
      throw new Error(`${path.join(folder, file)}: ${error.message}`);
    }
  });
  return Object.fromEntries(entries);
}

const firstWords = (language) => words(language, (file) => FIRST_WORDS.includes(file));
const pageWords = (language) => words(language, (file) => !PYTHON_WORDS.includes(file));

/** A word in every language, as pairs of a tag and a text. */
export const translations = (key) => LANGUAGES.map((tag) => [tag, pageWords(tag)[key]]);

/** Whether the files may ask for a word: by its key, or by a template that starts as it does. */
function namedIn(files) {
  const source = files
    .filter((file) => /^src\/.*\.tsx?$/.test(file))
    .map(read)
    .join("");
  const starts = [...source.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  return (key) =>
    source.includes(`"${key.replace(/\.(zero|one|two|few|many|other)$/, "")}"`) ||
    starts.some((start) => key.startsWith(start));
}

/** `words:all` lists the languages, and fetches `words:en` or `words:en-later` on demand. */
const catalogues = (isNeededFirst = () => true) => ({
  name: "catalogues",
  setup(build) {
    build.onResolve({ filter: /^words:/ }, ({ path: name }) => ({
      path: name.replace("words:", ""),
      namespace: "words",
    }));
    build.onLoad({ filter: /^all$/, namespace: "words" }, () => {
      const entries = LANGUAGES.map(
        (tag) => `${tag}: {
          name: ${JSON.stringify(firstWords(tag)["language.name"])},
          me: ${JSON.stringify(firstWords(tag)["name.me"])},
          first: () => import("words:${tag}"),
          later: () => import("words:${tag}-later"),
        }`,
      );
      return { contents: `export default {${entries}}` };
    });
    build.onLoad({ filter: /./, namespace: "words" }, ({ path: name }) => {
      const [tag, later] = name.split("-");
      const first = firstWords(tag);
      const entries = Object.entries(pageWords(tag)).filter(
        ([key]) => (key in first && isNeededFirst(key)) === !later,
      );
      return { contents: `export default ${JSON.stringify(Object.fromEntries(entries))}` };
    });
  },
});

/** `start` and all that it imports statically, in a metafile's inputs or outputs. */
function reached(graph, start) {
  // A Set's loop also visits what is added on the way, so this follows imports of imports.
  const files = new Set([start]);
  for (const file of files) {
    for (const { kind, path: next } of graph[file]?.imports ?? []) {
      if (kind === "import-statement") files.add(next);
    }
  }
  return files;
}

/** Leaves the styles of lazy screens for later, and keeps the rest in one chunk. */
function splitter(eager) {
  const named = (file) => path.relative(WEB, file).replaceAll(path.sep, "/");
  return {
    name: "splitter",
    setup(build) {
      build.onLoad({ filter: /\.(css|tsx?)$/ }, ({ path: file }) => {
        if (eager.has(named(file))) return;
        if (file.endsWith(".css")) return { contents: "", loader: "js" };
        // Or esbuild cuts the first load into a chunk for each set of screens that shares one.
        const main = JSON.stringify(path.join(WEB, ENTRY));
        return { contents: `import ${main};${read(file)}`, loader: path.extname(file).slice(1) };
      });
    },
  };
}

/** The bundle's files by name, and the names that index.html must give. */
export async function bundle() {
  const { inputs } = (
    await esbuild.build({ ...OPTIONS, entryPoints: [ENTRY], plugins: [catalogues()] })
  ).metafile;
  const eager = reached(inputs, ENTRY);
  const sheets = Object.keys(inputs).filter((file) => file.endsWith(".css") && !eager.has(file));
  const contents = sheets.map((file) => `@import "./${file}";`).join("");
  const stdin = { contents, loader: "css", resolveDir: WEB };
  const [sheet] = (await esbuild.build({ ...OPTIONS, stdin, entryNames: "later-[hash]" }))
    .outputFiles;

  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [ENTRY],
    splitting: true,
    define: { LATER_STYLE: JSON.stringify(path.basename(sheet.path)) },
    plugins: [catalogues(namedIn([...eager, ...reached(inputs, SERVER_ENTRY)])), splitter(eager)],
  });
  const { outputs } = metafile;
  const script = Object.keys(outputs).find((file) => outputs[file].entryPoint === ENTRY);
  const style = path.basename(outputs[script].cssBundle);
  // Each lazy screen gets a copy of the main sheet, which nothing loads.
  const wanted = outputFiles.filter(
    (file) => !file.path.endsWith(".css") || file.path.endsWith(style),
  );
  const [entry, ...preloads] = [...reached(outputs, script)].map((file) => path.basename(file));
  const files = new Map(
    [...wanted, sheet].map((file) => [path.basename(file.path), file.contents]),
  );
  return { files, script: entry, style, preloads };
}

/** The whole page as one script and one style sheet, for the single file. */
export async function bundleWhole() {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [ENTRY],
    define: { LATER_STYLE: '""' },
    loader: { ".woff2": "dataurl" },
    plugins: [catalogues()],
  });
  const text = (ending) => outputFiles.find((file) => file.path.endsWith(ending)).text;
  return { script: text(".js"), style: text(".css") };
}

/** The script that must run where the page's own cannot. */
export async function bundleWatch() {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/watch.ts"],
    format: "iife",
    target: "es5",
  });
  const [{ path: file, text }] = outputFiles;
  return { name: path.basename(file), text };
}

/** A classic script, since Firefox and older Safaris take no module as a service worker. */
export async function bundleServiceWorker() {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/app/offline/service-worker.ts"],
    format: "iife",
  });
  return outputFiles[0].contents;
}

/** Python's worker, with all of Pyodide's JavaScript. Only browsers that can run Pyodide get it. */
export async function bundleWorker() {
  // No package is ever fetched, so Pyodide needs no list of them.
  const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/backend/local/worker.ts"],
    target: "es2022",
    external: ["node:*", "ws"],
    define: { LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  });
  return outputFiles[0].contents;
}
