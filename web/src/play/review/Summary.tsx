import { number } from "../../card/numbers.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import type { Member } from "../players/members.ts";
import { CAUSES, inAll, summarise, type Verdict } from "../results/losses.ts";
import { PlayerHeading } from "./RoundReview.tsx";

/** With more players than this, each summary starts folded. */
const UNFOLDED = 2;

interface Props {
  members: Member[];
  verdicts: Verdict[];
  onRound(round: number): void;
}

/** Where each player's points went, the leader first. All bars share one scale. */
export function Summary({ members, verdicts, onRound }: Props) {
  const games = [...members]
    .sort((a, b) => b.total - a.total)
    .map((member) => ({
      ...member,
      ...summarise(verdicts.filter(({ seat }) => seat === member.seat)),
    }));
  const most = Math.max(1, ...games.flatMap(({ lost }) => Object.values(lost)));
  const rounds = verdicts.length / members.length;
  return (
    <ul class="summary tiles">
      {games.map((game) => {
        const { seat, name, total, starting_points, lost, found, costliest } = game;
        const main = CAUSES.reduce((a, b) => (lost[b] > lost[a] ? b : a));
        return (
          <li key={seat} class="panel" data-seat={seat}>
            <details open={members.length <= UNFOLDED}>
              <summary>
                <PlayerHeading member={game}>
                  <span>{t("points", { n: total })}</span>
                </PlayerHeading>
              </summary>
              <div class="list">
                {starting_points > 0 && (
                  <small>{t("review.including", { n: starting_points })}</small>
                )}
                <p>{t("review.found", { found, rounds })}</p>
                <b>{t("review.lost")}</b>
                <dl>
                  {CAUSES.map((cause) => (
                    <div key={cause}>
                      <dt>{t(`review.${cause}`)}</dt>
                      <dd class="row">
                        <i style={{ width: `${(75 * Math.max(lost[cause], 0)) / most}%` }} />
                        {number(lost[cause])}
                      </dd>
                    </div>
                  ))}
                </dl>
                <p class="hint">{t(inAll(lost) > 0 ? `review.${main}Tip` : "review.flawless")}</p>
                {costliest && (
                  <Button onClick={() => onRound(costliest)}>
                    {t("review.costliest", { round: costliest })}
                    <span class="unseen"> ({name})</span>
                  </Button>
                )}
              </div>
            </details>
          </li>
        );
      })}
    </ul>
  );
}
