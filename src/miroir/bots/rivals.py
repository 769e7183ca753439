"""The ladder's eight rivals, weakest first. Each has one habit that a player can learn and use.

The numbers are tuned so that each beats the one before in about 70% of games: after a change, run
`python -m benchmarks.rivals`.
"""

from collections.abc import Mapping
from random import Random

from miroir.bots.bot import Bot, Level, Move, Rival, Sight
from miroir.bots.thinker import Thinker
from miroir.rules.lines import Facing
from miroir.rules.scoring import Score, points, rank

_DIAGONALS = frozenset({1, 2, 3, 7, 8, 9})
_THROUGH_THE_MIDDLE = frozenset({2, 5, 8, 11})
_UPWARDS = frozenset({Facing.NW, Facing.N, Facing.NE})
_COUNT_TO_TEN_MS = 10_000
_SECOND_REACH_MS = 1000


def _yellow_is_good(red: int, blue: int, green: int, yellow: int) -> int:
    return 2 * points(red, blue, green, 0) + yellow


def _green_first(red: int, blue: int, green: int, yellow: int) -> int:
    return points(red, blue, green, yellow) + 3 * green


def _is_diagonal(view: Score) -> bool:
    return view.line in _DIAGONALS


def _crosses_the_middle(view: Score) -> bool:
    return view.line in _THROUGH_THE_MIDDLE


def _has_more_blue(view: Score) -> bool:
    return view.blue > view.red


def _faces_up(view: Score) -> bool:
    return view.facing in _UPWARDS


def _counts_to_ten(sight: Sight, lots: Random) -> Move:
    best = next(view for view in rank(sight.card) if view.line not in sight.taken)
    return Move(best.line, best.facing, max(_COUNT_TO_TEN_MS - sight.elapsed_ms, _SECOND_REACH_MS))


RIVALS: Mapping[Rival, Bot] = {
    "bruno": Thinker(
        line_ms=2400,
        ball_ms=100,
        reach_ms=1800,
        min_lines=4,
        max_lines=4,
        miscount=0.002,
        one_sided=0.05,
        worth=_yellow_is_good,
    ),
    "pico": Thinker(
        line_ms=900,
        ball_ms=20,
        reach_ms=700,
        min_lines=2,
        max_lines=2,
        miscount=0.068,
        one_sided=0.24,
    ),
    "roxy": Thinker(
        line_ms=850,
        ball_ms=40,
        reach_ms=1200,
        min_lines=9,
        max_lines=9,
        miscount=0.008,
        one_sided=0,
        overlooks=_has_more_blue,
    ),
    "kiwi": Thinker(
        line_ms=1450,
        ball_ms=15,
        reach_ms=1500,
        min_lines=6,
        max_lines=6,
        miscount=0.013,
        one_sided=0.12,
        worth=_green_first,
    ),
    "tango": Thinker(
        line_ms=1200,
        ball_ms=70,
        reach_ms=1500,
        min_lines=5,
        max_lines=5,
        miscount=0.03,
        one_sided=0.06,
        overlooks=_is_diagonal,
    ),
    "zaza": Thinker(
        line_ms=1150,
        ball_ms=37,
        reach_ms=1300,
        min_lines=6,
        max_lines=6,
        miscount=0.018,
        one_sided=0.1,
        overlooks=_crosses_the_middle,
    ),
    "luna": Thinker(
        line_ms=735,
        ball_ms=0,
        reach_ms=1000,
        min_lines=11,
        max_lines=11,
        miscount=0.008,
        one_sided=0.04,
        overlooks=_faces_up,
    ),
    "otto": _counts_to_ten,
}

LADDER_DECKS: Mapping[Rival, str] = dict(zip(RIVALS, ["easy"] * 4 + ["standard"] * 4, strict=True))
"""The deck that each rival is played with on the ladder."""

NEAREST_LEVELS: Mapping[Rival, Level] = {
    "bruno": "easy",
    "pico": "easy",
    "roxy": "easy",
    "kiwi": "medium",
    "tango": "medium",
    "zaza": "medium",
    "luna": "medium",
    "otto": "hard",
}
"""What a rival's seat gives as its `bot`, for programs that know only the four levels."""
