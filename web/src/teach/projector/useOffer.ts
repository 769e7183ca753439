import { useState } from "preact/hooks";
import { useHasCome } from "../../ui/hooks.ts";

/** A run of presses quicker than this never gives the answer away. */
const PAUSE_MS = 600;
/** The offer lapses, so that a stray press later gives nothing away. */
const OFFER_MS = 5000;

/** A clicker shows an answer in two presses: one to be offered it, and one to accept. */
export function useOffer() {
  const [offeredAt, setOfferedAt] = useState(-Infinity);
  return {
    armed: !useHasCome(offeredAt + OFFER_MS),
    withdraw: () => setOfferedAt(-Infinity),
    press(accept: () => void) {
      const waited = performance.now() - offeredAt;
      if (waited >= PAUSE_MS && waited < OFFER_MS) accept();
      else setOfferedAt(performance.now());
    },
  };
}
