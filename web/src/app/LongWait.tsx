import { useEffect, useState } from "preact/hooks";
import { starting } from "../backend/starting.ts";
import { route } from "../platform/route.ts";
import { lazy } from "../ui/lazy.tsx";

const Pastime = lazy(() => import("../play/introduction/Pastime.tsx"));

const LONG_S = 5;

/** Gives a card to whoever has long to wait for Python. It stays until the wait is over. */
export function LongWait() {
  const [card, setCard] = useState<"open" | "closed">();
  // The print form can be filled in while its preview waits.
  const isWaiting = starting.waiting.value > 0 && route().screen !== "print";
  const isLong = isWaiting && starting.secondsLeft.value > LONG_S;
  useEffect(() => {
    if (!isWaiting) setCard(undefined);
    else if (isLong) setCard(card ?? "open");
  }, [isWaiting, isLong]);
  return isWaiting && card === "open" ? <Pastime onClose={() => setCard("closed")} /> : null;
}
