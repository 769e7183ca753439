import "./styles/base.css";
import "./styles/controls.css";
import "./styles/card.css";
import "./styles/pages.css";
import "./styles/home.css";
import "./styles/scores.css";
import "./styles/players.css";
import "./styles/pile.css";
import "./styles/stage.css";
import "./styles/unstarted.css";
import "./styles/contrast.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { setBackend } from "./connection/backend.ts";
import { later } from "./connection/local/later.ts";
import { holdVersion } from "./connection/offline/inUse.ts";
import { joinedClasses } from "./device/classes.ts";
import { EDITION, HAS_SERVER, isLocal } from "./device/edition.ts";
import { savedGames } from "./device/games.ts";
import { launcher } from "./device/network.ts";
import { offline } from "./device/offline.ts";
import { go, route } from "./device/route.ts";
import { allowTranslation } from "./device/translation.ts";
import { loadTypeface } from "./device/typeface.ts";
import { noteStage, showNotice } from "./device/unstarted.ts";
import { loadLanguage } from "./device/words.ts";

// The browser reads these again when the address changes, so they must stop being relative.
for (const link of document.querySelectorAll<HTMLLinkElement>("[rel$=icon], [rel=manifest]")) {
  link.setAttribute("href", link.href);
}

// The secret leaves the address at once, so that it is never copied with it.
if (route().screen === "launcher") {
  launcher.set({ secret: route().detail });
  go("", "replaceState");
}

/** What the first page is drawn without. Whoever needs any of it will hear of a failure. */
async function prepareDevice(): Promise<void> {
  const kept = offline.copy === "ready";
  if (HAS_SERVER && !kept && !savedGames().some(({ code }) => isLocal(code))) return;
  const { prepare, restoreList } = await import("./connection/local/local.ts");
  if (HAS_SERVER) restoreList();
  else prepare();
  if (kept || EDITION.kind === "site") {
    (await import("./connection/offline/copy.ts")).lookAfterCopy();
  }
}

/** A pupil's answer may have been left waiting, on whatever screen the page now opens. */
async function sendHeldAnswers(): Promise<void> {
  if (!HAS_SERVER || !joinedClasses.get().list.some(({ unconfirmed }) => unconfirmed)) return;
  (await import("./connection/classes/held.ts")).sendHeldAnswers();
}

// It comes side by side with the words, and a site's first load is spared it.
const server = HAS_SERVER ? import("./connection/server/kept.ts") : undefined;

// Whoever has played here has it already, so it is no burden on a first load.
const hasTypeface = EDITION.kind === "file" || offline.copy === "ready" || savedGames().length > 0;

async function start(): Promise<void> {
  const [module] = await Promise.all([server, loadLanguage(), hasTypeface && loadTypeface()]);
  setBackend(module?.serverOrLocal ?? later);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
  allowTranslation(root);
  sendHeldAnswers().catch(() => {});
  setTimeout(() => prepareDevice().catch(() => {}));
}

if (offline.copy === "ready") holdVersion();
noteStage("running");
start().catch((error) => {
  console.error(error);
  showNotice(error instanceof SyntaxError ? "cannotStart" : "notDownloaded");
});
