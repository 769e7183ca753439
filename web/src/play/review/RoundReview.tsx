import type { ComponentChildren } from "preact";
import { Card } from "../../card/Card.tsx";
import { exploreLink } from "../../card/choosing/link.ts";
import { MirrorView } from "../../card/MirrorView.tsx";
import { signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import { moveTo, path } from "../../card/shapes.ts";
import { STEP } from "../../card/steps.ts";
import { useVariant } from "../../card/variant.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Round } from "../../protocol.gen.ts";
import { ends } from "../../rules/mirror.ts";
import { type Ranked, rank } from "../../rules/score.ts";
import { Link } from "../../ui/Button.tsx";
import { Icon, STAR } from "../../ui/Icon.tsx";
import { type Member, memberAt } from "../players/members.ts";
import { CAUSES, inAll, judge, type Verdict } from "../results/losses.ts";

/** One round: the card with its pawns, then each player in claim order. */
export function RoundReview({ played, members }: { played: Round; members: Member[] }) {
  const { card, results } = played;
  const variant = useVariant();
  const { lines } = variant;
  const [best] = rank(card, lines);
  const pawns = results.flatMap(({ seat, line }) =>
    line ? [{ ...memberAt(members, seat), line }] : [],
  );
  return (
    <div class="tiles">
      <div class="played stack">
        <Card
          card={card}
          pawns={pawns}
          beneath={<path class="best-line" d={path(ends(best.line))} />}
        >
          {ends(best.line).map((at) => (
            <path
              key={`${at}`}
              class="best-star"
              d={STAR}
              transform={`${moveTo(at)} translate(4 -31) scale(1.15)`}
            />
          ))}
        </Card>
        <p role="status">
          <Icon name="star" />{" "}
          {t("review.best", {
            round: played.round,
            line: best.line,
            points: t("points", { n: best.points }),
          })}
        </p>
        <Link to={exploreLink(card, undefined, variant)}>{t("review.explore")}</Link>
      </div>
      <ol class="verdicts stack">
        {judge(played, lines).map((verdict) => (
          <Move key={verdict.seat} card={card} {...verdict} {...memberAt(members, verdict.seat)} />
        ))}
      </ol>
    </div>
  );
}

export const PlayerHeading = ({
  member,
  children,
}: {
  member: Member;
  children: ComponentChildren;
}) => (
  <h3 class="row">
    <PawnIcon {...member} />
    <bdi translate={false} class="spring">
      {member.name}
    </bdi>{" "}
    {children}
  </h3>
);

function Move({ card, ...move }: Verdict & Member & { card: string }) {
  const { seat, line, facing, points, reaction_ms, by_lot, free, lost } = move;
  const causes = CAUSES.filter((cause) => lost[cause]);
  return (
    <li class="panel list" data-seat={seat}>
      <PlayerHeading member={move}>
        {reaction_ms !== null && <small>{t("reveal.time", { time: seconds(reaction_ms) })}</small>}
      </PlayerHeading>
      <div class="views">
        {line && facing ? (
          <Seen card={card} title={t("review.took")} view={{ line, facing, points }} />
        ) : (
          <p>{t("count.noPawn")}</p>
        )}
        <Seen card={card} title={t("review.free")} view={free} />
      </div>
      <ul class="losses wrap">
        {causes.map((cause) => (
          <li class="badge" key={cause} data-cause={cause}>
            {t(`review.${cause}`)} <b>{signed(-lost[cause])}</b>
          </li>
        ))}
        {by_lot && <li class="badge">{t("reveal.byLot")}</li>}
        {line && !inAll(lost) && <li class="badge clean">{t("review.flawless")}</li>}
      </ul>
    </li>
  );
}

/** A view and its worth, which opens in Explore. */
function Seen({ card, title, view }: { card: string; title: string; view: Ranked }) {
  return (
    <Link to={exploreLink(card, view, useVariant())} kind="bare">
      <small>{title}</small>
      <MirrorView key={card} card={card} view={view} step={STEP.image} small />
      <span>{t("points", { n: view.points })}</span>
      <small>{t("review.view", { line: view.line, facing: t(`facing.${view.facing}`) })}</small>
    </Link>
  );
}
