import { useRef, useState } from "preact/hooks";
import { hasUnsent } from "../backend/savedClasses.ts";
import { styleOf } from "../card/Pawn.tsx";
import { pageVoice, reading } from "../platform/speech.ts";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { useChange } from "../ui/hooks.ts";
import { Problem } from "../ui/Page.tsx";
import { Tick } from "../ui/Tick.tsx";
import { useTask } from "../ui/useTask.ts";
import { hasAnything, joinProfiles, removeProfile } from "./changes.ts";
import { NameForm } from "./NameForm.tsx";
import { Namesakes } from "./Namesakes.tsx";
import { PawnChoice } from "./PawnChoice.tsx";
import { placesOf } from "./places.ts";
import {
  addProfile,
  choosePawn,
  findProfile,
  nameOf,
  namesakesOf,
  type Profile,
  profiles,
  renameProfile,
} from "./profiles.ts";
import "./profiles.css";

type Step =
  | { is: "list" | "add" }
  | { is: "change" | "remove" | "joinWhom"; profile: Profile }
  | { is: "join"; profile: Profile; other: Profile }
  | { is: "namesake"; name: string }
  /** Is the newcomer this profile, which has no name? */
  | { is: "whose"; profile: Profile; name: string };

interface Props {
  chosen?: Profile;
  onChosen(profile: Profile): void;
  /** Said beside each name. Such a list is only for giving one's name: it changes nobody. */
  note?(profile: Profile): string;
}

function removalWarning(profile: Profile): string {
  const places = placesOf(profile.id);
  const sentences = [t("profile.removeWarning", { name: nameOf(profile) })];
  if (places.length) sentences.push(t("profile.removeClasses"));
  if (hasUnsent(places)) sentences.push(t("profile.removeUnsent"));
  return sentences.join(" ");
}

function ReadingChoice({ profile }: { profile: Profile }) {
  const label = profile.name ? t("speech.alwaysFor", { name: profile.name }) : t("speech.always");
  const choice = reading.of(profile.id);
  if (!pageVoice()) return null;
  return <Tick label={label} on={choice.get().aloud} onChange={(aloud) => choice.set({ aloud })} />;
}

/** The people on this device, to choose from, add to, rename, join and remove. */
export default function Chooser({ chosen, onChosen, note }: Props) {
  const [asked, setStep] = useState<Step>({ is: "list" });
  const all = profiles().filter(({ name }) => name || !note);
  const step: Step = asked.is === "list" && !all.length ? { is: "add" } : asked;
  const { run, problem } = useTask();
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone.
  useChange(step.is, () => (box.current?.querySelector("input") ?? box.current)?.focus());
  const toList = () => setStep({ is: "list" });
  const cancel = all.length > 0 && <Button onClick={toList}>{t("profile.cancel")}</Button>;

  function giveName(profile: Profile, name: string) {
    renameProfile(profile.id, name);
    onChosen(findProfile(name) ?? profile);
  }

  const goBy = (name: string) => onChosen(findProfile(name) ?? addProfile(name));

  async function add(name: string) {
    const nameless = profiles().find((profile) => !profile.name);
    if (namesakesOf(name).length) setStep({ is: "namesake", name });
    else if (!nameless) goBy(name);
    else if (await hasAnything(nameless.id)) setStep({ is: "whose", profile: nameless, name });
    else giveName(nameless, name);
  }

  function rename(profile: Profile, name: string) {
    const other = findProfile(name);
    if (other && other.id !== profile.id) return setStep({ is: "join", profile, other });
    renameProfile(profile.id, name);
    toList();
  }

  function confirm(question: string, action: string, change: () => Promise<void>) {
    return (
      <Confirm danger title={action} action={action} onConfirm={change} onClose={toList}>
        {question}
      </Confirm>
    );
  }

  function shown() {
    switch (step.is) {
      case "list":
        return (
          <>
            <ul class="stack">{all.map(row)}</ul>
            <Button kind="quiet" icon="plus" onClick={() => setStep({ is: "add" })}>
              {t("profile.add")}
            </Button>
            {chosen && !note && <ReadingChoice profile={chosen} />}
          </>
        );
      case "add":
        return (
          <NameForm action={t("profile.start")} onName={(name) => run(() => add(name))}>
            {cancel}
          </NameForm>
        );
      case "namesake":
        return (
          <>
            <Namesakes typed={step.name} onName={goBy} />
            {cancel}
          </>
        );
      case "whose":
        return (
          <>
            <p>{t("profile.whose", { name: step.name })}</p>
            <Button onClick={() => giveName(step.profile, step.name)}>{t("profile.same")}</Button>
            <Button onClick={() => goBy(step.name)}>{t("profile.other")}</Button>
            {cancel}
          </>
        );
      case "change":
        return (
          <>
            <NameForm
              initial={step.profile.name}
              action={t("profile.save")}
              onName={(name) => rename(step.profile, name)}
            >
              {cancel}
            </NameForm>
            {all.length > 1 && (
              <Button
                kind="quiet"
                icon="people"
                onClick={() => setStep({ ...step, is: "joinWhom" })}
              >
                {t("profile.joinWhom")}
              </Button>
            )}
            <Button kind="quiet" icon="trash" onClick={() => setStep({ ...step, is: "remove" })}>
              {t("profile.remove", { name: nameOf(step.profile) })}
            </Button>
          </>
        );
      case "joinWhom":
        return (
          <>
            <p>{t("profile.joinAsk", { name: nameOf(step.profile) })}</p>
            {all
              .filter(({ id }) => id !== step.profile.id)
              .map((other) => (
                <Button key={other.id} onClick={() => setStep({ ...step, is: "join", other })}>
                  <bdi translate={false}>{nameOf(other)}</bdi>
                </Button>
              ))}
            {cancel}
          </>
        );
      case "join":
        return confirm(
          t("profile.joinWarning", { name: nameOf(step.profile), other: nameOf(step.other) }),
          t("profile.join"),
          () => joinProfiles(step.profile, step.other),
        );
      case "remove":
        return confirm(removalWarning(step.profile), t("profile.removeForGood"), () =>
          removeProfile(step.profile.id),
        );
    }
  }

  function row(profile: Profile) {
    const name = nameOf(profile);
    return (
      <li key={profile.id} class="row">
        {!note && (
          <PawnChoice
            name={name}
            pawn={styleOf({ seat: 0, pawn: profile.pawn })}
            onChange={(pawn) => choosePawn(profile.id, pawn)}
          />
        )}
        <Button
          class="profile"
          aria-pressed={chosen && profile.id === chosen.id}
          onClick={() => onChosen(profile)}
        >
          <bdi translate={false}>{name}</bdi>
          {note && <small>{note(profile)}</small>}
        </Button>
        {!note && (
          <Button
            kind="round"
            icon="pencil"
            label={t("profile.change", { name })}
            onClick={() => setStep({ is: "change", profile })}
          />
        )}
      </li>
    );
  }

  return (
    <div key={step.is} ref={box} tabIndex={-1} class="stack profiles">
      {shown()}
      <Problem>{problem}</Problem>
    </div>
  );
}
