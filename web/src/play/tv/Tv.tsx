import { useEffect, useLayoutEffect } from "preact/hooks";
import { readTableCode } from "../../platform/typed.ts";
import { Gone } from "./Notice.tsx";
import { Opening } from "./Opening.tsx";
import { followRemote } from "./remote.ts";
import { Showing } from "./Showing.tsx";
import "./tv.css";

/** A screen for the whole room. `detail` is the code of the table to show, once there is one. */
export default function Tv({ detail }: { detail: string }) {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("on-tv");
    return () => classList.remove("on-tv");
  }, []);
  useEffect(followRemote, []);
  if (!detail) return <Opening />;
  const code = readTableCode(detail);
  return code ? <Showing key={code} code={code} /> : <Gone />;
}
