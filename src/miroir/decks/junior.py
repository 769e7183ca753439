"""Junior cards: a few green and yellow balls, played on the upright and level lines only."""

from random import Random

from miroir.rules.card import EMPTY, SIDE, Card
from miroir.rules.lines import Line
from miroir.rules.scoring import counts
from miroir.rules.variant import JUNIOR

_MIN_PAYING_LINES = 4
_PLACES = SIDE * SIDE


def junior_card(best: Line, balls: int, lots: Random) -> Card:
    """A card with both colours, enough paying lines, and `best` ahead of the other five."""
    while True:
        code = _scatter(balls, lots)
        worth = _worth_by_line(code)
        paying = sum(points > 0 for points in worth.values())
        if worth.pop(best) > max(worth.values()) and paying >= _MIN_PAYING_LINES:
            return Card(code)


def _scatter(balls: int, lots: Random) -> str:
    colours = [*JUNIOR.colours, *lots.choices(JUNIOR.colours, k=balls - len(JUNIOR.colours))]
    places = [EMPTY] * _PLACES
    for place, colour in zip(lots.sample(range(_PLACES), balls), colours, strict=True):
        places[place] = colour
    return "/".join("".join(places[start : start + SIDE]) for start in range(0, _PLACES, SIDE))


def _worth_by_line(code: str) -> dict[Line, int]:
    """Not from `rank`, which is too slow for the many cards that are thrown away."""
    _, _, green, yellow = counts(code)
    views = [plus - minus for plus, minus in zip(green, yellow, strict=True)]
    return {line: max(views[2 * line - 2 : 2 * line]) for line in JUNIOR.lines}
