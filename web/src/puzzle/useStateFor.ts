import { useRef } from "preact/hooks";
import type { Question } from "../protocol.gen.ts";
import { useRedraw } from "../ui/hooks.ts";
import { identity } from "./figure.ts";

/** State that starts afresh with each new question or `topic`, in the very render that brings it. */
export function useStateFor<T>(
  question: Question,
  fresh: T,
  topic?: unknown,
): [T, (value: T) => void] {
  const id = identity(question) + JSON.stringify(topic);
  const kept = useRef({ id, value: fresh });
  const redraw = useRedraw();
  if (kept.current.id !== id) kept.current = { id, value: fresh };
  function set(value: T) {
    kept.current = { id, value };
    redraw();
  }
  return [kept.current.value, set];
}
