// Finds the QR codes in a picture. The page's own policy allows no WebAssembly, and a worker's does.

import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

/** The first order is the compressed WebAssembly. Each later one is a picture. */
export type Order = ArrayBuffer | ImageData;
/** The texts of the codes. Null is a failure. */
export type Found = string[] | null;

/** Several tablets may be held up at once. */
const MOST_CODES = 4;

async function carryOut(order: Order): Promise<string[]> {
  if (order instanceof ArrayBuffer) {
    const unzipped = new Blob([order]).stream().pipeThrough(new DecompressionStream("gzip"));
    // Without `wasmBinary`, the library would fetch it from a CDN.
    const wasmBinary = await new Response(unzipped).arrayBuffer();
    await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
    return [];
  }
  const codes = await readBarcodes(order, { formats: ["QRCode"], maxNumberOfSymbols: MOST_CODES });
  return codes.map(({ text }) => text);
}

self.onmessage = async ({ data }: MessageEvent<Order>) =>
  postMessage((await carryOut(data).catch(() => null)) satisfies Found);
