import assert from "node:assert/strict";
import { test } from "node:test";
import { exploreLink, variantAt } from "../src/card/choosing/link.ts";
import { codeAndView } from "../src/card/choosing/typedCard.ts";
import { spotNear } from "../src/card/shapes.ts";
import { type Challenge, roundsOf } from "../src/play/challenge/challenge.ts";
import { pack, unpack } from "../src/play/challenge/link.ts";
import { resultOfRun } from "../src/play/challenge/result.ts";
import { mistakesOf, variantOfCard } from "../src/play/results/mistakes.ts";
import { mirrorsOf } from "../src/play/round/mirrors.ts";
import { best } from "../src/puzzle/kinds/best.ts";
import type { View } from "../src/rules/mirror.ts";
import { rank } from "../src/rules/score.ts";
import { JUNIOR, WHOLE_GAME } from "../src/rules/variant.ts";

/** Worth 8 on a diagonal, and 7 on the best line in play. */
const CARD = ".GG../...G./Y..G./...../.....";
const BEST: View = { line: 4, facing: "E" };
const DIAGONAL: View = { line: 1, facing: "NE" };

function played(view: View, deck: Challenge["deck"] = "junior"): Challenge {
  const moves = [{ ...view, reaction_ms: 900, by_lot: false }];
  return { deck, cards: [CARD], runs: [{ name: "", pawn: null, moves }] };
}

test("the best line is one in play, and finding it is no mistake", () => {
  assert.deepEqual(rank(CARD)[0], { ...DIAGONAL, points: 8 });
  const results = roundsOf(played(BEST))[0]?.results ?? [];
  const { view, finder } = mirrorsOf(CARD, results, JUNIOR.lines).at(-1) ?? assert.fail();
  assert.deepEqual([view, finder?.seat], [BEST, 0]);
  const { best, mistakes, junior } = resultOfRun(played(BEST), 0);
  assert.deepEqual([best, mistakes, junior], [[7], [], true]);
});

test("the same card in a home-made deck is judged on all twelve lines", () => {
  const result = resultOfRun(played(BEST, "custom"), 0);
  assert.deepEqual([result.best, result.mistakes, "junior" in result], [[8], [0], false]);
  assert.equal(variantOfCard([result], CARD), WHOLE_GAME);
});

test("a mistake is tried again on the lines that it was made on", () => {
  const results = [resultOfRun(played({ line: 12, facing: "N" }), 0)];
  assert.deepEqual(mistakesOf(results), [{ card: CARD, points: 6, best: 7 }]);
  assert.deepEqual(best.onGameCard(CARD, variantOfCard(results, CARD).lines).answer, [BEST]);
});

test("a challenge's link keeps its deck, and holds no move on another line", () => {
  assert.deepEqual(unpack(pack(played(BEST))), played(BEST));
  assert.equal(unpack(pack(played(DIAGONAL))), "damaged");
});

test("a pawn dropped on a corner finds no number there", () => {
  assert.equal(spotNear([0, 0], WHOLE_GAME.lines)?.line, 2);
  assert.equal(spotNear([0, 0], JUNIOR.lines), undefined);
});

test("a review's link opens Explore on the same lines", () => {
  const detail = exploreLink(CARD, BEST, JUNIOR).replace("#explore/", "");
  assert.equal(variantAt(detail), JUNIOR);
  assert.deepEqual(codeAndView(detail), codeAndView(exploreLink(CARD, BEST)));
});
