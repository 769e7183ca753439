import { useState } from "preact/hooks";
import { Exercise } from "./Exercise.tsx";
import { TASKS } from "./tasks.ts";

interface Props {
  /** The guest has played the last card, or skipped it. */
  onDone(): void;
  onBack(): void;
}

/** The introduction's cards, for someone whose first game is with a friend rather than a rival. */
export default function ForGuest({ onDone, onBack }: Props) {
  const [page, setPage] = useState(1);
  const task = TASKS[page - 1];
  const progress = { page, pages: TASKS.length, onBack, onSkip: onDone };
  const next = () => (page < TASKS.length ? setPage(page + 1) : onDone());
  return task ? <Exercise key={page} task={task} {...progress} onDone={next} /> : null;
}
