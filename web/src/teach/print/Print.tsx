import { useState } from "preact/hooks";
import { type ApiError, backend, type PrintOrder } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { chosenDeck, DeckChoice, isGone } from "../../decks/DeckChoice.tsx";
import { fileName } from "../../decks/file.ts";
import { MOST_VERSIONS } from "../../facts.gen.ts";
import { download } from "../../platform/download.ts";
import { language, languages, t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Preview } from "./Preview.tsx";
import { chosenPaper, type Paper, usualPaper } from "./paper.ts";
import { SheetChoice, sheetName } from "./SheetChoice.tsx";
import { needsSymmetry, newSeed, sheetAt, USUAL_SHEET } from "./sheet.ts";
import "./print.css";

const KINDS = ["worksheet", "kit"] as const;

/** `detail` is a worksheet's choices, `kit`, or the id of the deck that the way here was from. */
export default function Print({ detail }: { detail: string }) {
  const preset = sheetAt(detail);
  // A deck that was made here has a number for its id.
  const damaged = !preset && !/^(kit|\d*)$/.test(detail) && isGone(detail);
  const deckId = preset || damaged || detail === "kit" ? "" : detail;
  const [kind, setKind] = useState<(typeof KINDS)[number]>(
    deckId || detail === "kit" ? "kit" : "worksheet",
  );
  const [sheet, setSheet] = useState(preset ?? USUAL_SHEET);
  const [cardsOnly, setCardsOnly] = useState(!!deckId);
  const [choice, setChoice] = useState(deckId);
  // Drawn here, so that the preview and the PDF share it, and the file's name can keep it.
  const [drawnSeed, setDrawnSeed] = useState(newSeed);
  const [versions, setVersions] = useState(1);
  const [typedSeed, setTypedSeed] = useState("");
  const [chosenLanguage, setLanguage] = useState<string>();
  const [done, setDone] = useState("");
  const { run, busy, problem } = useTask(inWords);
  const isWorksheet = kind === "worksheet";
  const what = !isWorksheet && cardsOnly ? "cards" : kind;
  const fromDeck = !isWorksheet || !sheet.difficulty;
  // Junior cards may have been chosen for a kit, and make no worksheet.
  const picked = chosenDeck(isWorksheet && choice === "junior" ? "easy" : choice, "classic");
  const newFigures = isWorksheet && needsSymmetry(sheet.kind) && typeof picked === "string";
  const deck = fromDeck && !newFigures ? picked : "classic";
  const gone = fromDeck && isGone(choice);
  const named = typeof deck === "string";
  const lang = chosenLanguage ?? language;
  const paper = chosenPaper.get().paper ?? usualPaper(navigator.languages);
  const seeded = isWorksheet || (named && deck !== "classic");

  const seed = typedSeed && Number.isSafeInteger(Number(typedSeed)) ? Number(typedSeed) : drawnSeed;
  const order: PrintOrder = {
    deck: named ? deck : deck.cards,
    ...(!named && { title: deck.name }),
    lang,
    paper,
    ...(seeded && { seed }),
    ...(isWorksheet
      ? { ...sheet, difficulty: sheet.difficulty || undefined, versions }
      : { cards_only: cardsOnly }),
  };
  const deckName = named ? t(`deck.${deck}`).toLowerCase() : deck.name;
  const ownDeckHint = isWorksheet ? t("print.ownDeck") : undefined;
  const namedDeckHint = named && t(newFigures ? "print.newFigures" : `print.deck.${deck}`);
  const deckChoice = (
    <DeckChoice
      deck={picked}
      gone={gone}
      noJunior={isWorksheet}
      hint={namedDeckHint || ownDeckHint}
      onChange={setChoice}
    />
  );

  const others = () => {
    setTypedSeed("");
    setDrawnSeed(newSeed(seed));
    setDone("");
  };

  const submit = (event: Event) => {
    event.preventDefault();
    const parts = [
      t(`print.${what}.file`),
      isWorksheet ? sheetName(sheet.kind).toLowerCase() : "",
      fromDeck ? (newFigures ? "" : deckName) : sheet.difficulty,
      lang,
      seeded ? seed : "",
    ];
    setDone("");
    run(async () => {
      download(await backend.pdf(kind, order), fileName(parts, "pdf"));
      // A kit has no preview to keep to, so the next one has fresh cards.
      if (!isWorksheet) setDrawnSeed(newSeed(seed));
      setDone(`${t("print.done")} ${seeded ? t("print.again", { seed: `${seed}` }) : ""}`);
    });
  };

  return (
    <Page
      title={t("print.title")}
      back={deckId ? `#decks/${deckId}` : preset ? "#teachers" : ""}
      class={isWorksheet ? "with-preview" : ""}
    >
      {damaged && <Problem>{t("print.damaged")}</Problem>}
      <form class="stack" onSubmit={submit}>
        <section class="panel stack">
          <Choice
            label={t("print.what")}
            value={kind}
            options={KINDS.map((kind) => [kind, t(`print.${kind}`)])}
            hint={isWorksheet ? t("print.worksheet.hint") : undefined}
            onChange={setKind}
          />
          {!isWorksheet && (
            <Choice
              label={t("print.pages")}
              value={cardsOnly}
              options={[
                [false, t("print.all")],
                [true, t("print.cards")],
              ]}
              hint={t(`print.${what}.hint`)}
              onChange={setCardsOnly}
            />
          )}
          {isWorksheet ? (
            <SheetChoice sheet={sheet} onChange={setSheet}>
              {deckChoice}
            </SheetChoice>
          ) : (
            deckChoice
          )}
          {isWorksheet && (
            <>
              <Stepper
                label={t("print.versions")}
                value={versions}
                min={1}
                max={MOST_VERSIONS}
                onChange={setVersions}
              />
              <p class="hint">{t("print.versionsHint", { n: MOST_VERSIONS })}</p>
            </>
          )}
        </section>
        <section class="panel stack">
          <Choice
            label={t("print.language")}
            value={lang}
            options={Object.entries(languages)}
            onChange={setLanguage}
          />
          <Choice<Paper>
            label={t("print.paper")}
            value={paper}
            options={[
              ["a4", "A4"],
              ["letter", "US Letter"],
            ]}
            onChange={(paper) => chosenPaper.set({ paper })}
          />
          {seeded && <SeedField value={typedSeed} onInput={setTypedSeed} />}
        </section>
        {isWorksheet && !gone && (
          <Preview order={order} name={sheetName(sheet.kind)} inWords={inWords} onOthers={others} />
        )}
        <div class="stack foot">
          <Problem>{problem}</Problem>
          <Button type="submit" kind="primary" icon="download" disabled={busy || gone}>
            {t(busy ? "print.busy" : "print.download")}
          </Button>
          <p class="hint" role="status">
            {busy ? t("print.wait") : done}
          </p>
        </div>
      </form>
    </Page>
  );
}

function SeedField({ value, onInput }: { value: string; onInput(seed: string): void }) {
  const most = Number.MAX_SAFE_INTEGER;
  return (
    <>
      <label class="field">
        <span>{t("print.seed")}</span>
        <input
          type="number"
          inputMode="numeric"
          min={-most}
          max={most}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{t("print.seedHint")}</p>
    </>
  );
}

function inWords({ code, params: { cause, most_versions = 1 } }: ApiError): string {
  if (code === "server_full" || code === "rate_limited") return t("print.later");
  if (cause === "too_few_cards") return t("print.tooFew", { n: most_versions });
  if (cause === "no_suitable_card") return t("print.unsuited");
  return explain(code === "bad_settings" ? "bad_message" : code);
}
