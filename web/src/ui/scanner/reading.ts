// Reads the QR codes that a video shows. Each picture goes to worker.ts, and is then dropped.

import { ApiError } from "../../backend/backend.ts";
import { fetchPart, partsOfEdition, urlOf } from "../../backend/local/download.ts";
import type { Found, Order } from "./worker.ts";

/** A rest between two pictures, which spares the battery. */
const REST_MS = 50;
/** A code that has been out of sight for this long is news again. */
const FORGET_MS = 2000;

function ask(worker: Worker, order: Order): Promise<string[]> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new ApiError("browser_too_old"));
    worker.onmessage = ({ data }: MessageEvent<Found>) => (data ? resolve(data) : fail());
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    worker.postMessage(order, [order instanceof ArrayBuffer ? order : order.data.buffer]);
  });
}

function pictureOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData {
  const { videoWidth: width, videoHeight: height } = video;
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(video, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Tells of each code once as it comes into sight, until `stop`. Fails with an `ApiError`. */
export async function readCodes(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  stop: AbortSignal,
): Promise<void> {
  const { scanner, zxing } = await partsOfEdition();
  // The script is fetched too, so that a lost network is not taken for an old browser.
  const [wasm] = await Promise.all([fetchPart(zxing), fetchPart(scanner)]);
  const worker = new Worker(urlOf(scanner), { type: "module" });
  const canvas = document.createElement("canvas");
  const seenAt = new Map<string, number>();
  try {
    await ask(worker, await wasm.arrayBuffer());
    while (!stop.aborted) {
      const texts = video.videoWidth ? await ask(worker, pictureOf(video, canvas)) : [];
      for (const text of texts) {
        const isNews = performance.now() - (seenAt.get(text) ?? -Infinity) > FORGET_MS;
        seenAt.set(text, performance.now());
        if (isNews && !stop.aborted) onCode(text);
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  } finally {
    worker.terminate();
  }
}
