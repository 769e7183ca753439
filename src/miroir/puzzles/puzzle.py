"""What a puzzle is. It is plain data: docs/programmers/puzzles.md describes its JSON."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from miroir.rules.card import Colour
from miroir.rules.lines import Facing, Line

Kind = Literal["best", "target", "picture", "axes", "image", "mend"]
KINDS: tuple[Kind, ...] = get_args(Kind)
OUTLINE_KINDS: tuple[Kind, ...] = ("axes", "image")
LEVELS = range(1, 6)
GRID = range(7)

Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Coordinate = Annotated[int, Meta(ge=GRID[0], le=GRID[-1])]

MistakeName = Literal[
    "slid",
    "turned",
    "slope_ignored",
    "wrong_distance",
    "wrong_side",
    "wrong_slope",
    "wrong_colour",
    "axis_missed",
    "ball_missed",
    "mirror_missed",
    "image_forgotten",
    "yellow_forgotten",
    "colours_added",
]


class PuzzleError(ValueError):
    """This makes no fair puzzle. The message names the cause; programs rely on `params`."""

    def __init__(self, message: str, **params: int | str) -> None:
        super().__init__(message)
        self.params = params


class Item(Struct, frozen=True, omit_defaults=True):
    """One part of an answer: a line, a line and a facing, or a ball."""

    line: Line | None = None
    facing: Facing | None = None
    x: Coordinate | None = None
    y: Coordinate | None = None
    colour: Colour | None = None


Answer = Annotated[tuple[Item, ...], Meta(max_length=len(GRID) ** 2)]


class Mistake(Struct, frozen=True, omit_defaults=True):
    """A `whole` mistake is exactly `answer`. Any other has all its wrong items among `answer`,
    where a place with no colour stands for any ball there.
    """

    name: MistakeName
    answer: tuple[Item, ...]
    whole: bool = False


class Question(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that a player is shown."""

    kind: Kind
    # Worked out with the key, whatever is given here.
    level: Level | None = None
    card: str
    points: int | None = None
    picture: Answer | None = None
    line: Line | None = None
    facing: Facing | None = None
    # The balls' places, in the order that joins them. A closed outline ends where it began.
    outline: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(max_length=26)] | None = None


class Puzzle(Question, frozen=True, omit_defaults=True, kw_only=True):
    level: Level
    answer: tuple[Item, ...]
    mistakes: tuple[Mistake, ...]
    # For `mend`: the axis that each ball of `answer` gives.
    axes: tuple[Line, ...] | None = None

    @property
    def question(self) -> Question:
        return Question(**{name: getattr(self, name) for name in Question.__struct_fields__})


def views(chosen: Iterable[tuple[Line, Facing]]) -> tuple[Item, ...]:
    return tuple(Item(line, facing) for line, facing in chosen)


def lines(chosen: Iterable[Line]) -> tuple[Item, ...]:
    return tuple(Item(line) for line in chosen)


def balls(chosen: Iterable[tuple[tuple[int, int], Colour | None]]) -> tuple[Item, ...]:
    """In reading order, and each once."""
    ordered = sorted(dict.fromkeys(chosen), key=lambda ball: ball[0][::-1])
    return tuple(Item(x=x, y=y, colour=colour) for (x, y), colour in ordered)
