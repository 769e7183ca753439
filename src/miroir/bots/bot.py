"""What a bot is."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal

from miroir.rules.card import Card
from miroir.rules.lines import Facing, Line

Level = Literal["easy", "medium", "hard", "perfect"]
Rival = Literal["bruno", "pico", "roxy", "kiwi", "tango", "zaza", "luna", "otto"]


@dataclass(frozen=True, slots=True)
class Sight:
    """All that a player sees: the card, the lines that are closed, and the time so far.

    A line is `taken` if it holds a pawn, or is not in play.
    """

    card: Card
    taken: frozenset[Line] = frozenset()
    elapsed_ms: int = 0


@dataclass(frozen=True, slots=True)
class Move:
    """Put the pawn on a free line, `think_ms` after the moment of the sight."""

    line: Line
    facing: Facing
    think_ms: int


Bot = Callable[[Sight, Random], Move]
"""Asked when the card is turned, and again if it reaches for its line and finds it taken.

Within a round every call gets a `Random` in the same state, so a bot with no memory can
make the same miscounts twice.
"""
