"""What a deck puts in play: the whole game, or the part of it that Junior cards use."""

from typing import NamedTuple

from miroir.rules.card import Colour
from miroir.rules.lines import LINES, Line


class Variant(NamedTuple):
    lines: tuple[Line, ...]
    colours: tuple[Colour, ...]


WHOLE_GAME = Variant(LINES, tuple(Colour))
JUNIOR = Variant(tuple(map(Line, (4, 5, 6, 10, 11, 12))), (Colour.GREEN, Colour.YELLOW))
"""The upright and level lines, and the colours that do not cancel."""


def variant_of(deck_name: str) -> Variant:
    return JUNIOR if deck_name == "junior" else WHOLE_GAME
