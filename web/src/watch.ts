// Runs before the page's own script, in any browser, and says why if that script does not run.

import { isRunning, noteStage, showNotice } from "./platform/unstarted.ts";

noteStage("loading");

// This comes once the page's script has run or failed, however slow the network is.
addEventListener("DOMContentLoaded", blameBrowser);

function blameBrowser(): void {
  if (!isRunning()) showNotice("cannotStart");
}

function blameNetwork(event: Event): void {
  // A sandboxed frame has no origin, and is refused the script on the best of networks.
  if (event.target !== document.querySelector("script[type=module]") || origin === "null") return;
  removeEventListener("DOMContentLoaded", blameBrowser);
  showNotice("notDownloaded");
}

addEventListener("error", blameNetwork, true);
