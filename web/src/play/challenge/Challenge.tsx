import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Back } from "../../card/Back.tsx";
import { PawnIcon } from "../../card/Pawn.tsx";
import { unpack as unpackDeck } from "../../decks/link.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { currentProfile, type Profile, profileById, profiles } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { useChange } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { useOffer } from "../introduction/useOffer.tsx";
import { memberAt } from "../players/members.ts";
import { isOfSeat } from "../results/results.ts";
import { addResult, gameResults, useEveryonesResults } from "../results/saved.ts";
import { type Attempt, isFinished, keepAttempt, useAttempt } from "./attempts.ts";
import { type Challenge, roundsOf } from "./challenge.ts";
import { pack, screenOf, unpack } from "./link.ts";
import { Outcome } from "./Outcome.tsx";
import { Play } from "./Play.tsx";
import { asGhost, membersOf } from "./players.ts";
import { resultOfRun, withAttempt } from "./result.ts";
import "./challenge.css";

interface Props {
  challenge: Challenge;
  profile: Profile;
}

/** `#challenge/…`: a challenge to play, or the result of one. Whose it is here may follow. */
export default function ChallengeScreen({ detail }: { detail: string }) {
  const [link = "", asked] = detail.split("/");
  const challenge = useMemo(() => unpack(link), [link]);
  // Choosing someone else in another tab must not take over a run half-way.
  const [atFirst] = useState(currentProfile);
  const profile = profileById(asked) ?? profileById(atFirst.id) ?? currentProfile();
  // Without its `#deck/`, a deck's code looks like a challenge's until it is read.
  const isDeck = typeof challenge === "string" && typeof unpackDeck(detail) !== "string";
  useLayoutEffect(() => {
    if (isDeck) go(`#deck/${detail}`, "replaceState");
  }, [detail]);
  if (isDeck) return null;
  if (typeof challenge !== "string") {
    return challenge.runs.length > 1 ? (
      <Answered challenge={challenge} profile={profile} />
    ) : (
      <Taken challenge={challenge} profile={profile} />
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

/** A result that came by link, which cannot say whether one of its runs was played here. */
function Answered({ challenge, profile }: Props) {
  const ids = useMemo(() => [0, 1].map((seat) => resultOfRun(challenge, seat).id), [challenge]);
  const known = useEveryonesResults(ids);
  const results = gameResults.of(profile.id).useAll();
  const own = known?.find((result) => result.profile === profile.id) ?? known?.[0];
  // A run that set the score has a place only now.
  useLayoutEffect(() => {
    if (own && own.id === ids[0]) addResult(own.profile, resultOfRun(challenge, 0));
  }, [own?.id]);
  if (!known || !results) return null;
  if (own) {
    return (
      <Outcome challenge={challenge} you={ids.indexOf(own.id)} profile={profileById(own.profile)} />
    );
  }
  const wasAtTable = results.some((result) => isOfSeat(result, roundsOf(challenge), 0));
  return <Outcome challenge={challenge} you={wasAtTable ? 0 : undefined} profile={profile} />;
}

/** From the invitation to the ending. Nothing is stored until the challenge is accepted. */
function Taken({ challenge, profile }: Props) {
  const link = useMemo(() => pack(challenge), [challenge]);
  const kept = useAttempt(link, profile.id);
  if (kept === undefined) return null;
  const fresh = { link, rounds: challenge.cards.length, moves: [], lookedMs: 0 };
  if (challenge.runs.length && !kept) {
    const accept = () => keepAttempt(fresh, profile.id);
    return <Invitation challenge={challenge} profile={profile} onAccept={accept} />;
  }
  return <Attempted challenge={challenge} profile={profile} attempt={kept ?? fresh} />;
}

function Attempted({ challenge, profile, attempt }: Props & { attempt: Attempt }) {
  const finished = isFinished(attempt);
  // The last card's mirrors are shown before the ending.
  const [ended, setEnded] = useState(finished);
  const you = challenge.runs.length;
  const played = withAttempt(challenge, attempt, profile);
  useChange(
    finished,
    () => finished && addResult(profile.id, resultOfRun(played, you, Date.now())),
  );

  if (ended && finished) return <Outcome challenge={played} you={you} profile={profile} />;
  return (
    <Play challenge={played} attempt={attempt} profile={profile.id} onEnd={() => setEnded(true)} />
  );
}

/** Says who challenges, and the score to beat. It shows no card. */
function Invitation({ challenge, profile, onAccept }: Props & { onAccept(): void }) {
  const ghost = asGhost(memberAt(membersOf(challenge), 0));
  const { name, total } = ghost;
  const title = challenge.runs[0]?.name ? t("challenge.from", { name }) : t("challenge.fromFriend");
  const { button, introduction } = useOffer(profile);
  if (introduction) return introduction;
  return (
    <Page class="challenged" title={title}>
      <div class="dealt" aria-hidden="true">
        <Back />
        <Back />
        <Back />
        <span>
          <PawnIcon {...ghost} />
        </span>
      </div>
      <p class="to-beat">
        {t("challenge.toBeat", { points: t("points", { n: total }), n: challenge.cards.length })}
        <br />
        {t("challenge.better")}
      </p>
      {challenge.deck === "junior" && <p>{t("challenge.junior")}</p>}
      {profiles().length > 1 && (
        <ProfileBadge
          profile={profile}
          onChosen={({ id }) => go(`${screenOf(challenge)}/${id}`, "replaceState")}
        />
      )}
      <Button main kind="primary" class="big" icon="play" onClick={onAccept}>
        {t("home.play")}
      </Button>
      {button}
      <p class="hint">{t("challenge.how")}</p>
    </Page>
  );
}
