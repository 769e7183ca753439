"""The teacher's lessons say what is true of their figures."""

import json
from pathlib import Path

import msgspec
import pytest

from miroir.puzzles.order import PuzzleOrder
from tests.puzzles import slow

FILE = Path(__file__).parents[2] / "web/src/teach/plans/figures.json"
FIGURES = json.loads(FILE.read_text(encoding="utf-8"))


def solved(lesson):
    order = msgspec.convert({"questions": FIGURES[lesson]}, PuzzleOrder)
    return json.loads(msgspec.json.encode(order.puzzles()))


@pytest.mark.parametrize("lesson", FIGURES)
def test_every_figure_is_a_fair_puzzle_with_the_slow_key(lesson):
    for puzzle in solved(lesson):
        assert sorted(map(repr, puzzle["answer"])) == sorted(map(repr, slow.key(puzzle)))


def test_the_axes_are_those_that_the_lessons_name():
    puzzles = [*solved("fold"), solved("diagonal")[3]]
    lines = [sorted(item["line"] for item in puzzle["answer"]) for puzzle in puzzles]
    assert lines == [[5], [11], [5, 11], [2, 5, 8, 11], [], [5, 11], [2]]


def test_the_diagonals_are_counted_as_the_third_lesson_says():
    balls = solved("diagonal")[1]["answer"]
    assert {b["colour"]: (b["x"] + b["y"] - 6) / 2 for b in balls} == {"R": 2, "B": 1, "G": 0.5}
