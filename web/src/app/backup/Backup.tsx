import { useRef, useState } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { fileName } from "../../decks/file.ts";
import { download } from "../../platform/download.ts";
import { preferences } from "../../platform/preferences.ts";
import { askToKeep, isAllStored } from "../../platform/stored.ts";
import { switchLanguage, t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { type Contents, load, type Saved, saveEverything } from "./everything.ts";
import { BadFile, isTooLarge, MOST_MEGABYTES, type Name } from "./format.ts";
import "./backup.css";

const LIMIT = { limit: MOST_MEGABYTES };

/** `#backup`. */
export default function Backup() {
  return (
    <Page class="backup" title={t("backup.title")}>
      <p>{t("backup.about")}</p>
      <Saving />
      <Loading />
    </Page>
  );
}

function Saving() {
  const [saved, setSaved] = useState<Saved>();
  const { run, busy, problem } = useTask();
  const save = () =>
    run(async () => {
      setSaved(undefined);
      const made = await saveEverything();
      if (lines(made).length) download(made.file, fileName([today()], "json"));
      setSaved(made);
    });
  const warnings = [
    problem,
    saved?.unfetched && t("backup.unfetched", { n: saved.unfetched }),
    saved?.unread && t("backup.unread", { n: saved.unread }),
    saved && isTooLarge(saved.file) && t("backup.savedTooLarge", LIMIT),
  ];
  return (
    <section class="panel stack">
      <Button kind="primary" icon="download" disabled={busy} onClick={save}>
        {t("backup.save")}
      </Button>
      <div role="status">
        {busy && t("backup.saving")}
        {saved && <Report contents={saved} some={t("backup.saved")} none={t("backup.nothing")} />}
      </div>
      <Problem>{warnings.filter(Boolean).join(" ")}</Problem>
      <p class="hint">{t("backup.saveHint")}</p>
    </section>
  );
}

function Loading() {
  const picker = useRef<HTMLInputElement>(null);
  const [added, setAdded] = useState<Contents>();
  const { run, busy, problem } = useTask(inWords);
  const upload = async (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (!file) return;
    await run(async () => {
      setAdded(undefined);
      const contents = await load(file);
      // The file may have brought a language.
      const { language } = preferences();
      if (language) await switchLanguage(language);
      setAdded(contents);
      askToKeep();
    });
    // Or the same file could not be chosen again.
    field.value = "";
  };
  return (
    <section class="panel stack">
      <Button icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
        {t("backup.load")}
      </Button>
      <input type="file" hidden ref={picker} onChange={(event) => upload(event.currentTarget)} />
      <div role="status">
        {busy && t("backup.loading")}
        {added && (
          <Report contents={added} some={t("backup.added")} none={t("backup.nothingNew")} />
        )}
      </div>
      <Problem>{added && !isAllStored() ? t("backup.refused") : problem}</Problem>
      {!!(added?.games || added?.further) && <Link to="">{t("backup.toGames")}</Link>}
      <p class="hint">{t("backup.loadHint", LIMIT)}</p>
    </section>
  );
}

function Report({ contents, some, none }: { contents: Contents; some: string; none: string }) {
  const all = lines(contents);
  if (!all.length) return <p>{none}</p>;
  return (
    <>
      <p>{some}</p>
      <ul>
        {all.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

const KINDS = {
  "practice.daily": "backup.daily",
  "practice.course": "backup.practice",
  "practice.endless": "backup.practice",
  "practice.line": "backup.practice",
  "practice.sprint": "backup.practice",
  "practice.image": "backup.practice",
  sets: "backup.sets",
  challenges: "backup.challenges",
  rivals: "backup.rivals",
  preferences: "backup.preferences",
  results: "backup.results",
  print: "backup.preferences",
  freshCards: "backup.preferences",
} as const satisfies Record<Name, string>;

function lines(contents: Contents): string[] {
  const counted = (["games", "further", "decks", "children"] as const).flatMap((kind) => {
    const n = contents[kind];
    return n ? t(`backup.${kind}`, { n }) : [];
  });
  return [...counted, ...new Set(contents.values.map((name) => t(KINDS[name])))];
}

function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function inWords(error: unknown): string {
  if (!(error instanceof BadFile)) return explain(error);
  return `${t(`backup.${error.fault}`, { ...LIMIT, path: error.path })} ${t("backup.unchanged")}`;
}
