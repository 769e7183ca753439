import { useState } from "preact/hooks";
import { LONGEST_TITLE, linesIn, MOST_PUZZLES } from "../../learn/sets/link.ts";
import { enter, leave, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Tile } from "../../puzzle/Summary.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { type Chosen, orderOf } from "./choice.ts";
import { LinkDialog } from "./LinkDialog.tsx";
import { PuzzleChoice } from "./PuzzleChoice.tsx";
import { useDraft } from "./useDraft.ts";

/** A teacher chooses puzzles, looks at them, and takes their link. */
export function Maker({ preset }: { preset: Chosen }) {
  const { title, chosen, puzzles, isReady, problem, unswapped, change, swap, remake } =
    useDraft(preset);
  const [sending, setSending] = useState(false);
  const [showsKeys, setShowsKeys] = useState(false);

  const trying: number = visit().state.trying ?? -1;
  const tried = puzzles[trying];
  if (tried) {
    const bar = <Bar title={t("set.number", { n: trying + 1, of: puzzles.length })} back={leave} />;
    const onward = <Next label={t("back")} onClick={leave} />;
    return (
      <Solving puzzle={tried} offered={linesIn(chosen.straight, puzzles)} {...{ bar, onward }} />
    );
  }

  const isStuck = !!problem || (!isReady && !orderOf(chosen));
  return (
    <Page class="set-maker" title={t("set.make")} back="#teachers">
      <p>{t("set.about")}</p>
      <div class="stack">
        <PuzzleChoice
          chosen={chosen}
          most={MOST_PUZZLES}
          onChange={(chosen) => change({ chosen })}
        />
        <label class="field">
          <span>{t("set.title")}</span>
          <input
            value={title}
            maxLength={LONGEST_TITLE}
            dir="auto"
            autocomplete="off"
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        </label>
        <Problem>{problem}</Problem>
        {problem && problem !== t("choice.unsuitable") && (
          <Button onClick={remake}>{t("retry")}</Button>
        )}
        <Button kind="primary" icon="upload" disabled={!isReady} onClick={() => setSending(true)}>
          {t("set.getLink")}
        </Button>
      </div>
      <section class="stack" hidden={isStuck}>
        <h2 aria-live="polite">
          {isReady ? t("set.count", { n: puzzles.length }) : t("set.making")}
        </h2>
        <p class="hint">{t("set.aboutPreview")}</p>
        <div class="row set-tools">
          <Button onClick={() => setShowsKeys(!showsKeys)}>
            {t(showsKeys ? "set.hideKeys" : "set.showKeys")}
          </Button>
          <Button icon="replay" disabled={!isReady} onClick={remake}>
            {t("set.remake")}
          </Button>
        </div>
        <ol class="puzzle-list" aria-busy={!isReady}>
          {puzzles.map((puzzle, n) => (
            <Tile
              key={n}
              number={n + 1}
              question={puzzle}
              answer={showsKeys ? puzzle.answer : undefined}
              onOpen={() => enter({ trying: n })}
            >
              <Button
                kind="round"
                icon="replay"
                label={t("set.swap", { n: n + 1 })}
                disabled={!isReady}
                onClick={() => swap(puzzle)}
              />
              {unswapped?.puzzle === puzzle && <Problem>{unswapped.why}</Problem>}
            </Tile>
          ))}
        </ol>
      </section>
      {sending && (
        <LinkDialog
          set={{ title, questions: puzzles, straight: chosen.straight }}
          onClose={() => setSending(false)}
        />
      )}
    </Page>
  );
}
