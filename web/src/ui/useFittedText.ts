import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PX = 11;

/** For a box of a set height: its text shrinks when long names or a translation would overflow. */
export function useFittedText() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const fit = () => {
      element.style.fontSize = "";
      let size = Number.parseFloat(getComputedStyle(element).fontSize);
      while (element.scrollHeight > element.clientHeight && --size >= SMALLEST_PX) {
        element.style.fontSize = `${size}px`;
      }
    };
    const words = new MutationObserver(fit);
    words.observe(element, { subtree: true, childList: true, characterData: true });
    const room = new ResizeObserver(fit);
    room.observe(element);
    fit();
    return () => {
      words.disconnect();
      room.disconnect();
    };
  }, []);
  return box;
}
