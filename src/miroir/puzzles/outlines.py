"""Figures as a schoolbook draws them: outlines on squared paper, with a ball at each corner."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from random import Random

from miroir.puzzles.figures import (
    INNER,
    Figure,
    Place,
    View,
    axes_of,
    code_of,
    depth,
    image_of,
    is_inner,
)
from miroir.rules.card import Colour
from miroir.rules.geometry import reflect
from miroir.rules.lines import Line

Outline = tuple[Place, ...]

# Each corner is two digits, x and y.
SHAPES = {
    "square": "00 20 22 02",
    "large square": "00 40 44 04",
    "tilted square": "20 42 24 02",
    "rectangle": "00 40 42 02",
    "tilted rectangle": "10 43 34 01",
    "rhombus": "20 41 22 01",
    "tilted rhombus": "00 31 44 13",
    "kite": "10 21 14 01",
    "wide kite": "20 41 24 01",
    "tilted kite": "00 20 33 02",
    "dart": "20 44 22 04",
    "tilted dart": "00 31 11 13",
    "narrow triangle": "10 23 03",
    "wide triangle": "20 43 03",
    "half a square": "00 33 03",
    "half a large square": "00 44 04",
    "half a rectangle": "00 42 02",
    "scalene triangle": "10 43 03",
    "trapezium": "10 30 42 02",
    "tilted trapezium": "00 20 42 44",
    "right trapezium": "00 20 42 02",
    "parallelogram": "10 40 32 02",
    "leaning parallelogram": "20 40 22 02",
    "large parallelogram": "10 40 34 04",
    "house": "20 42 44 04 02",
    "tower": "10 21 24 04 01",
    "flag": "00 40 31 42 02",
    "hexagon": "10 30 41 32 12 01",
    "tilted hexagon": "00 20 31 33 13 02",
    "chevron": "00 21 40 42 23 02",
    "hourglass": "00 40 32 44 04 12",
    "L": "00 10 12 32 33 03",
    "large L": "00 20 22 42 44 04",
    "uneven L": "00 10 13 33 34 04",
    "arrow": "20 42 32 34 14 12 02",
    "tilted arrow": "00 30 21 43 34 12 03",
    "crown": "00 11 20 31 40 43 03",
    "heart": "10 21 30 41 42 24 02 01",
    "octagon": "10 30 41 43 34 14 03 01",
    "stairs": "00 10 11 21 22 32 33 03",
    "windmill": "10 21 41 32 34 23 03 12",
    "T": "00 40 41 31 34 14 11 01",
    "U": "00 10 12 32 30 40 43 03",
    "Z": "00 30 32 42 43 13 11 01",
    "long stairs": "00 10 11 21 22 32 33 43 44 04",
    "cross": "10 30 31 41 43 33 34 14 13 03 01 11",
    "H": "00 10 11 31 30 40 44 34 33 13 14 04",
}
# Things that a child would name. They are never turned, since a boat on its side is no boat.
PICTURES = {
    "paper boat": "20 32 42 34 14 02 12",
    "sailing boat": "10 42 22 23 43 34 14 03 13",
    "rocket": "20 31 32 44 23 04 12 11",
    "small rocket": "10 21 24 13 04 01",
    "plane": "40 32 34 23 14 13 03 12 01 21",
    "paper plane": "30 22 23 01 11",
    "butterfly": "00 21 40 41 32 43 34 23 14 03 12 01",
    "cat": "00 11 31 40 43 34 14 03",
    "fox": "00 11 31 40 42 24 02",
    "rabbit": "00 10 22 30 40 32 43 34 14 03 12",
    "fish": "02 10 20 31 40 44 33 24 14",
    "diving fish": "00 20 31 32 42 24 23 13 02",
    "duck": "01 10 21 22 32 41 43 34 14 03 12 11",
    "dog": "01 10 20 22 32 41 44 34 33 23 24 14 12 02",
    "fir tree": "20 42 32 44 04 12 02",
    "mushroom": "10 30 41 42 32 34 14 12 02 01",
    "tulip": "00 11 20 31 40 42 34 14 02",
    "mountains": "03 11 22 30 43",
    "star": "20 31 41 32 44 23 04 12 01 11",
    "sparkle": "00 21 40 32 44 23 04 12",
    "moon": "10 30 21 23 34 14 03 01",
    "lightning": "20 40 31 41 14 22 12",
    "tall crown": "01 12 20 32 41 34 14",
    "diamond": "10 30 41 24 01",
    "castle": "00 10 12 21 32 30 40 44 04",
    "ghost": "10 30 41 44 33 24 13 04 01",
    "tent": "20 44 34 22 14 04",
    "factory": "00 10 12 21 22 31 32 41 44 04",
    "T-shirt": "10 21 30 41 42 32 34 14 12 02 01",
    "trousers": "10 30 44 34 22 14 04",
    "dress": "10 21 30 32 44 04 12",
    "top hat": "10 30 32 42 43 03 02 12",
    "bow tie": "00 21 40 44 23 04",
    "boot": "00 20 22 43 44 04",
    "chair": "00 10 12 32 34 24 23 13 14 04",
    "lamp": "10 30 42 32 33 44 04 13 12 02",
    "pencil": "00 30 41 32 02",
    "tooth": "10 21 30 41 34 22 14 01",
    "tilted heart": "03 01 10 20 21 31 32 23",
}


def corners(outline: Sequence[Place]) -> Figure:
    return dict.fromkeys(outline, Colour.BLUE)


def card_of(outline: Sequence[Place]) -> str:
    return code_of(corners(outline))


def _poses(shape: str) -> Iterator[list[Place]]:
    points = [(int(x), int(y)) for x, y in map(tuple, (SHAPES | PICTURES)[shape].split())]
    if shape in PICTURES:
        yield from (points, [(-x, y) for x, y in points])
        return
    for turn in range(8):
        points = [(y, x) for x, y in points] if turn == 4 else [(-y, x) for x, y in points]
        yield points


@cache
def _placings(shape: str) -> tuple[tuple[Outline, list[Line]], ...]:
    """Every way to lay the shape on a card, with its axes there."""
    found: dict[frozenset[Place], Outline] = {}
    for points in _poses(shape):
        (x0, y0) = points[0]
        for x1, y1 in INNER:
            laid = tuple((x - x0 + x1, y - y0 + y1) for x, y in points)
            if all(map(is_inner, laid)):
                found.setdefault(frozenset(laid), (*laid, laid[0]))
    return tuple((outline, axes_of(corners(outline))) for outline in found.values())


def draw(lots: Random, axis: Line | None) -> Outline | None:
    """A closed outline with this axis, or with none, if the shape that is drawn can have it."""
    placings = _placings(lots.choice([*SHAPES, *PICTURES]))
    fitting = [outline for outline, axes in placings if (axis in axes if axis else not axes)]
    return lots.choice(fitting) if fitting else None


def nudged(lots: Random, outline: Outline) -> Outline | None:
    """With one corner moved by one square."""
    x, y = corner = lots.choice(outline)
    to = lots.choice([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
    changed = tuple(to if place == corner else place for place in outline)
    return changed if is_inner(to) and to not in outline and is_polygon(changed) else None


def half(outline: Outline, view: View) -> Outline | None:
    """The part in front of an axis, unless it meets the axis between two places."""
    path: list[Place] = []
    for a, b in pairwise(outline):
        path.append(a)
        if depth(view, a) * depth(view, b) < 0:
            if (a[0] + b[0]) % 2 or (a[1] + b[1]) % 2:
                return None
            path.append(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2))
    start = next(n for n, place in enumerate(path) if depth(view, place) < 0)
    return tuple(place for place in path[start:] + path[:start] if depth(view, place) >= 0)


def folds_on(outline: Outline, line: Line) -> bool:
    sides = {frozenset(side) for side in pairwise(outline)}
    return sides == {frozenset(image_of(line, end) for end in side) for side in sides}


def halved_by(outline: Outline) -> list[Line]:
    """The lines through the point round which half a turn leaves the outline as it was."""
    x2, y2 = (min(each) + max(each) for each in zip(*outline, strict=True))
    sides = {frozenset(side) for side in pairwise(outline)}
    if sides != {frozenset((x2 - x, y2 - y) for x, y in side) for side in sides}:
        return []
    return [line for line in Line if reflect(line, (x2 / 2, y2 / 2)) == (x2 / 2, y2 / 2)]


def is_polygon(outline: Outline) -> bool:
    """It is closed, turns at every corner, and never touches itself."""
    sides = [*pairwise(outline)]
    if len(sides) < 3 or outline[0] != outline[-1] or len(set(outline)) != len(sides):
        return False
    turns = all(_turn(a, b, c) for (a, b), (_, c) in pairwise([*sides, sides[0]]))
    apart = (pair for pair in combinations(sides, 2) if not {*pair[0]} & {*pair[1]})
    return turns and not any(_meet(*one, *other) for one, other in apart)


def _turn(a: Place, b: Place, c: Place) -> int:
    """Positive one way round, negative the other, and 0 if they are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _meet(a: Place, b: Place, c: Place, d: Place) -> bool:
    if _turn(a, b, c) == _turn(a, b, d) == 0:
        return max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d))
    return _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0
