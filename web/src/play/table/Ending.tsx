import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { savedGame } from "../../backend/savedGames.ts";
import { play } from "../../platform/sound.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { ChallengeButton } from "../challenge/Send.tsx";
import { Podium } from "../ending/Podium.tsx";
import { Prides } from "../ending/Prides.tsx";
import { whoWon } from "../ending/title.ts";
import { DeleteButton } from "../games/Removal.tsx";
import { memberAt } from "../players/members.ts";
import RunningScore from "../players/RunningScore.tsx";
import { keepResult } from "../results/kept.ts";
import { MistakesLink } from "../results/MistakesLink.tsx";
import { Face } from "../rivals/Face.tsx";
import { duelOf } from "../rivals/ladder.ts";
import { NextRival, offeredAfter } from "../rivals/NextRival.tsx";
import { Company } from "./Company.tsx";
import { isYou, type Sitting } from "./sitting.ts";
import { useRematch } from "./useRematch.ts";
import "../ending/ending.css";

interface Props extends Sitting {
  onReplay(): void;
  /** The score sheet. */
  children: ComponentChildren;
}

export default function Ending({ table, state, members, onReplay, children }: Props) {
  const played = table.playedSeats;
  const winners = state.winners.map((seat) => memberAt(members, seat));
  const title = whoWon(winners, (seat) => isYou(table, seat) && played.includes(seat));
  const ahead = (name: string, points: number) => `${name} +${points}`;
  const offers = state.offered_points.map(({ seat, points }) =>
    ahead(memberAt(members, seat).name, points),
  );
  const given = members.flatMap(({ name, starting_points }) =>
    starting_points ? [ahead(name, starting_points)] : [],
  );
  const { prospect, again } = useRematch({ table, state, members });
  const next = prospect !== "none";
  const follows = prospect === "watch" || !table.seats.length;
  const seated = table.seats.length > 0;
  const duel = seated ? duelOf(state) : undefined;
  const climber = table.profileAt(table.seats[0]);
  const choosing = seated && !next;
  useEffect(() => {
    play("win");
    if (seated) askToKeep();
  }, []);
  // After a reload the earlier rounds come a moment later.
  const known = table.rounds.flatMap((round) => round ?? []);
  const rounds = known.length === state.rounds ? known : undefined;
  useLayoutEffect(() => {
    if (rounds && seated) keepResult(table.code, { ...state, rounds }, table.seats);
  }, [!!rounds, seated]);
  function hint(): string {
    if (!prospect || prospect === "unknown") return "";
    if (prospect !== "none") return t(`over.next.${prospect}`);
    if (!seated) return t("over.watching");
    return given.length ? t("over.keeps", { points: given.join(" · ") }) : "";
  }
  return (
    <Page class="over" title={title}>
      <div class="moment">
        <RunningScore state={state} members={members} />
        <Podium players={members} figure={({ rival }) => rival && <Face rival={rival} />} />
        <Prides members={members} rounds={rounds} />
      </div>
      <div class="afterwards">
        {duel && <NextRival duel={duel} profile={climber} />}
        {(seated || next) && (
          <Button
            kind={offeredAfter(duel, climber) ? "plain" : "primary"}
            icon="play"
            onClick={again({ keep_points: true })}
          >
            {t(follows ? "over.follow" : "over.again")}
          </Button>
        )}
        <p class="hint" role="status">
          {hint()}
        </p>
        {choosing && offers.length > 0 && `${offers}` !== `${given}` && (
          <Button class="even" onClick={again({ even: true })}>
            <span>
              {t("over.even")}
              <small>{offers.join(" · ")}</small>
            </span>
          </Button>
        )}
        {choosing && given.length > 0 && <Button onClick={again({})}>{t("over.level")}</Button>}
        {!next && <Company table={table} state={state} members={members} />}
        <div class="further">
          <ChallengeButton table={table} state={state} members={members} rounds={rounds} />
          <Link to={`t/${table.code}#review`} icon="star">
            {t("over.review")}
          </Link>
          <MistakesLink id={savedGame(table.code)?.result} />
        </div>
        {children}
        <p class="hint">{t("sheet.hint")}</p>
        <Button kind="quiet" icon="replay" onClick={onReplay}>
          {t("over.lastRound")}
        </Button>
        {table.owned && <DeleteButton code={table.code} />}
      </div>
    </Page>
  );
}
