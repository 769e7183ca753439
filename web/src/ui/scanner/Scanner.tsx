import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { keepAwake } from "../../platform/wakeLock.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../Button.tsx";
import { useRedraw } from "../hooks.ts";
import { Problem } from "../Page.tsx";
import { type CameraFault, closeCamera, openCamera } from "./camera.ts";
import { readCodes } from "./reading.ts";
import "./scanner.css";

type Fault = CameraFault | ApiError;

interface Props {
  onCode(text: string): void;
  /** What to do with the camera. It is not said where there is none. */
  about?: string;
}

/** The camera's picture. The camera runs only while this is drawn, in a tab that is in sight. */
export default function Scanner({ onCode, about }: Props) {
  const [fault, setFault] = useState<Fault>();
  const redraw = useRedraw();
  useEffect(() => {
    const onChange = () => redraw();
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);
  if (!fault) {
    return (
      <>
        {about && <p class="hint">{about}</p>}
        {!document.hidden && <Viewfinder onCode={onCode} onFault={setFault} />}
      </>
    );
  }
  return (
    <div class="stack">
      <Problem>{typeof fault === "string" ? t(`camera.${fault}`) : explain(fault)}</Problem>
      {fault !== "insecure" && <Button onClick={() => setFault(undefined)}>{t("retry")}</Button>}
    </div>
  );
}

function Viewfinder({ onCode, onFault }: Props & { onFault(fault: Fault): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const listener = useRef(onCode);
  listener.current = onCode;

  async function watch(screen: HTMLVideoElement, stop: AbortSignal) {
    const camera = await openCamera();
    if (typeof camera === "string") return onFault(camera);
    // The browser's question may be answered after the screen has closed.
    if (stop.aborted) return closeCamera(camera);
    stop.addEventListener("abort", () => closeCamera(camera));
    const [track] = camera.getVideoTracks();
    track?.addEventListener("ended", () => onFault("busy"));
    // Aiming is easier in a mirror, for whoever faces the camera.
    screen.classList.toggle("mirrored", track?.getSettings().facingMode !== "environment");
    screen.srcObject = camera;
    await readCodes(screen, (text) => listener.current(text), stop).catch(onFault);
  }
  useEffect(() => {
    const watching = new AbortController();
    watch(video.current as HTMLVideoElement, watching.signal);
    return () => watching.abort();
  }, []);
  useEffect(keepAwake, []);
  return (
    <video class="scanner" aria-label={t("camera.scan")} ref={video} autoplay muted playsInline />
  );
}
