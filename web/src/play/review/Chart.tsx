import { number } from "../../card/numbers.ts";
import { PawnIcon, PawnShape, pawnColours } from "../../card/Pawn.tsx";
import { look } from "../../card/shapes.ts";
import { sum } from "../../card/steps.ts";
import { listOf, t } from "../../platform/words.ts";
import type { Round } from "../../protocol.gen.ts";
import { pointsOf } from "../ending/places.ts";
import type { Member } from "../players/members.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 250, 18, 176];
const PAWN_HEIGHT = 25;
// Each seat has its own stroke, so that no line is known by colour alone.
const DASHES = ["none", "9 7", "0.1 7", "22 7", "3 7", "11 7 0.1 7"];

/** Round values that take in `low` and `high` in a few steps. */
function ticks(low: number, high: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => high - low <= 5 * size) ?? 500;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Heights in rising order, moved apart until no pawn hides another. */
function spread(heights: number[]): number[] {
  let above = -Infinity;
  return heights.map((height, index) => {
    const lowest = BOTTOM - (heights.length - 1 - index) * PAWN_HEIGHT;
    above = Math.min(Math.max(height, above + PAWN_HEIGHT), lowest);
    return above;
  });
}

/** Each player's total, from their starting points to the last round. */
export function Chart({ members, rounds }: { members: Member[]; rounds: Round[] }) {
  const moments = [0, ...rounds.map(({ round }) => round)];
  const runs = [...members]
    .sort((a, b) => b.total - a.total)
    .map((member) => {
      const points = pointsOf(member.seat, rounds);
      const totals = moments.map((round) => member.starting_points + sum(points.slice(0, round)));
      return { ...member, totals };
    });
  const all = runs.flatMap(({ totals }) => totals);
  const levels = ticks(Math.min(0, ...all), Math.max(0, ...all));
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / rounds.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const pawnsAt = spread(runs.map(({ total }) => y(total)));
  const finish = listOf(runs.map(({ name, total }) => `${name} ${number(total)}`));
  return (
    <figure class="chart" aria-label={t("review.chart")}>
      <svg viewBox="0 0 320 200" role="img" aria-label={t("review.chartSays", { finish })}>
        {levels.map((level) => (
          <g key={level} transform={`translate(0 ${y(level)})`}>
            <path d={`M${LEFT} 0H${RIGHT}`} stroke={level ? "#ddd4bd" : "#777"} />
            <text x={LEFT - 6} y="4" class="end">
              {number(level)}
            </text>
          </g>
        ))}
        {rounds.map(
          ({ round }) =>
            (rounds.length <= 12 || round % 5 === 0) && (
              <text key={round} x={x(round)} y={BOTTOM + 18}>
                {round}
              </text>
            ),
        )}
        {runs.map(({ seat, initial, pawn, total, totals }, place) => (
          <g key={seat} data-seat={seat}>
            <Stroke
              seat={seat}
              pawn={pawn}
              points={totals.map((n, round) => `${x(round)},${y(n)}`).join(" ")}
            />
            <path d={`M${RIGHT} ${y(total)}L${RIGHT + 14} ${pawnsAt[place]}`} stroke="#777" />
            <g transform={`translate(${RIGHT + 24} ${pawnsAt[place]})`}>
              <g class="pawn-icon" transform="scale(.44)">
                <PawnShape seat={seat} initial={initial} pawn={pawn} />
              </g>
              <text x="13" y="6" class="start">
                {number(total)}
              </text>
            </g>
          </g>
        ))}
      </svg>
      <figcaption class="wrap" aria-hidden="true">
        {runs.map(({ seat, name, initial, pawn }) => (
          <span key={seat} class="row">
            <svg width="44" height="8" aria-hidden="true">
              <Stroke seat={seat} pawn={pawn} points="3,4 41,4" />
            </svg>
            <PawnIcon seat={seat} initial={initial} pawn={pawn} />
            <bdi translate={false}>{name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** In its pawn's colour, edged as on the card so that a pale one shows on paper. */
function Stroke({ seat, pawn, points }: Pick<Member, "seat" | "pawn"> & { points: string }) {
  return (
    <g class="run" stroke-dasharray={DASHES[seat]}>
      <path d={`M${points}`} stroke={look.ink} stroke-width="4.6" />
      <polyline points={points} stroke={pawnColours({ seat, pawn }).fill} stroke-width="3.4" />
    </g>
  );
}
