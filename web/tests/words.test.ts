import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import FOLDERS from "../areas.json" with { type: "json" };

const PAGE = new URL("../src/", import.meta.url);
const PYTHON = new URL("../../src/miroir/", import.meta.url);

function sources(folder: URL, names: RegExp): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => names.test(file) && !file.includes(".gen."));
  return new Map(files.map((file) => [file, readFileSync(new URL(file, folder), "utf8")]));
}

const page = sources(PAGE, /\.(tsx?|html)$/);
const python = sources(PYTHON, /\.py$/);

const catalogueOf = (area: string, tag = "en") => new URL(`locales/${tag}/${area}.json`, PYTHON);
const keysOf = (area: string, tag = "en") =>
  Object.keys(JSON.parse(readFileSync(catalogueOf(area, tag), "utf8")));
/** In the order in which they load. The last two are only Python's. */
const CATALOGUES = [
  "common",
  ...FOLDERS.filter((area) => existsSync(catalogueOf(area))),
  "paper",
  "program",
];

const firstLoad = new Set(["main.tsx"]);
for (const file of firstLoad) {
  const imports = /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]+)"/gm;
  for (const [, path = ""] of page.get(file)?.matchAll(imports) ?? []) {
    firstLoad.add(posix.join(posix.dirname(file), path));
  }
}

/** The highest catalogue that is sure to have come when this file runs. */
function reach(file: string): number {
  // The build writes its words into index.html.
  if (file === "index.html") return CATALOGUES.length;
  return firstLoad.has(file) ? 0 : Math.max(CATALOGUES.indexOf(file.replace(/\/.*/, "")), 0);
}

/** In TypeScript or Python. It starts with a key's first part, which a dot ends. */
const TEMPLATE = /(?:`|\bf["'])(\w+\.(?:[\w.]|\$?\{[^}]*\})+)[`"']/g;

/** A hole stands for one part of a key, and two holes side by side for any number. */
function pattern(template: string): RegExp {
  const holed = template.replace(/\$?\{[^}]*\}/g, "*").replaceAll(".", "\\.");
  return new RegExp(`^${holed.replaceAll("**", ".+").replaceAll("*", "\\w+")}$`);
}

/** Whether the code names a key: whole, or by a template such as `deck.${name}`. */
function namer(code: string): (key: string) => boolean {
  const whole = new Set([...code.matchAll(/["'{]([\w.]+)(?=["'}])/g)].map(([, key]) => key));
  const templates = [...code.matchAll(TEMPLATE)].map(([, text = ""]) => pattern(text));
  return (key) =>
    [key, key.replace(/\.(zero|one|two|few|many|other)$/, "")].some(
      (word) => whole.has(word) || templates.some((template) => template.test(word)),
    );
}

// In a script, a name in braces is a variable.
const literals = (file: string, code: string) =>
  file.endsWith(".html") ? code : code.replace(/(?<!\$)\{/g, "");
const namers = [...page].map(([file, code]) => [file, namer(literals(file, code))] as const);
const usersOf = (key: string) => namers.filter(([, names]) => names(key)).map(([file]) => file);

/** A stored value names its label, but only Save and load says the word. */
const isOnlyLabel = (file: string, key: string) =>
  key.startsWith("backup.") && /\blabel: "backup\./.test(page.get(file) ?? "");

test("every word is used", () => {
  const build = readFileSync(new URL("../bundle.mjs", import.meta.url), "utf8");
  const isUsedElsewhere = namer([...python.values(), build].join("\n"));
  const keys = CATALOGUES.flatMap((area) => keysOf(area));
  assert.deepEqual(
    keys.filter((key) => !usersOf(key).length && !isUsedElsewhere(key)),
    [],
  );
});

test("a word is in a catalogue that has come when it is used", () => {
  const misplaced = CATALOGUES.flatMap((area, rank) =>
    keysOf(area).flatMap((key) =>
      usersOf(key)
        .filter((file) => reach(file) < rank && !isOnlyLabel(file, key))
        .map((file) => `${key}: ${file} needs it in ${CATALOGUES[reach(file)]}, not ${area}`),
    ),
  );
  assert.deepEqual(misplaced, []);
});

test("every language keeps a word in the same catalogue, sorted", () => {
  const tags = readdirSync(new URL("locales/", PYTHON)).filter((name) => /^[a-z]+$/.test(name));
  for (const area of CATALOGUES) {
    const english = keysOf(area);
    for (const tag of tags) {
      const keys = keysOf(area, tag);
      assert.deepEqual(keys, [...keys].sort(), `${tag}/${area}.json`);
      assert.deepEqual(
        english.filter((key) => !keys.includes(key)),
        [],
      );
    }
  }
});

test("the check sees what it should", () => {
  const names = namer(`t("home.play"); t(\`deck.\${name}\`); t("points")`);
  const keys = ["home.play", "home.player", "deck.easy", "deck.easy.cards", "points.one"];
  assert.deepEqual(keys.filter(names), ["home.play", "deck.easy", "points.one"]);
  assert.equal(reach("app/App.tsx"), 0);
  assert.ok(reach("play/Later.tsx") < CATALOGUES.indexOf("teach"));
});

test("a count that says in English what it counts says so in every language", () => {
  const isBare = (text: string) => /^\{\w+\} \S+ \{\w+\}$/.test(text);
  const read = (area: string, tag: string) =>
    JSON.parse(readFileSync(catalogueOf(area, tag), "utf8"));
  for (const area of CATALOGUES) {
    const [en, fr, de] = ["en", "fr", "de"].map((tag) => read(area, tag));
    const counts = keysOf(area).filter((key) => /\} of \{/.test(en[key]) && !isBare(en[key]));
    assert.deepEqual(
      counts.filter((key) => isBare(fr[key]) || isBare(de[key])),
      [],
    );
  }
});
