// The puzzles that a teacher is choosing. They are kept in the browser's history, for a reload or Back.

import { useEffect, useState } from "preact/hooks";
import { isSame } from "../../platform/storage/index.ts";
import type { Question } from "../../protocol.gen.ts";
import { explainOrder, isDeckGone, questionsFor } from "./choice.ts";
import type { Chosen } from "./pieces.ts";

interface Draft {
  title: string;
  chosen: Chosen;
  questions: Question[];
  /** The choice that the questions were made for. */
  madeFor?: Chosen;
}

/** Several quick changes make one request. */
const SETTLE_MS = 200;

/** A change of number alone keeps the puzzles that the teacher has looked at. */
async function made({ chosen, questions, madeFor }: Draft, others: Question[]) {
  const isRecounted = isSame({ ...madeFor, count: 0 }, { ...chosen, count: 0 });
  const kept = isRecounted ? questions.slice(0, chosen.count) : [];
  if (kept.length === chosen.count) return kept;
  // From where the kept ones end, the kinds stay in turn.
  const turn = chosen.deck ? 0 : kept.length % chosen.kinds.length;
  const kinds = [...chosen.kinds.slice(turn), ...chosen.kinds.slice(0, turn)];
  const rest = { ...chosen, kinds, count: chosen.count - kept.length };
  return [...kept, ...(await questionsFor(rest, [...others, ...kept]))];
}

/** None of the `others` is chosen again. */
export function useDraft(preset: Chosen, others: Question[]) {
  const [draft, setDraft] = useState<Draft>(
    () => history.state?.choosing ?? { title: "", chosen: preset, questions: [] },
  );
  const [problem, setProblem] = useState("");
  const [asked, setAsked] = useState(0);
  const change = (changes: Partial<Draft>) => setDraft((draft) => ({ ...draft, ...changes }));
  const { chosen } = draft;
  const isReady = isSame(chosen, draft.madeFor);

  useEffect(() => {
    try {
      history.replaceState({ ...history.state, choosing: draft }, "");
    } catch {
      // Safari refuses after a hundred quick changes. A later one catches up.
    }
  }, [draft]);

  useEffect(() => {
    setProblem("");
    if (isReady || isDeckGone(chosen)) return;
    let isWanted = true;
    const make = () =>
      made(draft, others).then(
        (questions) => isWanted && change({ questions, madeFor: chosen }),
        (error) => isWanted && setProblem(explainOrder(error)),
      );
    const timer = setTimeout(make, draft.madeFor ? SETTLE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [chosen, asked]);

  function remake() {
    change({ madeFor: undefined });
    setAsked(asked + 1);
  }

  return { ...draft, isReady, problem, change, remake };
}
