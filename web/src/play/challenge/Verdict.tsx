import { seconds, t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import { rank } from "../../rules/score.ts";
import { type Member, memberAt } from "../players/members.ts";

/** Who took a round, and who was quicker. */
export function Verdict({ round, members, you }: { round: Round; members: Member[]; you: number }) {
  const mine = round.results.find(({ seat }) => seat === you) as Result;
  const theirs = round.results.find(({ seat }) => seat !== you);
  const { name } = memberAt(members, 0);
  const found = mine.points === rank(round.card)[0].points;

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
