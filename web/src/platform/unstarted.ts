// The notices in index.html, for a page that cannot draw itself. `watch.ts` shares this file, so it
// too must compile to ES5, which has no `const` or `let`.

/** Hides the notice that shows where no script runs at all. */
export function noteStage(stage: "loading" | "running"): void {
  document.documentElement.setAttribute("data-stage", stage);
}

export function isRunning(): boolean {
  return document.documentElement.getAttribute("data-stage") === "running";
}

export function showNotice(notice: "cannotStart" | "notDownloaded"): void {
  document.getElementById("cannotStart")?.setAttribute("hidden", "");
  document.getElementById(notice)?.removeAttribute("hidden");
  document.documentElement.removeAttribute("data-stage");
}
