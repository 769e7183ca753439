import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../platform/preferences.ts";
import { pageVoice, reading, say, speakable } from "../platform/speech.ts";
import { listener } from "../platform/voices.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import "./speaker.css";

export interface Props {
  box: RefObject<HTMLElement | null>;
  /** Only the button speaks it, whatever the profile has chosen. */
  onRequest?: boolean;
}

/** A count that runs would start the sentence again at every tick. */
const UNSPOKEN = "[aria-hidden=true], [role=timer], [role=progressbar], progress";

/** The words under a node, with each block on a line of its own. */
function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const { display } = getComputedStyle(node);
  if (node.matches(UNSPOKEN) || display === "none") return "";
  const words = node.getAttribute("aria-label") ?? [...node.childNodes].map(wordsIn).join("");
  return display.startsWith("inline") ? words : `\n${words}\n`;
}

/** Speaks the box at a touch, and at each change for a profile that has chosen so. */
export default function Speaker({ box, onRequest }: Props) {
  const label = t("speech.read");
  const voice = pageVoice()?.name;
  const { muted } = preferences();
  const isUnasked = !onRequest && reading.of(listener.id()).get().aloud;
  const stop = useRef(() => {});
  const words = () => (box.current ? speakable(wordsIn(box.current)) : "");

  function speak() {
    stop.current = say(words());
  }

  useLayoutEffect(() => {
    if (!voice || muted || !box.current) return;
    const hush = () => stop.current();
    let shown = "";
    function follow() {
      const now = words();
      if (now === shown) return;
      shown = now;
      hush();
      if (isUnasked && !document.hidden) speak();
    }
    const changes = new MutationObserver(follow);
    changes.observe(box.current, { subtree: true, childList: true, characterData: true });
    // A voice would go on after its tab is left or closed.
    document.addEventListener("visibilitychange", hush);
    follow();
    return () => {
      changes.disconnect();
      document.removeEventListener("visibilitychange", hush);
      hush();
    };
  }, [voice, muted, isUnasked]);

  if (!voice) return null;
  return (
    <Button kind="round" class="speaker" label={label} disabled={muted} onClick={speak}>
      {/* In a bubble, so that it is not taken for the button that mutes. */}
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 2.5h14q3 0 3 3v10q0 3-3 3h-9l-4 3.5v-3.5h-1q-3 0-3-3v-10q0-3 3-3z" />
        <path d="M7 9v3h2l3 2.5v-8l-3 2.5z" fill="currentColor" />
        <path d="M15.5 7.5q2.5 3 0 6" />
      </svg>
    </Button>
  );
}
