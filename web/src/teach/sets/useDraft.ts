// The set that a teacher is making. It is kept in the browser's history, for a reload or Back.

import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { t } from "../../platform/words.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { identity } from "../../puzzle/figure.ts";
import { type Chosen, explainOrder, orderOf } from "./choice.ts";

interface Draft {
  title: string;
  chosen: Chosen;
  puzzles: Puzzle[];
  /** The choice that the puzzles were made for. */
  madeFor?: Chosen;
}

/** Several quick changes make one request. */
const SETTLE_MS = 200;
const SPARES = 5;

const isSame = (a?: object, b?: object) => JSON.stringify(a) === JSON.stringify(b);
const notAmong = (all: Puzzle[]) => (puzzle: Puzzle) =>
  !all.some((other) => identity(other) === identity(puzzle));

/** A change of number alone keeps the puzzles that the teacher has looked at. */
async function made({ chosen, puzzles, madeFor }: Draft, order: PuzzleOrder): Promise<Puzzle[]> {
  const isRecounted = isSame({ ...madeFor, count: 0 }, { ...chosen, count: 0 });
  const kept = isRecounted ? puzzles.slice(0, chosen.count) : [];
  if (kept.length === chosen.count) return kept;
  const fresh = await backend.puzzles(order);
  // From where the kept ones end, the kinds stay in turn, and a deck in order.
  const more = [...fresh.slice(kept.length), ...(chosen.deck ? [] : fresh.slice(0, kept.length))];
  return [...kept, ...more.filter(notAmong(kept))].slice(0, chosen.count);
}

/** Another of the same kind, if possible on a card that the set does not have. */
async function another({ chosen, puzzles }: Draft, old: Puzzle): Promise<Puzzle | undefined> {
  // A deck's first cards are in the set already.
  const count = SPARES + (chosen.deck ? puzzles.length : 0);
  const order = orderOf({ ...chosen, kinds: [old.kind], count });
  const spares = (order ? await backend.puzzles(order) : []).filter(notAmong(puzzles));
  const onNewCards = spares.filter(({ card }) => !puzzles.some((each) => each.card === card));
  const best = (onNewCards.length ? onNewCards : spares).slice(-SPARES);
  return best[Math.floor(Math.random() * best.length)];
}

export function useDraft(preset: Chosen) {
  const [draft, setDraft] = useState<Draft>(
    () => history.state?.draft ?? { title: "", chosen: preset, puzzles: [] },
  );
  const [problem, setProblem] = useState("");
  const [unswapped, setUnswapped] = useState<{ puzzle: Puzzle; why: string }>();
  const [asked, setAsked] = useState(0);
  const swapping = useRef(false);
  const change = (changes: Partial<Draft>) => setDraft((draft) => ({ ...draft, ...changes }));
  const { chosen } = draft;
  const isReady = isSame(chosen, draft.madeFor);

  useEffect(() => {
    try {
      history.replaceState({ ...history.state, draft }, "");
    } catch {
      // Safari refuses after a hundred quick changes. A later one catches up.
    }
  }, [draft]);

  useEffect(() => {
    setProblem("");
    const order = orderOf(chosen);
    if (isReady || !order) return;
    let isWanted = true;
    const make = () =>
      made(draft, order).then(
        (puzzles) => isWanted && change({ puzzles, madeFor: chosen }),
        (error) => isWanted && setProblem(explainOrder(error)),
      );
    const timer = setTimeout(make, draft.madeFor ? SETTLE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [chosen, asked]);

  async function swap(puzzle: Puzzle) {
    if (swapping.current) return;
    swapping.current = true;
    setUnswapped(undefined);
    try {
      const other = await another(draft, puzzle);
      if (!other) return setUnswapped({ puzzle, why: t("set.noOther") });
      setDraft((now) => ({
        ...now,
        puzzles: now.puzzles.map((each) => (each === puzzle ? other : each)),
      }));
    } catch (error) {
      setUnswapped({ puzzle, why: explainOrder(error) });
    } finally {
      swapping.current = false;
    }
  }

  function remake() {
    change({ madeFor: undefined });
    setAsked(asked + 1);
  }

  return { ...draft, isReady, problem, unswapped, change, swap, remake };
}
