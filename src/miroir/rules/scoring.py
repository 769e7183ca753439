"""What a mirror shows, and what that is worth."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from miroir.rules.card import EMPTY, SIDE, Card, Colour
from miroir.rules.geometry import depth
from miroir.rules.lines import LINES, VIEWS, Facing, Line


@dataclass(frozen=True, slots=True)
class Score:
    """The balls seen with the mirror on one line, facing one way, image included."""

    line: Line
    facing: Facing
    red: int
    blue: int
    green: int
    yellow: int

    @property
    def points(self) -> int:
        """The difference between red and blue, plus green, minus yellow."""
        return points(*self.counts)

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return self.red, self.blue, self.green, self.yellow


def points(red: int, blue: int, green: int, yellow: int) -> int:
    return abs(red - blue) + green - yellow


def _times_seen(x: int, y: int) -> int:
    """How often each of the 24 views shows a ball at this place, one byte a view."""
    depths = (depth(line, facing, x, y) for line, facing in VIEWS)
    # A ball on the line is seen once, and one in front also has an image.
    return int.from_bytes(bytes((d >= 0) + (d > 0) for d in depths))


# Indexed like a card code, whose rows end in "/". No count passes 50, so adding two entries
# adds all 24 views at once and never carries.
_SEEN = tuple(_times_seen(x, y) for y in range(1, SIDE + 1) for x in range(1, SIDE + 2))
_COLOURS = tuple(colour.value for colour in Colour)
_VIEW_INDEX = {view: index for index, view in enumerate(VIEWS)}


@lru_cache(maxsize=8)  # a round scores one card for each player
def counts(code: str) -> tuple[bytes, ...]:
    """The red, blue, green and yellow counts of a well-formed code, each in `VIEWS` order."""
    sums = {"R": 0, "B": 0, "G": 0, "Y": 0, EMPTY: 0, "/": 0}
    for letter, seen in zip(code, _SEEN, strict=False):
        sums[letter] += seen
    return tuple([sums[colour].to_bytes(len(VIEWS)) for colour in _COLOURS])


def score(card: Card, line: Line | int, facing: Facing | str) -> Score:
    """Score one view. Raises `ValueError` if the mirror cannot face that way on that line."""
    line, facing = Line(line), Facing(facing)
    index = _VIEW_INDEX.get((line, facing))
    if index is None:
        raise ValueError(f"line {line} faces {' or '.join(line.facings)}, not {facing}")
    red, blue, green, yellow = counts(card.code)
    return Score(line, facing, red[index], blue[index], green[index], yellow[index])


def scores(card: Card, lines: Collection[Line] = LINES) -> tuple[Score, ...]:
    """Both results of each line, by line."""
    columns = zip(VIEWS, *counts(card.code), strict=True)
    return tuple(Score(*view, *seen) for view, *seen in columns if view[0] in lines)


def by_line(card: Card, lines: Collection[Line] = LINES) -> list[tuple[Score, Score]]:
    """Each line's two results."""
    results = scores(card, lines)
    return list(zip(results[::2], results[1::2], strict=True))


def rank(card: Card, lines: Collection[Line] = LINES) -> tuple[Score, ...]:
    """The lines, each with its better facing, best first. Ties keep the lines' order."""
    better = (max(pair, key=lambda result: result.points) for pair in by_line(card, lines))
    return tuple(sorted(better, key=lambda result: -result.points))


def best_views(card: Card, lines: Collection[Line] = LINES) -> tuple[Score, ...]:
    """Every result with the top score."""
    results = scores(card, lines)
    most = max(result.points for result in results)
    return tuple(result for result in results if result.points == most)
