// The licences of what the build bundles. site/licences.py adds those of the Python packages.

import * as fs from "node:fs";

// Installed for the build, but with no code in what it writes.
const NOT_BUNDLED = /^(esbuild$|@esbuild\/|@types\/|ws$)/;
// These cut the typeface down.
const CUTTERS =
  /^(subset-font|harfbuzzjs|fontverter|wawoff2|woff2sfnt.*|pako|argparse|p-limit|yocto-queue)$/;
// Its package has no licence, so that and those of all it is compiled from are in licences/.
const PYODIDE = "pyodide";
const RULE = "=".repeat(80);

const here = (path) => new URL(path, import.meta.url);
const read = (path) => fs.readFileSync(here(path), "utf8").trim();

function licenceIn(folder) {
  const name = fs.readdirSync(here(folder)).find((file) => file.startsWith("LICENSE"));
  return read(`${folder}/${name ?? "LICENSE"}`);
}

/** Each is a line of "=", a title and a text. A package without a LICENSE fails the build. */
export function licences() {
  const packages = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version }]) => [folder.split("node_modules/").pop(), version, folder])
    .filter(([name]) => name !== PYODIDE && !NOT_BUNDLED.test(name) && !CUTTERS.test(name))
    .map(([name, version, folder]) => `${name} ${version}\n\n${licenceIn(folder)}`);
  const committed = fs
    .readdirSync(here("licences"))
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => read(`licences/${name}`));
  return [...packages, ...committed].map((text) => `${RULE}\n${text}\n\n`).join("");
}
