import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend/backend.ts";
import { offline } from "../platform/offline.ts";

/** Only a kept copy opens while its server is away. It asks again when the network comes back. */
export function useServerAway(): boolean {
  const [away, setAway] = useState(false);
  useEffect(() => {
    if (offline.copy.value !== "ready") return;
    const ask = () =>
      backend.address().then(
        () => setAway(false),
        () => setAway(true),
      );
    ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  }, []);
  return away;
}
