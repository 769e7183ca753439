// The one place where a teacher chooses puzzles: for a new piece, or to add to one.

import type { ComponentChildren } from "preact";
import { MOST_PUZZLES_AT_ONCE } from "../../facts.gen.ts";
import { MOST_PUZZLES } from "../../learn/sets/link.ts";
import { go } from "../../platform/route.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { isDeckGone, readChoice, USUAL_CHOICE } from "./choice.ts";
import { PuzzleList, Trying } from "./Looking.tsx";
import { PuzzleChoice } from "./PuzzleChoice.tsx";
import { TitleField, Uses } from "./parts.tsx";
import { alterPiece, keepPiece, pieceAddress, type Step, type StepProps } from "./pieces.ts";
import { useDraft } from "./useDraft.ts";
import "./desk.css";

const FEW = 2;

/** `detail` holds the choices to start from. Nothing is stored until the puzzles are wanted. */
export function NewPiece({ detail }: { detail: string }) {
  const preset = readChoice(detail);
  const draft = useDraft(preset ?? USUAL_CHOICE, []);
  const { title, questions, chosen } = draft;
  const { run, busy } = useTask();
  const disabled = busy || !draft.isReady;
  const keep = (step?: Step) =>
    run(async () => {
      const id = await keepPiece(title, questions, chosen);
      // Back must lead to the piece, and not to a draft that would be kept a second time.
      go(pieceAddress(id), "replaceState");
      if (step) go(pieceAddress(id, step));
      // Firefox asks a question, which must not lie over the projector.
      if (step !== "project") askToKeep();
    });
  return (
    <Chooser
      title={t("desk.choose")}
      back="#teachers"
      problem={preset ? "" : t("set.badPreset", { n: MOST_PUZZLES_AT_ONCE })}
      draft={draft}
      others={0}
      field={<TitleField title={title} onInput={(title) => draft.change({ title })} />}
    >
      <Uses disabled={disabled} onUse={keep} />
      <Button icon="pencil" disabled={disabled} onClick={() => keep()}>
        {t("desk.keep")}
      </Button>
    </Chooser>
  );
}

export function AddPuzzles({ piece }: StepProps) {
  const others = piece.questions.length;
  const count = Math.max(Math.min(FEW, MOST_PUZZLES_AT_ONCE - others), 1);
  const draft = useDraft({ ...piece.chosen, count }, piece.questions);
  const { run, busy } = useTask();
  const add = async () => {
    await alterPiece(piece.id, ({ questions, chosen }) => ({
      questions: [...questions, ...draft.questions].slice(0, MOST_PUZZLES_AT_ONCE),
      // One puzzle with a diagonal needs every line to be offered.
      chosen: { ...chosen, straight: chosen.straight && draft.chosen.straight },
    }));
    go(pieceAddress(piece.id), "replaceState");
  };
  const disabled = busy || !draft.isReady || !draft.questions.length;
  return (
    <Chooser title={t("desk.add")} back={pieceAddress(piece.id)} {...{ draft, others }}>
      <Button kind="primary" icon="plus" disabled={disabled} onClick={() => run(add)}>
        {t("desk.addThese")}
      </Button>
    </Chooser>
  );
}

interface Props {
  title: string;
  back: string;
  problem?: string;
  draft: ReturnType<typeof useDraft>;
  /** How many puzzles the piece has already. */
  others: number;
  field?: ComponentChildren;
  /** What can be done with the puzzles. */
  children: ComponentChildren;
}

function Chooser({ title, back, problem = "", draft, others, field, children }: Props) {
  const { chosen, questions, isReady, change, remake } = draft;
  const { count } = chosen;
  const isShort = isReady && questions.length < count;
  return (
    <Trying questions={questions} straight={chosen.straight}>
      <Page class="desk-split" title={title} back={back}>
        <div class="stack">
          <Problem>{problem}</Problem>
          {field}
          <PuzzleChoice
            chosen={chosen}
            most={Math.max(MOST_PUZZLES_AT_ONCE - others, 1)}
            onChange={(chosen) => change({ chosen })}
          />
          <div role="status">
            {isShort && <p>{t("choice.short", { n: questions.length, count })}</p>}
            {others + count > MOST_PUZZLES && <p>{t("desk.longerThanSet", { n: MOST_PUZZLES })}</p>}
          </div>
          <Problem>{draft.problem}</Problem>
          {draft.problem && draft.problem !== t("choice.unsuitable") && (
            <Button onClick={remake}>{t("retry")}</Button>
          )}
        </div>
        {!draft.problem && !isDeckGone(chosen) && (
          <PuzzleList questions={questions} isStale={!isReady}>
            <Button icon="replay" disabled={!isReady} onClick={remake}>
              {t("set.remake")}
            </Button>
          </PuzzleList>
        )}
        <div class="desk-foot">{children}</div>
      </Page>
    </Trying>
  );
}
