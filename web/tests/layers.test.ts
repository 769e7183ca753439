import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import AREAS from "../areas.json" with { type: "json" };

const SOURCE = new URL("../src/", import.meta.url);

/** Only the start of the page knows that there is a server. The rest asks `backend`. */
const SERVER = "backend/server/";
const NETWORK = /\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\b/;

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));
const read = (file: string) => readFileSync(new URL(file, SOURCE), "utf8");

/** An area may import from those before it. Files beside the areas start the page. */
function isAllowed(file: string, target: string): boolean {
  if (target.startsWith(SERVER)) return file === "main.tsx" || file.startsWith(SERVER);
  const [[area = "", inside], [other = ""]] = [file.split("/"), target.split("/")];
  if (inside === undefined || /^[^/]+\.gen\./.test(target) || other === "..") return true;
  return AREAS.includes(other) && AREAS.indexOf(other) <= AREAS.indexOf(area);
}

test("an area imports only from those below it", () => {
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
    "app/offline/service-worker.ts",
    "backend/local/download.ts",
    "backend/local/worker.ts",
    `${SERVER}http.ts`,
    `${SERVER}socket.ts`,
    "platform/newerPage.ts",
  ]);
});

test("the check refuses what it should", () => {
  assert.ok(!isAllowed("play/table/Game.tsx", "teach/report/Report.tsx"));
  assert.ok(!isAllowed("card/Card.tsx", "play/players/members.ts"));
  assert.ok(!isAllowed("app/home/Home.tsx", "backend/server/http.ts"));
  assert.ok(!isAllowed("ui/Page.tsx", "main.tsx"));
});
