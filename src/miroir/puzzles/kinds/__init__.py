"""A module for each kind of puzzle. Each has the four functions of `Rules`."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, Protocol

from miroir.puzzles.puzzle import Item, Mistake, Question
from miroir.rules.lines import Facing, Line


class Plan(NamedTuple):
    """What the next puzzle should be like."""

    level: int
    line: Line
    facing: Facing
    balls: int
    outline: bool
    # The answer is to be "none", though the figure comes close.
    near_miss: bool


class Key(NamedTuple):
    answer: tuple[Item, ...]
    # The lines that a solver must find or use. For `mend`, one for each ball of the answer.
    lines: Sequence[Line]


class Rules(Protocol):
    def draw(self, plan: Plan, lots: Random) -> Question | None:
        """One try at the plan. The caller checks it, and tries again."""

    def on_card(self, card: str) -> Iterator[Question]:
        """Everything that might be asked of this card. `key` may still refuse it."""

    def key(self, question: Question) -> Key:
        """Raises `PuzzleError` if the question is not fair."""

    def mistakes(self, question: Question, key: Key) -> Iterator[Mistake]:
        """The most telling first. Right answers among them do no harm."""
