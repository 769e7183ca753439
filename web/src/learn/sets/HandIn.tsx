// What a pupil shows or sends to her teacher.

import { useEffect, useState } from "preact/hooks";
import { keepAwake } from "../../platform/wakeLock.ts";
import { t } from "../../platform/words.ts";
import { NameForm } from "../../profile/NameForm.tsx";
import { freeName, nameOf, type Profile, renameProfile } from "../../profile/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Share } from "../../ui/Share.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";
import type { PuzzleSet } from "./link.ts";
import { packResult } from "./result.ts";
import type { Work } from "./work.ts";
import "./handIn.css";

/** Long enough for a camera to settle, and short enough for thirty in a minute. */
const TURN_MS = 1200;

export interface PupilsWork {
  pupil: Profile;
  work: Work;
}

const addressOf = ({ pupil, work }: PupilsWork) => `#result/${packResult(pupil, work)}`;

function ResultCode(done: PupilsWork) {
  // The teacher's scanner needs no address, so the code does not wait for a server that is away.
  const address = useAddressForOthers() ?? "";
  useEffect(keepAwake, []);
  const label = t("handIn.code", { name: nameOf(done.pupil) });
  return (
    <div class="result-code">
      <QrCode text={address + addressOf(done)} label={label} />
    </div>
  );
}

export function HandIn(done: PupilsWork) {
  const { id, name } = done.pupil;
  const giveName = (typed: string) => renameProfile(id, freeName(typed));
  return (
    <>
      {!name && <NameForm action={t("set.giveName")} onName={giveName} />}
      <ResultCode {...done} />
      <Share to={addressOf(done)} />
    </>
  );
}

interface Props {
  set: PuzzleSet;
  /** What follows `#set/`. */
  link: string;
  /** Not empty. */
  all: PupilsWork[];
}

/** Every result on this device, finished or not. They take turns, so that nobody need touch it. */
export function HandInAll({ set, link, all }: Props) {
  const [turn, setTurn] = useState(0);
  const [isHeld, setIsHeld] = useState(false);
  const isTurning = all.length > 1 && !isHeld;
  const next = () => setTurn((turn) => turn + 1);
  useEffect(() => {
    if (!isTurning) return;
    const timer = setInterval(next, TURN_MS);
    return () => clearInterval(timer);
  }, [isTurning]);
  const done = all[turn % all.length] as PupilsWork;
  return (
    <Page title={t("handIn.title")} back={`#set/${link}`}>
      <p class="row spread result-whose">
        <bdi>{done.pupil.name}</bdi>
        <small>{t("set.done", { n: done.work.answers.length, of: set.questions.length })}</small>
      </p>
      {all.length > 1 && (
        <div class="buttons">
          <Button icon={isHeld ? "play" : "pause"} onClick={() => setIsHeld(!isHeld)}>
            {t(isHeld ? "handIn.turn" : "handIn.hold")}
          </Button>
          <Button icon="skip" repeats onClick={next}>
            {t("next")}
          </Button>
        </div>
      )}
      {isTurning ? <ResultCode {...done} /> : <HandIn key={done.pupil.id} {...done} />}
    </Page>
  );
}
