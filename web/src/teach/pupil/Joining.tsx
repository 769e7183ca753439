import { useEffect, useState } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { keepAwake } from "../../platform/wakeLock.ts";
import { t } from "../../platform/words.ts";
import { NameField } from "../../profile/NameField.tsx";
import { Namesakes } from "../../profile/Namesakes.tsx";
import { isGoodName } from "../../profile/nickname.ts";
import { knownPlace, namesInUse, profileToJoin } from "../../profile/places.ts";
import { namesakesOf, profiles } from "../../profile/profiles.ts";
import type { ClassState } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { type Pupil, whyClosed } from "./pupil.ts";
import { classTitle } from "./words.ts";

/** A school's tablet may know a whole class, and typing is then quicker than looking. */
const MOST_SUGGESTED = 6;

interface Props {
  pupil: Pupil;
  state: ClassState;
}

interface JoiningProps extends Props {
  /** The name is that of someone who has a place already. */
  onKnown(token: string): void;
}

export function Joining({ pupil, state, onKnown }: JoiningProps) {
  const { settings, count, ended } = state;
  const { dismissed } = pupil;
  // The same child is not offered a second place as if nothing had happened.
  const [insists, setInsists] = useState(false);
  const halted = (ended || dismissed === "moved") && !insists;
  const closed = halted && !ended ? undefined : whyClosed(state);
  return (
    <Page title={dismissed ? t(`pupil.left.${dismissed}`) : classTitle(settings)}>
      {dismissed && <p>{t(`pupil.left.${dismissed}.why`)}</p>}
      {!dismissed && !ended && <p>{t(`pupil.intro.${settings.pace}`, { n: count })}</p>}
      <Problem>{closed ? explain(closed) : ""}</Problem>
      {halted ? (
        <Button onClick={() => setInsists(true)}>
          {t(dismissed === "moved" ? "pupil.joinAsOther" : "pupil.tookPart")}
        </Button>
      ) : (
        <JoinForm {...{ pupil, state, onKnown }} />
      )}
    </Page>
  );
}

function JoinForm({ pupil, state: { settings }, onKnown }: JoiningProps) {
  const [name, setName] = useState(pupil.askedName ?? "");
  const madeUp = settings.made_up_names;
  const isHomework = settings.pace === "own";
  const asksName = !madeUp || isHomework;
  /** The name that was pressed in the list, which needs no question. */
  const [picked, setPicked] = useState("");
  const [isAsking, setIsAsking] = useState(false);
  const taken = namesInUse(pupil.code);
  const typed = asksName ? name.trim() : "";
  function joinAs(name: string) {
    setIsAsking(false);
    pick(name);
    const place = knownPlace(pupil.code, name);
    if (place) return onKnown(place.token);
    const profile = profileToJoin(pupil.code, name);
    if (madeUp) pupil.join("", name || undefined, profile);
    else pupil.join(name, undefined, profile);
  }
  function pick(name: string) {
    setName(name);
    setPicked(name);
  }
  function submit(event: Event) {
    event.preventDefault();
    if ((typed || !madeUp) && !isGoodName(typed)) return;
    if (typed !== picked && namesakesOf(typed, taken).length) setIsAsking(true);
    else joinAs(typed);
  }
  if (isAsking) {
    return (
      <section class="panel stack">
        <Namesakes {...{ typed, taken }} onName={joinAs} />
        <Button onClick={() => setIsAsking(false)}>{t("profile.cancel")}</Button>
      </section>
    );
  }
  const known = profiles().filter(({ name }) => name && !knownPlace(pupil.code, name));
  return (
    <form class="panel stack" onSubmit={submit}>
      {madeUp && <p>{t("pupil.madeUp")}</p>}
      {asksName && (
        <>
          <NameField
            label={t(madeUp ? "pupil.name.private" : "pupil.name")}
            value={name}
            required={!madeUp}
            onInput={setName}
          />
          {known.length > 0 && known.length <= MOST_SUGGESTED && (
            <div class="row pupil-names">
              {known.map((child) => (
                <Button
                  key={child.id}
                  aria-pressed={child.name === name}
                  onClick={() => pick(child.name)}
                >
                  <bdi>{child.name}</bdi>
                </Button>
              ))}
            </div>
          )}
          <p class="hint">{t(madeUp ? "pupil.name.unsent" : "pupil.name.seen")}</p>
        </>
      )}
      <Problem>{pupil.nameRefused ? explain("bad_name") : ""}</Problem>
      <Button kind="primary" class="big" type="submit" disabled={!!pupil.joining}>
        {t("code.join")}
      </Button>
    </form>
  );
}

/** The class takes nobody new, but the teacher may unlock it, or move a pupil to this device. */
export function Waiting({ state }: Props) {
  // The teacher sees this device only while it is connected.
  useEffect(keepAwake, []);
  const closed = whyClosed(state);
  return (
    <Page title={t("pupil.waiting")}>
      <p role="status">{closed && explain(closed)}</p>
      {state.device !== null && (
        <section class="panel stack pupil-badge">
          <p>{t("pupil.device")}</p>
          <strong>{state.device}</strong>
        </section>
      )}
      <p class="hint">{t("pupil.waiting.stay")}</p>
    </Page>
  );
}
