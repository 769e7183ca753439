"""The twelve lines where the mirror can stand, and the two ways it can face on each."""

from enum import IntEnum, StrEnum


class Facing(StrEnum):
    """The part of the card that is in front of the mirror. North is the top."""

    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"


class Line(IntEnum):
    """A line, by the number printed at both of its ends: `Line(9)`."""

    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    ELEVEN = 11
    TWELVE = 12

    @property
    def ends(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The two rim cells that carry the line's number."""
        return _ENDS[self - 1]

    @property
    def facings(self) -> tuple[Facing, Facing]:
        """The two ways that a mirror on this line can face."""
        return _FACINGS[(self - 1) // 3]


_ENDS = (
    ((0, 1), (5, 6)),
    ((0, 0), (6, 6)),
    ((1, 0), (6, 5)),
    ((2, 0), (2, 6)),
    ((3, 0), (3, 6)),
    ((4, 0), (4, 6)),
    ((5, 0), (0, 5)),
    ((6, 0), (0, 6)),
    ((6, 1), (1, 6)),
    ((6, 2), (0, 2)),
    ((6, 3), (0, 3)),
    ((6, 4), (0, 4)),
)
_FACINGS = (
    (Facing.NE, Facing.SW),
    (Facing.W, Facing.E),
    (Facing.NW, Facing.SE),
    (Facing.N, Facing.S),
)

LINES = tuple(Line)

VIEWS = tuple((line, facing) for line in Line for facing in line.facings)
"""All 24 ways to stand the mirror. A line's two facings are neighbours."""
