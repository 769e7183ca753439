"""What can be asked for in one request."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from miroir.puzzles.making import from_deck, make
from miroir.puzzles.puzzle import Kind, Level, Puzzle, PuzzleError, Question
from miroir.puzzles.solving import solve
from miroir.rules.card import Card, CardError

MOST_AT_ONCE = 60
Count = Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)]
Questions = Annotated[tuple[Question, ...], Meta(min_length=1, max_length=MOST_AT_ONCE)]


class PuzzleOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/puzzles`. It uses `questions`, or `cards`, or else `level`."""

    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=6)] = ("best",)
    level: Level = 1
    count: Count = 10
    seed: int | None = None
    straight: bool = False
    outlines: bool = False
    cards: Annotated[tuple[str, ...], Meta(min_length=1, max_length=500)] | None = None
    questions: Questions | None = None

    def puzzles(self) -> list[Puzzle]:
        """Raises `PuzzleError`."""
        if self.questions:
            return [_solved(number, each) for number, each in enumerate(self.questions, 1)]
        seed = secrets.randbits(63) if self.seed is None else self.seed
        if not self.cards:
            return make(
                self.kinds,
                self.level,
                self.count,
                seed,
                straight=self.straight,
                outlines=self.outlines,
            )
        if self.outlines:
            raise PuzzleError("the cards of a deck have no outlines: leave out one of the two")
        for number, code in enumerate(self.cards, 1):
            try:
                Card(code)
            except CardError as error:
                raise PuzzleError(f"card {number}: {error}") from None
        return from_deck(self.kinds, self.cards, self.count, seed, straight=self.straight)


def _solved(number: int, question: Question) -> Puzzle:
    try:
        return solve(question)
    except PuzzleError as error:
        raise PuzzleError(f"puzzle {number}: {error}", cause="unfair_question") from None
