import { useLayoutEffect, useState } from "preact/hooks";
import { ROOT, route } from "../platform/route.ts";

/** The address's detail, and a way to change it that adds nothing to the browser's history. */
export function useAddress(): [detail: string, replace: (link: string) => void] {
  const [detail, setDetail] = useState(() => route().detail);
  useLayoutEffect(() => {
    const follow = () => setDetail(route().detail);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const replace = (link: string) => {
    setDetail(link.replace(/^#[^/]*\/?/, ""));
    try {
      history.replaceState(history.state, "", ROOT + link);
    } catch {
      // Safari refuses after a hundred quick changes. The address catches up with a later one.
    }
  };
  return [detail, replace];
}
