import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const SOURCE = new URL("../src/", import.meta.url);
/** A folder may import from those before it. Files beside the folders start the page. */
const LAYERS = ["rules", "device", "connection", "ui", "card", "shared", "features"];

/** Only the start of the page knows that there is a server. The rest asks `backend`. */
const SERVER = "connection/server/";
const NETWORK = /\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\b/;

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));
const read = (file: string) => readFileSync(new URL(file, SOURCE), "utf8");

function isAllowed(file: string, target: string): boolean {
  if (target.startsWith(SERVER)) return file === "main.tsx" || file.startsWith(SERVER);
  const [[layer = "", feature], [other = "", otherFeature]] = [file.split("/"), target.split("/")];
  if (feature === undefined || target === "protocol.gen.ts" || other === "..") return true;
  if (layer === "features" && other === "features") return feature === otherFeature;
  return LAYERS.includes(other) && LAYERS.indexOf(other) <= LAYERS.indexOf(layer);
}

test("no layer imports from a later one, and no feature from another", () => {
  const imports = files.flatMap((file) =>
    [...read(file).matchAll(/(?:from |import[ (])"(\..+?)"/g)].map(
      ([, path = ""]) => [file, posix.join(posix.dirname(file), path)] as const,
    ),
  );
  assert.ok(imports.length > files.length);
  assert.deepEqual(
    imports.filter(([file, target]) => !isAllowed(file, target)),
    [],
  );
});

test("only the backends, and the search for a newer page, use the network", () => {
  const code = (file: string) => read(file).replace(/\/\*[\s\S]*?\*\/|(^|\s)\/\/.*/g, "");
  assert.deepEqual(files.filter((file) => NETWORK.test(code(file))).sort(), [
    "connection/local/download.ts",
    "connection/local/worker.ts",
    "connection/offline/service-worker.ts",
    `${SERVER}http.ts`,
    `${SERVER}socket.ts`,
    "device/newerPage.ts",
  ]);
});

test("the check refuses what it should", () => {
  assert.ok(!isAllowed("features/home/Home.tsx", "features/table/Game.tsx"));
  assert.ok(!isAllowed("card/Card.tsx", "shared/players/members.ts"));
  assert.ok(!isAllowed("features/home/Home.tsx", "connection/server/http.ts"));
  assert.ok(!isAllowed("ui/Page.tsx", "App.tsx"));
});
