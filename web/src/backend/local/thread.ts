// The page's end of worker.ts. After any failure Python's state cannot be trusted, so it is ended.

import { ApiError } from "../backend.ts";
import type { Order, Outcome } from "./worker.ts";

/** A browser may end a worker without a word, so silence is a failure too. */
const SILENCE_S = 15;
/** Starting, or making a PDF, on the slowest phone. */
const LONG_SILENCE_S = 180;
const SLOW_REQUESTS = ["pdf", "preview"];

interface Awaited {
  /** Counted down by a timer, so that a device's sleep does not use it up. */
  secondsLeft: number;
  resolve(answer: Outcome["answer"]): void;
  reject(error: ApiError): void;
}

export class Thread {
  alive = true;

  private readonly worker: Worker;
  /** The worker answers in order. */
  private readonly awaited: Awaited[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(worker: Worker) {
    this.worker = worker;
    worker.onmessage = ({ data: { answer, failure } }: MessageEvent<Outcome>) => {
      if (failure !== undefined) return this.end(failure);
      this.awaited.shift()?.resolve(answer);
      if (!this.awaited.length) clearInterval(this.timer);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives no message.
      if (event.message) this.end(event.message);
      else this.end("its script did not come", "download_failed");
    };
  }

  order(packs: ArrayBuffer[], request?: Order["request"]): Promise<Outcome["answer"]> {
    if (!this.alive) return Promise.reject(new ApiError("python_failed"));
    this.worker.postMessage({ packs, request } satisfies Order);
    if (!this.awaited.length) this.timer = setInterval(() => this.countDown(), 1000);
    const isSlow = packs.length > 0 || SLOW_REQUESTS.includes(request?.name ?? "");
    const secondsLeft = isSlow ? LONG_SILENCE_S : SILENCE_S;
    return new Promise((resolve, reject) => this.awaited.push({ secondsLeft, resolve, reject }));
  }

  private countDown(): void {
    const [oldest] = this.awaited;
    if (oldest && --oldest.secondsLeft <= 0) this.end("it does not answer");
  }

  private end(why: string, code = "python_failed"): void {
    console.error(`Python has stopped: ${why}`);
    this.alive = false;
    this.worker.terminate();
    clearInterval(this.timer);
    for (const { reject } of this.awaited.splice(0)) reject(new ApiError(code));
  }
}
