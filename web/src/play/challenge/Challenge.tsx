import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { unpack as unpackDeck } from "../../decks/link.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { useChange } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { Example } from "../howto/Example.tsx";
import { memberAt } from "../players/members.ts";
import { addResult } from "../results/kept.ts";
import { gameResults } from "../results/saved.ts";
import { type Attempt, isFinished, keepAttempt, useAttempt } from "./attempts.ts";
import type { Challenge } from "./challenge.ts";
import { Invitation } from "./Invitation.tsx";
import { pack, screenOf, unpack } from "./link.ts";
import { Outcome } from "./Outcome.tsx";
import { Play } from "./Play.tsx";
import { membersOf, withAttempt } from "./players.ts";
import { dealtLink, ownSeat, resultOfRun, wasSetIn } from "./result.ts";
import "./challenge.css";

/** `#challenge/…`: a challenge to play, or the result of one. */
export default function ChallengeScreen({ detail }: { detail: string }) {
  const challenge = useMemo(() => unpack(detail), [detail]);
  // Without its `#deck/`, a deck's code looks like a challenge's until it is read.
  const isDeck = typeof challenge === "string" && typeof unpackDeck(detail) !== "string";
  useLayoutEffect(() => {
    if (isDeck) go(`#deck/${detail}`, "replaceState");
  }, [detail]);
  if (isDeck) return null;
  if (typeof challenge !== "string") {
    return challenge.runs.length > 1 ? (
      <Answered challenge={challenge} />
    ) : (
      <Taken challenge={challenge} />
    );
  }
  return (
    <Page title={t("challenge.unopened")}>
      <p>{t(`challenge.${challenge}`)}</p>
      <CodeForm />
      <Link to="" icon="home">
        {t("menu.home")}
      </Link>
    </Page>
  );
}

/** A result that came by link. A run that set the score has a place only now. */
function Answered({ challenge }: { challenge: Challenge }) {
  const { id } = currentProfile();
  const attempt = useAttempt(dealtLink(challenge));
  const results = gameResults.of(id).useAll();
  const isOwn = wasSetIn(challenge, attempt ?? null);
  useLayoutEffect(() => {
    if (isOwn) addResult(id, resultOfRun(challenge, 0, Date.now()));
  }, [isOwn]);
  if (attempt === undefined || !results) return null;
  const you = isOwn ? 0 : ownSeat(challenge, results);
  return <Outcome challenge={challenge} you={you} />;
}

/** From the invitation to the ending. Nothing is stored until the challenge is accepted. */
function Taken({ challenge }: { challenge: Challenge }) {
  const link = useMemo(() => pack(challenge), [challenge]);
  const kept = useAttempt(link);
  return kept === undefined ? null : <Attempted {...{ challenge, link, kept }} />;
}

function Attempted(props: { challenge: Challenge; link: string; kept: Attempt | null }) {
  const { challenge, link, kept } = props;
  const fresh = { link, rounds: challenge.cards.length, moves: [], lookedMs: 0 };
  const attempt = kept ?? fresh;
  // The last card's mirrors are shown before the ending.
  const [ended, setEnded] = useState(isFinished(attempt));
  const you = challenge.runs.length;
  const played = withAttempt(challenge, attempt);
  const finished = isFinished(attempt);
  useChange(
    finished,
    () => finished && you && addResult(currentProfile().id, resultOfRun(played, you, Date.now())),
  );

  if (you && !kept) return <Invitation challenge={challenge} onAccept={() => keepAttempt(fresh)} />;
  if (ended && finished) {
    const again = () => {
      // Back then leads to the result that this attempt replaces.
      if (you) {
        go(screenOf(played), "replaceState");
        go(screenOf(challenge));
      }
      keepAttempt(fresh);
      setEnded(false);
    };
    return <Outcome challenge={played} you={you} onAgain={you ? again : undefined} />;
  }
  if (!preferences().sawExample) {
    const owner = memberAt(membersOf(played, you), you);
    return <Example owner={owner} onDone={() => prefer({ sawExample: true })} />;
  }
  return <Play challenge={played} attempt={attempt} onEnd={() => setEnded(true)} />;
}
