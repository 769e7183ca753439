// Opening the camera, and naming the cause when that fails.

export type CameraFault = "insecure" | "missing" | "refused" | "busy" | "unreadable";

/** A set of thirty needs about 450 pixels each way, which the usual 640 by 480 barely has. */
const WANTED = { facingMode: "environment", width: 1280, height: 720 };

const FAULTS: Record<string, CameraFault> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
};

export async function openCamera(): Promise<MediaStream | CameraFault> {
  if (!isSecureContext) return "insecure";
  if (typeof WebAssembly === "undefined") return "unreadable";
  if (!navigator.mediaDevices) return "missing";
  return navigator.mediaDevices
    .getUserMedia({ video: WANTED })
    .catch(({ name }: Error) => FAULTS[name] ?? "busy");
}

export function closeCamera(camera: MediaStream): void {
  for (const track of camera.getTracks()) track.stop();
}
