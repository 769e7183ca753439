"""What each puzzle of a run should be like, so that the run is varied."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from random import Random
from typing import TypeVar

from miroir.puzzles.kinds import Plan
from miroir.puzzles.levels import LINE_LEVEL, OUTLINE_LEVEL, STRAIGHT, ball_counts
from miroir.puzzles.puzzle import OUTLINE_KINDS, Kind
from miroir.rules.lines import Line

T = TypeVar("T")

_OUTLINES = (True, True, False, False)
_OFF_CENTRE_LEVEL = 4
_NEAR_MISSES = (True, False, False, False)
# Some plans cannot be met, such as a large outline far off centre.
_PLANS_A_PUZZLE = 5


def plans(
    kind: Kind, level: int, straight: bool, only_outlines: bool, lots: Random
) -> Iterator[Iterator[Plan]]:
    """For each puzzle, plans to try in turn. They share their line."""
    has_outlines = kind in OUTLINE_KINDS and level >= OUTLINE_LEVEL
    mixed = has_outlines and not only_outlines
    outlines = _dealt(_OUTLINES, lots) if mixed else repeat(only_outlines)
    near_misses = _dealt(_NEAR_MISSES, lots) if kind in ("axes", "picture") else repeat(False)
    allowed = _lines(level, straight)
    lines = _dealt(allowed, lots)
    facings = {line: _dealt(line.facings, lots) for line in allowed}

    def for_one(near_miss: bool) -> Iterator[Plan]:
        # A near miss has no line for an answer, so it takes no line's turn.
        line = lots.choice(allowed) if near_miss else next(lines)
        facing = lots.choice(line.facings) if near_miss else next(facings[line])
        for tried in range(_PLANS_A_PUZZLE):
            # Off centre, one side may have too little room.
            if tried and LINE_LEVEL[line] >= _OFF_CENTRE_LEVEL:
                facing = lots.choice(line.facings)
            balls = lots.choice(ball_counts(kind, level))
            yield Plan(level, line, facing, balls, next(outlines), near_miss)

    return map(for_one, near_misses)


def _lines(level: int, straight: bool) -> list[Line]:
    lines = [line for line in LINE_LEVEL if LINE_LEVEL[line] <= level]
    lines = [line for line in lines if line in STRAIGHT or not straight]
    if len(lines) == 2:
        # With one of each in the bag, they would mostly take turns.
        return lines * 2
    # The level's new lines come most often, but not always, or they could be guessed.
    return [line for line in lines for _ in range(3 if LINE_LEVEL[line] == level else 1)]


def _dealt(items: Sequence[T], lots: Random) -> Iterator[T]:
    """From a shuffled bag. It is topped up when half empty, or its last items could be guessed."""
    bag: list[T] = []
    while True:
        if len(bag) <= len(items) // 2:
            bag += items
        yield bag.pop(lots.randrange(len(bag)))
