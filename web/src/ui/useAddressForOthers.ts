import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend/backend.ts";
import { forOthers } from "../backend/reach.ts";
import { ROOT } from "../platform/route.ts";

/** Where other people find this page: null if nowhere, and undefined until that is known. */
export function useAddressForOthers(): string | null | undefined {
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    backend
      .address()
      // The server may be back by the time that the link is opened.
      .catch(() => ROOT)
      .then((address) => setAddress(forOthers(address)));
  }, []);
  return address;
}
