"""The sizes, colours and marks that screen and paper share, read from `look.json`.

Sizes are in the drawing's own units, `LOOK.cell` to a place. Points are on the 7 by 7 grid.
"""

import math
from collections.abc import Mapping
from importlib.resources import files

import msgspec
from msgspec import Struct

from miroir.rules.card import Colour
from miroir.rules.geometry import Point, depth
from miroir.rules.lines import Facing, Line
from miroir.rules.scoring import Score
from miroir.rules.variant import WHOLE_GAME, Variant


class BallLook(Struct, frozen=True):
    """The mark is a `polygon` (x, y, x, y...), `dots` (x, y, radius) or `rings` (radius, width)."""

    fill: str
    edge: str
    mark: str
    polygon: tuple[float, ...]
    dots: tuple[tuple[float, float, float], ...]
    rings: tuple[tuple[float, float], ...]


class PawnLook(Struct, frozen=True):
    name: str
    fill: str
    ink: str


class Look(Struct, frozen=True, rename="camel"):
    """`corner` and `ball` are radii, and `tile` is the side of a number's square."""

    cell: int
    corner: int
    ball: int
    ball_edge: int
    tile: int
    tile_corner: int
    paper: str
    image: str
    tile_fill: str
    line_ink: str
    ink: str
    balls: Mapping[Colour, BallLook]
    pawns: tuple[PawnLook, ...]


LOOK = msgspec.json.decode(files(__name__).joinpath("look.json").read_bytes(), type=Look)


def working(seen: Score, variant: Variant = WHOLE_GAME) -> str:
    """The sum that gives a view's points."""
    more, fewer = sorted((seen.red, seen.blue), reverse=True)
    pairs = f"({more} − {fewer}) + " if Colour.RED in variant.colours else ""
    return f"{pairs}{seen.green} − {seen.yellow} = {seen.points}".replace("-", "−")


def outline() -> list[Point]:
    """The card's edge, with each round corner as a few points so that a line can cut it."""
    radius = LOOK.corner / LOOK.cell
    near, far = radius - 0.5, 6.5 - radius
    return [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for corner, (x, y) in enumerate([(far, far), (near, far), (near, near), (far, near)])
        for angle in ((corner + step / 8) * math.pi / 2 for step in range(9))
    ]


def part(line: Line, facing: Facing, shape: list[Point] | None = None) -> list[Point]:
    """The part of a convex shape, by default the card, that is in front of the mirror."""
    shape = shape or outline()
    kept = []
    for start, end in zip(shape, [*shape[1:], shape[0]], strict=True):
        a, b = depth(line, facing, *start), depth(line, facing, *end)
        if a >= 0:
            kept.append(start)
        if a * b < 0:
            along = a / (a - b)
            kept.append(
                (start[0] + along * (end[0] - start[0]), start[1] + along * (end[1] - start[1]))
            )
    return kept
