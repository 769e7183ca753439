// Safari has these only under a prefix until 16.4, and an iPhone not at all.

const page = document as Document & {
  webkitFullscreenElement?: Element;
  webkitFullscreenEnabled?: boolean;
  webkitExitFullscreen?(): void;
};
const root = page.documentElement as HTMLElement & { webkitRequestFullscreen?(): void };

export const mayFillScreen = () => !!(page.fullscreenEnabled ?? page.webkitFullscreenEnabled);
export const fillsScreen = () => !!(page.fullscreenElement ?? page.webkitFullscreenElement);

/** Call it from a touch or a key. If the browser refuses, the page stays in its window. */
export function fillScreen(wanted: boolean): void {
  if (!mayFillScreen() || wanted === fillsScreen()) return;
  const asked = wanted
    ? (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root)
    : (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  asked?.catch(() => {});
}
