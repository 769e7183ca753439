import { useState } from "preact/hooks";
import { Key } from "../../card/Key.tsx";
import type { Scene } from "../../card/scene.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { useChange, useHasCome } from "../../ui/hooks.ts";
import { Mute, Title } from "../../ui/Page.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { TOGETHER_MS } from "../round/mirrors.ts";
import { Pile } from "../round/Pile.tsx";
import type { Attempt } from "./attempts.ts";
import { type Challenge, roundsOf } from "./challenge.ts";
import { asGhost, membersOf } from "./players.ts";
import { Rounds } from "./Rounds.tsx";
import { Totals } from "./Totals.tsx";
import { useMirrors } from "./useMirrors.tsx";
import { useRace } from "./useRace.tsx";
import { useTurn } from "./useTurn.ts";
import { Verdict } from "./Verdict.tsx";

interface Props {
  /** Its last run is the attempt's. */
  challenge: Challenge;
  attempt: Attempt;
  onEnd(): void;
}

/** The rounds of a challenge: the pile, the card, then the mirrors side by side. */
export function Play({ challenge, attempt, onEnd }: Props) {
  const { cards, runs } = challenge;
  const you = runs.length - 1;
  const rounds = roundsOf(challenge);
  const turn = useTurn(attempt);
  const [scoredAt, setScoredAt] = useState(-Infinity);
  const scored = useHasCome(scoredAt + TOGETHER_MS);
  const counted = scored ? rounds : rounds.slice(0, -1);
  const members = membersOf(challenge, you, counted).map((member) =>
    member.seat === you ? member : asGhost(member),
  );
  const race = useRace({ challenge, attempt, members, turn }, () => {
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
          {!turn.countdown && (
            <Button main kind="bare" class="flip" onClick={turn.flip}>
              <span class="button primary">{t("flip.button")}</span>
            </Button>
          )}
        </Pile>
      ),
      prompt: t(turn.countdown ? "flip.ready" : waiting),
    };
  }
  const { board, prompt, actions } = scene();
  return (
    <>
      <Stage
        class="game challenge"
        bar={
          <>
            <Link to="" kind="round" icon="home" label={t("menu.home")} />
            <Title>
              {t("round", { round: last?.round ?? rounds.length + 1, rounds: cards.length })}
            </Title>
            <span class="spring" />
            <Mute />
          </>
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
    </>
  );
}
