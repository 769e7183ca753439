// Bundles the page. The first load is what main.tsx imports, with the common words. A component
// that is fetched later brings the words and styles of its area, and of the areas below.

import * as fs from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import FOLDERS from "./areas.json" with { type: "json" };
import { smallTypeface } from "./typeface.mjs";

const WEB = path.dirname(fileURLToPath(import.meta.url));
const LOCALES = path.join(WEB, "..", "src", "miroir", "locales");
const LANGUAGES = fs
  .readdirSync(LOCALES)
  .filter((name) => /^[a-z]+$/.test(name))
  .sort();
const ENTRY = "src/main.tsx";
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

const named = (file) => path.relative(WEB, file).replaceAll(path.sep, "/");
const catalogueOf = (language, area) => path.join(LOCALES, language, `${area}.json`);

/** Lowest first. The folders that have no catalogue of their own make one area, `common`. */
const AREAS = ["common", ...FOLDERS.filter((name) => fs.existsSync(catalogueOf("en", name)))];
const areaOf = (file) => AREAS.find((area) => file.startsWith(`src/${area}/`)) ?? "common";

function words(language, area) {
  const file = catalogueOf(language, area);
  try {
    return JSON.parse(read(file));
  } catch (error) {
    throw new Error(`${file}: ${error.message}`);
  }
}

/** A word in every language, as pairs of a tag and a text. */
export const translations = (key) =>
  LANGUAGES.map((tag) => [tag, AREAS.map((area) => words(tag, area)[key]).find(Boolean)]);

/** `words:all` lists the languages, and fetches a catalogue such as `words:en-play` on demand. */
const catalogues = {
  name: "catalogues",
  setup(build) {
    build.onResolve({ filter: /^words:/ }, ({ path: name }) => ({
      path: name.replace("words:", ""),
      namespace: "words",
    }));
    build.onLoad({ filter: /^all$/, namespace: "words" }, () => {
      const entries = LANGUAGES.map(
        (tag) => `${tag}: {
          name: ${JSON.stringify(words(tag, "common")["language.name"])},
          me: ${JSON.stringify(words(tag, "common")["name.me"])},
          areas: {${AREAS.map((area) => `${area}: () => import("words:${tag}-${area}")`)}},
        }`,
      );
      const areas = `export const AREAS = ${JSON.stringify(AREAS)}`;
      return { contents: `export default {${entries}}; ${areas}` };
    });
    build.onLoad({ filter: /./, namespace: "words" }, ({ path: name }) => ({
      contents: `export default ${JSON.stringify(words(...name.split("-")))}`,
    }));
  },
};

const said = LANGUAGES.flatMap((tag) => AREAS.flatMap((area) => Object.values(words(tag, area))));
const typeface = smallTypeface(said.join(""));

/** The script, with each import() of a component made to bring its area's words and styles. */
function withAreas(file) {
  const wrapped = (call, target) =>
    `withArea("${areaOf(named(path.resolve(file, "..", target)))}", ${call})`;
  const code = read(file);
  const changed = code.replace(/(?<!typeof )import\("(\.[^"]+\.tsx)"\)/g, wrapped);
  const loader = JSON.stringify(path.join(WEB, "src/platform/areas.ts"));
  return changed === code ? code : `import { withArea } from ${loader};${changed}`;
}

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

/** Loads the page's own files. Those that are `isLater` stay out of the first load. */
const sources = (isLater = () => false) => ({
  name: "sources",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path: file }) =>
      isLater(named(file)) ? { contents: "", loader: "js" } : undefined,
    );
    build.onLoad({ filter: /\.tsx?$/ }, ({ path: file }) => {
      // Or esbuild cuts the first load into a chunk for each set of screens that shares one.
      const main = isLater(named(file)) ? `import ${JSON.stringify(path.join(WEB, ENTRY))};` : "";
      return { contents: main + withAreas(file), loader: path.extname(file).slice(1) };
    });
  },
});

/** The files of the first load, and by area the style sheets that are not among them. */
async function survey() {
  const plugins = [catalogues, sources()];
  const { inputs } = (await esbuild.build({ ...OPTIONS, entryPoints: [ENTRY], plugins })).metafile;
  const first = reached(inputs, ENTRY);
  const later = Object.keys(inputs).filter((file) => file.endsWith(".css") && !first.has(file));
  const styles = AREAS.map((area) => [area, later.filter((file) => areaOf(file) === area)]);
  return { first, styles };
}

async function joinSheets(name, files) {
  const contents = files.map((file) => `@import "./${file}";`).join("");
  const stdin = { contents, loader: "css", resolveDir: WEB };
  return (await esbuild.build({ ...OPTIONS, stdin, entryNames: `${name}-[hash]` })).outputFiles[0];
}

/** The bundle's files by name, and the names that index.html must give. */
export async function bundle() {
  const { first, styles } = await survey();
  const sheets = await Promise.all(styles.map(([area, files]) => joinSheets(area, files)));
  const names = AREAS.map((area, n) => [area, path.basename(sheets[n].path)]);
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [ENTRY],
    splitting: true,
    define: { SHEETS: JSON.stringify(Object.fromEntries(names)) },
    plugins: [catalogues, typeface, sources((file) => !first.has(file))],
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
    [...wanted, ...sheets].map((file) => [path.basename(file.path), file.contents]),
  );
  const font = [...files.keys()].find((name) => name.endsWith(".woff2"));
  return { files, script: entry, style, preloads, font };
}

/** The whole page as one script and one style sheet, for the single file. */
export async function bundleWhole() {
  const { styles } = await survey();
  // In the order in which the page would add them.
  const later = styles.flatMap(([, files]) => files);
  const sheet = await joinSheets("later", later);
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [ENTRY],
    define: { SHEETS: "{}" },
    loader: { ".woff2": "dataurl" },
    plugins: [catalogues, typeface, sources((file) => later.includes(file))],
  });
  const text = (ending) => outputFiles.find((file) => file.path.endsWith(ending)).text;
  return { script: text(".js"), style: text(".css") + sheet.text };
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

/** The worker that reads QR codes. */
export async function bundleScanner() {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/ui/scanner/worker.ts"],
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
