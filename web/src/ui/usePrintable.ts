import { useLayoutEffect } from "preact/hooks";
import "./printable.css";

/** Makes this `Page` print in black on white, without its bar or anything of class `on-screen`. */
export function usePrintable(): void {
  useLayoutEffect(() => {
    // The page's own background must go white too.
    const { classList } = document.documentElement;
    classList.add("printable");
    return () => classList.remove("printable");
  }, []);
}
