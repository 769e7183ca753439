import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { ledClasses } from "../../backend/savedClasses.ts";
import { fileName } from "../../decks/file.ts";
import { dateOf } from "../../learn/daily/days.ts";
import { download } from "../../platform/download.ts";
import { preferences } from "../../platform/preferences.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { switchLanguage, t } from "../../platform/words.ts";
import { freeName, nameOf } from "../../profile/profiles.ts";
import { collected } from "../../teach/handin/results.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useTask } from "../../ui/useTask.ts";
import { hasSetAside } from "./damage.ts";
import {
  type Contents,
  load,
  type Question,
  questionsAbout,
  type Saved,
  saveEverything,
} from "./everything.ts";
import { BadFile, type Backup as File, fromFile } from "./file.ts";
import "./backup.css";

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
  const [withClasses, setWithClasses] = useState(false);
  const { run, busy, problem } = useTask();
  const hasPupils = !!collected.useAll()?.length || ledClasses.get().list.length > 0;
  const save = () =>
    run(async () => {
      setSaved(undefined);
      const made = await saveEverything({ withClasses });
      if (made.contents.size) download(made.file, fileName([dateOf(new Date())], "json"));
      setSaved(made);
    });
  // Save reads every value, and so may be the first to find a damaged one.
  const [isDamaged, setDamaged] = useState(false);
  useEffect(() => void hasSetAside().then(setDamaged), [saved]);
  const warnings = [
    problem,
    isDamaged && t("backup.setAside"),
    saved?.unfetched && t("backup.unfetched", { n: saved.unfetched }),
    saved?.unread && t("backup.unread", { n: saved.unread }),
  ];
  return (
    <section class="panel stack">
      {hasPupils && (
        <Tick
          label={t("backup.withClasses")}
          hint={t("backup.withClassesHint")}
          on={withClasses}
          onChange={setWithClasses}
        />
      )}
      <Button kind="primary" icon="download" disabled={busy} onClick={save}>
        {t("backup.save")}
      </Button>
      <div role="status">
        {busy && t("backup.saving")}
        {saved && (
          <Report contents={saved.contents} some={t("backup.saved")} none={t("backup.nothing")} />
        )}
      </div>
      <Problem>{warnings.filter(Boolean).join(" ")}</Problem>
      <p class="hint">{t("backup.saveHint")}</p>
    </section>
  );
}

/** A file that is read and checked. Nothing is stored until its questions are answered. */
interface Waiting {
  file: File;
  questions: Question[];
  whose: Record<string, string>;
}

function Loading() {
  const picker = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState<Waiting>();
  const [added, setAdded] = useState<Contents>();
  const { run, busy, problem } = useTask(inWords);

  async function goOn(next: Waiting) {
    setWaiting(next.questions.length ? next : undefined);
    if (next.questions.length) return;
    const contents = await load(next.file, next.whose);
    // The file may have brought a language.
    const { language } = preferences();
    if (language) await switchLanguage(language);
    setAdded(contents);
    askToKeep();
  }

  async function upload(field: HTMLInputElement) {
    const chosen = field.files?.[0];
    if (!chosen) return;
    await run(async () => {
      setAdded(undefined);
      const file = await fromFile(chosen);
      await goOn({ file, questions: await questionsAbout(file), whose: {} });
    });
    // Or the same file could not be chosen again.
    field.value = "";
  }

  const [question, ...questions] = waiting?.questions ?? [];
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
      <Problem>{problem}</Problem>
      {added?.has("backup.games") && <Link to="#games">{t("backup.toGames")}</Link>}
      <p class="hint">{t("backup.loadHint")}</p>
      {waiting && question && (
        <Whose
          key={question.person.id}
          {...question}
          onAnswer={(id) => {
            const whose = { ...waiting.whose, [question.person.id]: id };
            run(() => goOn({ ...waiting, questions, whose }));
          }}
          onClose={() => setWaiting(undefined)}
        />
      )}
    </section>
  );
}

interface WhoseProps extends Question {
  /** For someone new here, `id` is the one in the file. */
  onAnswer(id: string): void;
  onClose(): void;
}

function Whose({ person, candidates, onAnswer, onClose }: WhoseProps) {
  const { name } = person;
  return (
    <Dialog title={t("backup.whose")} onClose={onClose}>
      <div class="stack">
        <p>{name ? t("backup.whoseNamed", { name }) : t("backup.whoseUnnamed")}</p>
        {candidates.map((profile) => (
          <Button key={profile.id} onClick={() => onAnswer(profile.id)}>
            {name ? t("backup.samePerson") : <bdi translate={false}>{nameOf(profile)}</bdi>}
          </Button>
        ))}
        <Button onClick={() => onAnswer(person.id)}>
          {name ? t("backup.otherPerson", { name: freeName(name) }) : t("profile.add")}
        </Button>
      </div>
    </Dialog>
  );
}

function Report({ contents, some, none }: { contents: Contents; some: string; none: string }) {
  if (!contents.size) return <p>{none}</p>;
  return (
    <>
      <p>{some}</p>
      <ul>
        {[...contents].map(([word, n]) => (
          <li key={word}>{t(word, { n })}</li>
        ))}
      </ul>
    </>
  );
}

function inWords(error: unknown): string {
  if (!(error instanceof BadFile)) return explain(error);
  return `${t(`backup.${error.fault}`, { path: error.path })} ${t("backup.unchanged")}`;
}
