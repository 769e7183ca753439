import { useState } from "preact/hooks";
import { Key } from "../../card/Key.tsx";
import { number, signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import type { Scene } from "../../card/scene.ts";
import { useVariant, WithVariant } from "../../card/variant.ts";
import { play } from "../../platform/sound.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import { rank } from "../../rules/score.ts";
import { variantOf } from "../../rules/variant.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { useChange, useHasCome } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stage } from "../../ui/Stage.tsx";
import type { Member } from "../players/members.ts";
import { memberAt } from "../players/members.ts";
import { TOGETHER_MS } from "../round/mirrors.ts";
import { FlipButton, Pile } from "../round/Pile.tsx";
import type { Attempt } from "./attempts.ts";
import { type Challenge, roundsOf } from "./challenge.ts";
import { asGhost, membersOf } from "./players.ts";
import { Rounds } from "./Rounds.tsx";
import { useMirrors } from "./useMirrors.tsx";
import type { Ghost } from "./useRace.tsx";
import { useRace } from "./useRace.tsx";
import { useTurn } from "./useTurn.ts";

interface Props {
  /** Its last run is the attempt's. */
  challenge: Challenge;
  attempt: Attempt;
  profile: string;
  onEnd(): void;
}

/** The rounds of a challenge: the pile, the card, then the mirrors side by side. */
export function Play({ challenge, attempt, profile, onEnd }: Props) {
  const { cards, runs } = challenge;
  const you = runs.length - 1;
  const rounds = roundsOf(challenge);
  const turn = useTurn(attempt, profile);
  const [scoredAt, setScoredAt] = useState(-Infinity);
  const scored = useHasCome(scoredAt + TOGETHER_MS);
  const counted = scored ? rounds : rounds.slice(0, -1);
  const members = membersOf(challenge, you, counted).map((member) =>
    member.seat === you ? member : asGhost(member),
  );
  const race = useRace({ challenge, attempt, profile, members, turn }, () => {
    setScoredAt(performance.now());
    play("mirror");
  });
  useChange(scored, () => scored && play("points"));
  useChange(turn.faceUp, () => turn.faceUp && play("flip"));

  const begun = turn.faceUp || !!turn.countdown || attempt.lookedMs > 0;
  const last = begun ? undefined : rounds[rounds.length - 1];
  const mirrors = useMirrors(last, members, scoredAt);
  const over = rounds.length === cards.length;

  function scene(): Scene {
    if (turn.faceUp && race.scene) return race.scene;
    if (last) {
      return {
        board: mirrors.board,
        prompt: scored && <Verdict round={last} members={members} you={you} />,
        actions: scored && (
          <Button key={last.round} main kind="primary" onClick={over ? onEnd : turn.flip}>
            {t(over ? "challenge.toEnding" : "flip.next")}
          </Button>
        ),
      };
    }
    const first = you ? "flip.yours" : "challenge.setScore";
    const waiting = attempt.lookedMs ? "challenge.paused" : first;
    return {
      board: (
        <Pile beneath={cards.length - rounds.length - 1} countdown={turn.countdown}>
          {!turn.countdown && <FlipButton onClick={turn.flip} />}
        </Pile>
      ),
      prompt: t(turn.countdown ? "flip.ready" : waiting),
    };
  }
  const { board, prompt, actions } = scene();
  return (
    <WithVariant value={variantOf(challenge)}>
      <Stage
        class="game challenge"
        bar={
          <Bar
            title={t("round", { round: last?.round ?? rounds.length + 1, rounds: cards.length })}
          />
        }
        above={
          <Totals members={members} gains={(scored && last?.results) || []} ghost={race.ghost} />
        }
        prompt={prompt}
        actions={actions}
        below={
          <>
            <Key />
            <div class="side-sheet">
              <Rounds members={members} rounds={counted} />
            </div>
          </>
        }
      >
        {board}
      </Stage>
      {mirrors.dialog}
    </WithVariant>
  );
}

interface TotalsProps {
  members: Member[];
  /** What has just been scored. */
  gains: Result[];
  /** What the first seat is doing, if it is a ghost's. */
  ghost?: Ghost;
}

function Totals({ members, gains, ghost }: TotalsProps) {
  return (
    <ul class="players" data-count={2}>
      {members.map((member) => {
        const { seat, name, total } = member;
        const gain = gains.find((result) => result.seat === seat);
        const state = seat ? undefined : ghost;
        return (
          <li
            key={seat}
            data-seat={seat}
            data-ghost={state}
            class={state === "landed" ? "active" : ""}
          >
            <PawnIcon {...member} />
            <span class="name">
              <bdi translate={false}>{name}</bdi>
            </span>
            <span class="score">
              <b class="total">{number(total)}</b>
              {state === "landed" && <Icon name="tick" />}
              {gain && <span class="gained">{signed(gain.points)}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Who took a round, and who was quicker. */
function Verdict({ round, members, you }: { round: Round; members: Member[]; you: number }) {
  const mine = round.results.find(({ seat }) => seat === you) as Result;
  const theirs = round.results.find(({ seat }) => seat !== you);
  const { name } = memberAt(members, 0);
  const [best] = rank(round.card, useVariant().lines);
  const found = mine.points === best.points;

  function headline(): string {
    if (!theirs) return found ? t("challenge.found") : t("points", { n: mine.points });
    const lead = mine.points - theirs.points;
    if (!lead) return t(found ? "challenge.bothFound" : "challenge.level");
    return t(lead > 0 ? "challenge.yourRound" : "challenge.theirRound", { name });
  }
  function detail(): string {
    if (theirs && !theirs.line) return t("challenge.noPawn", { name });
    const own = mine.reaction_ms ?? 0;
    const lead = (theirs?.reaction_ms ?? own) - own;
    if (!lead) return t("challenge.yourTime", { time: seconds(own) });
    const time = seconds(Math.abs(lead));
    return t(lead > 0 ? "challenge.quicker" : "challenge.slower", { name, time });
  }
  return (
    <>
      <strong>{headline()}</strong>
      <span class="detail">{detail()}</span>
    </>
  );
}
