import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { WithVariant } from "../../card/variant.ts";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import Chooser from "../../profile/Chooser.tsx";
import type { Profile } from "../../profile/profiles.ts";
import type { Round } from "../../protocol.gen.ts";
import { variantOf } from "../../rules/variant.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Podium } from "../ending/Podium.tsx";
import { Prides } from "../ending/Prides.tsx";
import { whoWon } from "../ending/title.ts";
import type { Member } from "../players/members.ts";
import { MistakesLink } from "../results/MistakesLink.tsx";
import { type Challenge, roundsOf } from "./challenge.ts";
import { screenOf } from "./link.ts";
import { membersOf } from "./players.ts";
import { Rounds } from "./Rounds.tsx";
import { resultOfRun } from "./result.ts";
import { SendDialog } from "./Send.tsx";
import "../ending/ending.css";
import { useMirrors } from "./useMirrors.tsx";

interface Props {
  challenge: Challenge;
  /** The seat that was played on this device, if any. */
  you?: number;
  /** Who played that seat. */
  profile?: Profile;
}

function titleOf(members: Member[], you?: number): string {
  if (members.length < 2) return t("challenge.ready");
  const most = Math.max(...members.map(({ total }) => total));
  const winners = members.filter(({ total }) => total === most);
  return whoWon(winners, (seat) => seat === you);
}

/** New cards, as many and of the same level. A home-made deck has no more to give. */
async function dealAnswer({ deck, cards }: Challenge): Promise<void> {
  const level = deck === "custom" ? "standard" : deck;
  const dealt = await backend.cards(level);
  const unseenFirst = dealt.sort((a, b) => +cards.includes(a) - +cards.includes(b));
  go(screenOf({ deck: level, cards: unseenFirst.slice(0, cards.length), runs: [] }));
}

/** The podium, both players' rounds, and what to send next. */
export function Outcome({ challenge, you, profile }: Props) {
  const rounds = roundsOf(challenge);
  const runs = challenge.runs.map((run, seat) =>
    seat === you && !run.name ? { ...run, name: profile?.name ?? "" } : run,
  );
  const members = membersOf({ ...challenge, runs }, you);
  const [handing, setHanding] = useState(false);
  const [sending, setSending] = useState(false);
  const [shown, setShown] = useState<Round>();
  const { run, busy, problem } = useTask();
  useEffect(() => play("win"), []);
  const answered = members.length > 1;
  const playedLast = you === members.length - 1;
  /** Each profile has its own attempt, so this one stays, and Back leads to it. */
  function handTo({ id }: Profile) {
    setHanding(false);
    if (id !== profile?.id) go(`${screenOf({ ...challenge, runs: runs.slice(0, 1) })}/${id}`);
  }
  return (
    <WithVariant value={variantOf(challenge)}>
      <Page class="over" title={titleOf(members, you)}>
        <div class="moment">
          <Podium players={members} />
          {answered && <Prides members={members} rounds={rounds} />}
        </div>
        <div class="afterwards">
          {playedLast && (
            <Button kind="primary" icon="ghost" onClick={() => setSending(true)}>
              {t(answered ? "challenge.sendResult" : "challenge.send")}
            </Button>
          )}
          {answered && (
            <Button
              kind={playedLast ? "plain" : "primary"}
              icon="play"
              disabled={busy}
              onClick={() => run(() => dealAnswer(challenge))}
            >
              {t("challenge.answer")}
            </Button>
          )}
          {you !== undefined && <MistakesLink id={resultOfRun(challenge, you).id} />}
          <Problem>{problem}</Problem>
          <Rounds members={members} rounds={rounds} onOpen={setShown} />
          <p class="hint">{t("challenge.sheetHint")}</p>
          {you === 1 && (
            <Button kind="quiet" icon="replay" onClick={() => setHanding(true)}>
              {t("challenge.again")}
            </Button>
          )}
        </div>
      </Page>
      {sending && (
        <SendDialog challenge={challenge} profile={profile} onClose={() => setSending(false)} />
      )}
      {handing && (
        <Dialog title={t("profile.title")} onClose={() => setHanding(false)}>
          <Chooser chosen={profile} onChosen={handTo} />
        </Dialog>
      )}
      {shown && (
        <RoundDialog
          round={shown}
          of={rounds.length}
          members={members}
          onClose={() => setShown(undefined)}
        />
      )}
    </WithVariant>
  );
}

interface RoundProps {
  round: Round;
  of: number;
  members: Member[];
  onClose(): void;
}

function RoundDialog({ round, of, members, onClose }: RoundProps) {
  const mirrors = useMirrors(round, members);
  return (
    <>
      <Dialog title={t("round", { round: round.round, rounds: of })} onClose={onClose}>
        <div class="round-mirrors">{mirrors.board}</div>
      </Dialog>
      {mirrors.dialog}
    </>
  );
}
