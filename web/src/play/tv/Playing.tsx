import { Card } from "../../card/Card.tsx";
import { Key } from "../../card/Key.tsx";
import { LONGEST_ALLOWANCE_MS } from "../../facts.gen.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { useChange, useHasCome } from "../../ui/hooks.ts";
import { Title } from "../../ui/Page.tsx";
import { Timer } from "../../ui/Timer.tsx";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { memberAt } from "../players/members.ts";
import RunningScore from "../players/RunningScore.tsx";
import { Commentary } from "../round/Commentary.tsx";
import { TOGETHER_MS } from "../round/mirrors.ts";
import { Pile } from "../round/Pile.tsx";
import { Together } from "../round/Together.tsx";
import { isBetweenRounds, isInPlay, type Sitting } from "../table/sitting.ts";
import { flipPrompt, racePrompt } from "./prompt.ts";
import { Scores } from "./Scores.tsx";

/**
 * A claim is timed from the card's arrival on the phone, and the server forgives up to this much
 * delay. If the TV came sooner, a slow phone would give its player free time.
 */
const AFTER_PHONES_MS = LONGEST_ALLOWANCE_MS;
/** Up to this many players' mirrors are larger in one row, across the whole screen. */
const MOST_IN_A_ROW = 3;

/** A round: the pile, the card with its pawns, and then the mirrors until the next card. */
export function Playing(sitting: Sitting) {
  const { table, state, members } = sitting;
  const { phase, claims, rounds, settings } = state;
  const sentAt = useChangedAt(state.card);
  const phonesHaveIt = useHasCome(sentAt + AFTER_PHONES_MS);
  const card = phonesHaveIt ? state.card : null;
  const scored = isBetweenRounds(state) ? state.last : null;
  const counted = useHasCome(table.mirrorsFrom + TOGETHER_MS);
  const watched = useHasCome(table.watchedUntil);
  const layout = scored && members.length <= MOST_IN_A_ROW ? "in-a-row" : "";

  useChange(card, () => card && play("flip"));
  useChange(claims.length, (before) => claims.length > before && play("pawn", before));
  useChange(counted, () => play(counted ? "points" : "mirror"));

  function board() {
    if (card) {
      const pawns = claims.map(({ seat, line }) => ({ ...memberAt(members, seat), line }));
      return (
        <div class="face-up">
          <Card card={card} pawns={pawns} />
        </div>
      );
    }
    if (scored) {
      return (
        <Together key={scored.round} {...scored} members={members} since={table.mirrorsFrom} />
      );
    }
    // The card comes later than on the phones, so the count ends later too.
    const endsAt = (phase === "countdown" ? (table.deadlineAt ?? 0) : sentAt) + AFTER_PHONES_MS;
    const counting = phase !== "waiting" && !state.paused;
    const countdown = { endsAt, ms: settings.countdown_ms + AFTER_PHONES_MS };
    return (
      <Pile beneath={rounds - state.round} countdown={counting ? countdown : undefined}>
        {state.round === 1 && !counting && <RunningScore {...sitting} />}
      </Pile>
    );
  }
  function prompt(): string {
    if (state.paused) return t("tv.paused");
    if (card) return racePrompt(state, members);
    if (isInPlay(state)) return t("flip.ready");
    return counted && watched ? flipPrompt(state, members) : "";
  }
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: it is not part of a form */}
      <div class={`tv-board ${layout}`} role="group" aria-label={t("card.board")}>
        {board()}
      </div>
      <div class={`tv-side ${layout}`}>
        <header>
          <Title>{t("round", { round: scored?.round ?? state.round, rounds })}</Title>
          {card && table.deadlineAt !== undefined ? <Timer late at={table.deadlineAt} /> : null}
          <span class="hint code">
            <span class="unseen">{t("invite.code")} </span>
            {inTwoGroups(table.code)}
          </span>
        </header>
        <Scores {...sitting} counted={counted} />
        <p class="tv-prompt" role="status">
          {prompt()}
        </p>
        <Key />
      </div>
      <Commentary {...sitting} revealing={!counted} />
    </>
  );
}
