// How fingers move the mirror, and where it comes to rest. Points are in the drawing.

import type { Line } from "../../protocol.gen.ts";
import type { Point } from "../../rules/card.ts";
import { facings, LINES, type View, viewsOf } from "../../rules/mirror.ts";
import { type Pose, poseOf, turned } from "../mirrorShape.ts";
import { look } from "../shapes.ts";

/** How far the middle of the mirror may go from the card's, so that it is never lost. */
export const REACH = 2 * look.cell;
const EIGHTH = Math.PI / 4;

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const direction = ([x, y]: Point) => Math.atan2(y, x);
/** The same turn, the short way round. */
const shortest = (turn: number) => Math.atan2(Math.sin(turn), Math.cos(turn));

function onCard(at: Point): Point {
  const share = Math.min(1, REACH / Math.hypot(...at));
  return [at[0] * share, at[1] * share];
}

export const slid = (pose: Pose, from: Point, to: Point): Pose => ({
  ...pose,
  at: onCard(plus(pose.at, minus(to, from))),
});

/** A handle turns the mirror about its middle. */
export const swung = ({ at, turn }: Pose, from: Point, to: Point): Pose => ({
  at,
  turn: turn + shortest(direction(minus(to, at)) - direction(minus(from, at))),
});

/** One finger moves while another stays at `other`: the mirror turns and slides with the pair. */
export function twisted({ at, turn }: Pose, from: Point, to: Point, other: Point): Pose {
  const by = shortest(direction(minus(to, other)) - direction(minus(from, other)));
  const fromFingers = turned(minus(at, middle(from, other)), by);
  return { at: onCard(plus(middle(to, other), fromFingers)), turn: turn + by };
}

/** The nearest direction and, of its three lines, the one nearest to the mirror's middle. */
export function nearestView({ at, turn }: Pose, offered: readonly Line[] = LINES): View {
  const distance = (view: View) => {
    const rest = poseOf(view);
    const eighths = Math.abs(shortest(turn - rest.turn)) / EIGHTH;
    const [, across] = turned(minus(at, rest.at), -rest.turn);
    return { view, eighths, across: Math.abs(across) };
  };
  const all = offered.flatMap(viewsOf).map(distance);
  all.sort((a, b) => a.eighths - b.eighths || a.across - b.across);
  return (all[0] as { view: View }).view;
}

/** The pose of `view`, as it is reached from `turn` without spinning the long way round. */
export function restingPose(view: View, turn: number): Pose {
  const rest = poseOf(view);
  return { at: rest.at, turn: turn + shortest(rest.turn - turn) };
}

function onSide(line: Line, isSecond: boolean): View {
  return { line, facing: facings(line)[isSecond ? 1 : 0] };
}
const facesSecond = ({ line, facing }: View) => facing === facings(line)[1];

export const movedTo = (view: View, line: Line) => onSide(line, facesSecond(view));
export const turnedRound = (view: View) => onSide(view.line, !facesSecond(view));

/** Turned clockwise to the next direction that has a line on offer. */
export function nextDirection(view: View, offered: readonly Line[]): View {
  const turns = [1, 2].map((eighths) => nudged(view, eighths, 0));
  return turns.find(({ line }) => offered.includes(line)) ?? turnedRound(view);
}

/** For the keys: turned clockwise by some eighths, and moved some lines the way that it faces. */
export function nudged(view: View, eighths: number, lines: number): View {
  const { at, turn } = poseOf(view);
  const moved = plus(at, turned([0, lines * 0.85 * look.cell], turn));
  return nearestView({ at: turned(moved, eighths * EIGHTH), turn: turn + eighths * EIGHTH });
}
