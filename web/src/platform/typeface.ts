import file from "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";

/** How long a screen may wait for it. A later screen gets it otherwise. */
const WAIT_MS = 300;

let arrived: FontFace | undefined;
let loading: Promise<unknown> | undefined;

async function download(): Promise<void> {
  const source = `url("${new URL(file, import.meta.url)}")`;
  arrived = await new FontFace("Nunito", source, { weight: "200 1000" }).load();
}

/** Never fails: the system's own typeface will do. */
export function loadTypeface(): Promise<unknown> {
  loading ??= download().catch(() => {});
  return Promise.race([loading, new Promise((done) => setTimeout(done, WAIT_MS))]);
}

/** Call only as the picture changes, so that no text moves while it is being read. */
export function applyTypeface(): void {
  if (arrived) document.fonts.add(arrived);
}
