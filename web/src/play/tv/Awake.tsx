import { useEffect, useRef } from "preact/hooks";
import { keepAwake } from "../../platform/wakeLock.ts";

const FRAME_MS = 1000;

/**
 * Keeps the screen lit, since nobody touches a TV. Over plain http there is no wake lock, so an
 * empty film plays behind the page: browsers hold off the screen saver for a big video.
 */
export function Awake() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => (video.current ? playEmptyFilm(video.current) : keepAwake()), []);
  if (navigator.wakeLock) return null;
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: with no controls it takes no focus
  return <video class="tv-awake" ref={video} muted playsInline aria-hidden="true" />;
}

function playEmptyFilm(video: HTMLVideoElement): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
  const drawing = canvas.getContext("2d");
  video.srcObject = canvas.captureStream?.() ?? null;
  // A stream has a new frame only when the canvas is drawn on.
  const advance = () => {
    drawing?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => {});
  };
  advance();
  const timer = setInterval(advance, FRAME_MS);
  return () => clearInterval(timer);
}
