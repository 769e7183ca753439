import json
from collections import Counter, defaultdict
from random import Random
from typing import get_args

import msgspec
import pytest

import miroir
from miroir.decks.classic import CLASSIC
from miroir.puzzles import outlines
from miroir.puzzles.making import from_deck, make
from miroir.puzzles.marking import mark
from miroir.puzzles.puzzle import KINDS, LEVELS, Item, MistakeName, Puzzle, PuzzleError, Question
from miroir.puzzles.solving import solve
from miroir.rules.lines import Line
from tests import oracle
from tests.puzzles import slow
from tests.puzzles.answers import SHARED, answers

STRAIGHT = {4, 5, 6, 10, 11, 12}
ALLOWED = {1: {5, 11}, 2: {5, 11}, 3: {2, 5, 8, 11}, 4: STRAIGHT | {2, 8}, 5: set(range(1, 13))}


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def unordered(items):
    return sorted(sorted(item.items()) for item in items)


def lines_of(puzzle):
    named = {item.get("line") for item in [puzzle, *puzzle["answer"]]}
    return named - {None} | {*puzzle.get("axes", ())}


@pytest.mark.tier("usual")
@pytest.mark.parametrize("kind", KINDS)
def test_every_key_holds_all_the_right_answers_and_no_wrong_one(kind):
    for level in LEVELS:
        made = as_json(make([kind], level, 100, seed=level))
        assert len({json.dumps(puzzle) for puzzle in made}) == 100
        new = ALLOWED[level] - ALLOWED.get(level - 1, set())
        assert new <= set().union(*map(lines_of, made)) <= ALLOWED[level]
        assert any("outline" in p for p in made) == (level > 1 and kind in ("axes", "image"))
        assert all(p["answer"] for p in made) == (kind not in ("axes", "picture"))
        for puzzle in made:
            assert (puzzle["kind"], puzzle["level"]) == (kind, level)
            assert unordered(puzzle["answer"]) == unordered(slow.key(puzzle)), puzzle
            for ball in puzzle["answer"] + puzzle.get("picture", []):
                assert {ball.get("x", 0), ball.get("y", 0)} <= set(range(7))


@pytest.mark.parametrize("level", LEVELS)
def test_no_figure_has_an_axis_that_cannot_be_given(level):
    for puzzle in as_json(make(["axes"], level, 40, 0)):
        assert not slow.has_unprinted_axis(slow.figure(puzzle["card"])), puzzle
        sides = slow.sides(puzzle.get("outline", ()))
        for line in lines_of(puzzle):
            assert sides == {frozenset(oracle.reflect(end, line) for end in s) for s in sides}
    for puzzle in as_json(make(["mend"], level, 4, 0)):
        balls = slow.figure(puzzle["card"])
        assert not slow.axes(balls)
        more = [balls | {at: c} for at in slow.INNER for c in {*balls.values()} if at not in balls]
        assert not any(map(slow.has_unprinted_axis, more)), puzzle


@pytest.mark.tier("usual")
def test_a_mistake_is_named_only_if_it_is_true_of_the_answer():
    lots, named = Random(0), set()
    for puzzle in (
        p for level in LEVELS for k in KINDS for p in miroir.puzzle(k, level, 12, seed=0)
    ):
        data, key = puzzle.as_json(), puzzle.answer
        for answer in answers(data, lots):
            result = puzzle.mark(answer)
            whole = puzzle.kind in ("axes", "image") or not answer
            right = unordered(answer) == unordered(key) if whole else answer[0] in key
            assert result.right == right, (data, answer)
            if result.mistake:
                assert slow.is_true(result.mistake, data, answer), (result, data, answer)
                named.add(result.mistake)
    assert named == set(get_args(MistakeName))


def test_the_cases_that_the_page_is_tested_on_are_python_s_marks():
    for case in json.loads(SHARED.read_text()):
        puzzle = msgspec.convert(case["puzzle"], Puzzle)
        for expected in case["marks"]:
            answer = msgspec.convert(expected.pop("answer"), list[Item])
            assert as_json(mark(puzzle, answer)) == expected


def test_a_parallelogram_has_no_axis_and_its_halves_are_only_turned():
    outline = ((3, 2), (5, 2), (3, 4), (1, 4), (3, 2))
    puzzle = solve(Question(kind="axes", card=outlines.card_of(outline), outline=outline))
    assert puzzle.answer == ()
    assert mark(puzzle, [Item(5), Item(8)]).mistake == "turned"


def test_every_shape_is_a_polygon():
    for name, corners in (outlines.SHAPES | outlines.PICTURES).items():
        points = [(int(x), int(y)) for x, y in corners.split()]
        assert outlines.is_polygon((*points, points[0])), name
    assert not outlines.is_polygon(((1, 1), (3, 3), (3, 1), (1, 3), (1, 1)))


@pytest.mark.parametrize("name", outlines.PICTURES)
def test_a_picture_makes_fair_puzzles_and_is_never_turned(name, monkeypatch):
    drawing = outlines.PICTURES[name]
    monkeypatch.setattr(outlines, "SHAPES", {})
    monkeypatch.setattr(outlines, "PICTURES", {name: drawing})
    laid = {axis: outlines.draw(Random(0), axis) for axis in [None, *Line]}
    assert any(laid.values())
    for axis, outline in laid.items():
        if not outline:
            continue
        top = min(y for _, y in outline)
        assert [y - top for _, y in outline[:-1]] == [int(at[1]) for at in drawing.split()]
        puzzle = solve(Question(kind="axes", card=outlines.card_of(outline), outline=outline))
        assert Item(axis) in puzzle.answer if axis else not puzzle.answer
        assert not axis or outlines.half(outline, (axis, axis.facings[0]))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", ["axes", "image"])
def test_outlines_alone_can_be_asked_for_and_some_are_pictures(kind, level):
    made = make([kind], level, 60, 1, outlines=True)
    assert len(set(made)) == 60
    assert {puzzle.level for puzzle in made} == {max(level, 2)}
    for puzzle in as_json(made):
        assert puzzle["outline"]
        assert unordered(puzzle["answer"]) == unordered(slow.key(puzzle)), puzzle

    def at_origin(places):
        left, top = map(min, zip(*places, strict=True))
        return {(x - left, y - top) for x, y in places}

    pictures = [
        at_origin([(int(x), int(y)) for x, y in drawing.split()])
        for drawing in outlines.PICTURES.values()
    ]
    wholes = [[*p.outline, *((b.x, b.y) for b in p.answer if b.colour)] for p in made]
    assert any(at_origin(whole) in pictures for whole in wholes)


def test_outlines_that_run_out_are_refused_with_how_many_there_are():
    with pytest.raises(ValueError, match="too few different outlines") as refused:
        make(["image"], 5, 60, 1, straight=True, outlines=True)
    assert make(["image"], 5, refused.value.params["most"], 1, straight=True, outlines=True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_question_alone_gives_its_puzzle_back_and_straight_lines_can_be_asked_for(level):
    made = make(KINDS, level, 30, 7, straight=True)
    assert [solve(puzzle.question) for puzzle in made] == made
    assert [puzzle.kind for puzzle in made] == [*KINDS] * 5
    assert {puzzle.level for puzzle in made} == {level}
    assert set().union(*map(lines_of, as_json(made))) <= STRAIGHT


@pytest.mark.parametrize("kind", ["image", "best"])
def test_a_run_has_several_mirrors(kind):
    for seed in range(20):
        made = as_json(make([kind], 1, 6, seed))
        mirrors = [each if kind == "image" else each["answer"][0] for each in made]
        assert len({(each["line"], each["facing"]) for each in mirrors}) >= 3, seed
        assert sum(lines_of(each) == {5} for each in made) <= 4, seed
        assert sum(lines_of(each) == {11} for each in made) <= 4, seed


def test_the_last_three_lines_tell_little_about_the_next():
    lines = [puzzle.line for puzzle in make(["image"], 1, 1000, 0)]
    followers = defaultdict(Counter)
    for n in range(3, len(lines)):
        followers[tuple(lines[n - 3 : n])][lines[n]] += 1
    assert [len(each) for each in followers.values()] == [2] * 8
    assert sum(max(each.values()) for each in followers.values()) < 0.65 * len(lines)


def test_a_deck_gives_what_puzzles_it_can_in_its_own_order():
    cards = [card.code for card in CLASSIC]
    assert [puzzle.card for puzzle in from_deck(["best"], cards, 5, 0)] == cards[:5]
    for puzzle in as_json(from_deck(KINDS, cards, 30, 0)):
        assert unordered(puzzle["answer"]) == unordered(slow.key(puzzle))
    with pytest.raises(PuzzleError, match="no card of this deck"):
        from_deck(KINDS, ["...../...../...../...../....."], 5, 0)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "best", "card": "R"}, "5 rows"),
        ({"kind": "best", "points": 3}, "best has no points"),
        ({"kind": "target"}, "target needs points"),
        ({"kind": "target", "points": 99}, "no mirror scores 99"),
        ({"kind": "picture", "picture": [{"x": 1}]}, "a picture is"),
        ({"kind": "image", "line": 5, "facing": "N"}, "one of its two facings"),
        ({"kind": "image", "line": 5, "facing": "W"}, "behind the mirror"),
        ({"kind": "axes", "card": "RR.../...../...../...../....."}, "not one of the twelve"),
        ({"kind": "axes", "outline": []}, "joins all the balls"),
        ({"kind": "mend"}, "no single ball"),
    ],
)
def test_an_unfair_question_is_refused_with_its_cause(fields, cause):
    with pytest.raises(PuzzleError, match=cause):
        solve(msgspec.convert({"card": CLASSIC[0].code, **fields}, Question))
