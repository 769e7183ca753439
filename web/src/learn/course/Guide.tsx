import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Face } from "../../play/rivals/Face.tsx";
import { nameOf, type Rival } from "../../play/rivals/ladder.ts";
import { ReadAloud } from "../../ui/ReadAloud.tsx";
import type { ChapterName } from "./course.ts";
import "./guide.css";

/** Where it fits, a rival guides the chapter about its own habit. */
export const GUIDES: Record<ChapterName, Rival> = {
  fold: "bruno",
  image: "pico",
  picture: "luna",
  outline: "roxy",
  mend: "kiwi",
  score: "bruno",
  diagonal: "tango",
  shifted: "zaza",
  slanted: "pico",
  master: "otto",
};

interface Props {
  chapter: ChapterName;
  /** Whether the line is read aloud unasked, to a profile that has chosen so, or only at a touch. */
  read?: "unasked" | "onRequest";
  children: ComponentChildren;
}

/** The chapter's rival, saying a line. */
export function Guide({ chapter, read, children }: Props) {
  const line = useRef<HTMLSpanElement>(null);
  return (
    <div class="course-guide">
      <Face rival={GUIDES[chapter]} />
      <p>
        <b translate={false}>{nameOf(GUIDES[chapter])}</b> <span ref={line}>{children}</span>
      </p>
      {read && <ReadAloud box={line} onRequest={read === "onRequest"} />}
    </div>
  );
}
