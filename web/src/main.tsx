import "./ui/typeface.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/parts.css";
import "./card/card.css";
import "./ui/pages.css";
import "./app/home/home.css";
import "./play/table/scores.css";
import "./play/table/players.css";
import "./play/round/pile.css";
import "./ui/stage.css";
import "./app/unstarted.css";
import "./ui/contrast.css";
import { render } from "preact";
import { App, Introduction } from "./app/App.tsx";
import { prepareStorage } from "./app/backup/atStart.ts";
import { holdVersion } from "./app/offline/inUse.ts";
import { type Backend, setBackend } from "./backend/backend.ts";
import { loadLocal } from "./backend/local/onDemand.ts";
import { launcher } from "./backend/network.ts";
import { hasUnsent, joinedClasses } from "./backend/savedClasses.ts";
import { savedGames } from "./backend/savedGames.ts";
import { EDITION, HAS_SERVER, isLocal } from "./platform/edition.ts";
import { offline } from "./platform/offline.ts";
import { go, route } from "./platform/route.ts";
import { allowTranslation } from "./platform/translation.ts";
import { noteStage, showNotice } from "./platform/unstarted.ts";
import { loadLanguage } from "./platform/words.ts";
import { currentProfile } from "./profile/profiles.ts";

// The browser reads these again when the address changes, so they must stop being relative.
for (const link of document.querySelectorAll<HTMLLinkElement>("[rel$=icon], [rel=manifest]")) {
  link.setAttribute("href", link.href);
}

// The secret leaves the address at once, so that it is never copied with it.
if (route().screen === "launcher") {
  launcher.set({ secret: route().detail });
  go("", "replaceState");
}

function isIntroductionNext(): boolean {
  const { code, screen } = route();
  return screen === "learn" || (!code && !screen && !currentProfile().introduced);
}

/** What the first page is drawn without. Whoever needs any of it will hear of a failure. */
async function prepareDevice(): Promise<void> {
  // Before Python, whose download would leave the introduction little of a slow line.
  if (isIntroductionNext()) await Introduction.prefetch().catch(() => {});
  const kept = offline.copy.value === "ready";
  if (HAS_SERVER && !kept && !savedGames().some(({ code }) => isLocal(code))) return;
  (await import("./backend/local/local.ts")).prepare();
  if (kept || EDITION.kind === "site") {
    (await import("./app/offline/copy.ts")).lookAfterCopy();
  }
}

/** A pupil's answer may have been left waiting, on whatever screen the page now opens. */
async function sendHeldAnswers(): Promise<void> {
  if (!HAS_SERVER || !hasUnsent(joinedClasses.get().list)) return;
  (await import("./teach/pupil/held.ts")).sendHeldAnswers();
}

/** Each edition fetches only its own, side by side with the words. */
async function loadBackend(): Promise<Backend> {
  return HAS_SERVER ? (await import("./backend/server/kept.ts")).serverOrLocal : loadLocal();
}

async function start(): Promise<void> {
  const [backend] = await Promise.all([loadBackend(), loadLanguage(), prepareStorage()]);
  setBackend(backend);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
  allowTranslation(root);
  sendHeldAnswers().catch(() => {});
  setTimeout(() => prepareDevice().catch(() => {}));
}

if (offline.copy.value === "ready") holdVersion();
noteStage("running");
start().catch((error) => {
  console.error(error);
  showNotice(error instanceof SyntaxError ? "cannotStart" : "notDownloaded");
});
