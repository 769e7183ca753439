"""What can be asked for on paper."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from miroir.decks.classic import CLASSIC
from miroir.decks.deal import DeckName
from miroir.decks.generator import DECK_SIZE, MAX_CARDS, generate
from miroir.locales import DEFAULT, languages
from miroir.puzzles import puzzle
from miroir.puzzles.making import check_outlines
from miroir.puzzles.order import Questions
from miroir.rules.card import Card, CardError

Paper = Literal["a4", "letter"]
SheetKind = Literal[puzzle.Kind, "count"]
SHEET_KINDS: tuple[SheetKind, ...] = get_args(SheetKind)
# The game's cards are not symmetrical, nor nearly so.
_NEED_SYMMETRY = ("axes", "mend")
MAX_VERSIONS = 40
# In all versions together, which bounds the time that a PDF takes.
MAX_EXERCISES = 1200
MAX_TITLE = 255
MAX_SEED = 2**63 - 1


class PaperError(ValueError):
    """This cannot be printed. The message names the cause; programs rely on `params`."""

    def __init__(self, message: str, **params: int | str) -> None:
        super().__init__(message)
        self.params = params


class _Titled(Struct, frozen=True, kw_only=True):
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""


class Order(_Titled, frozen=True, forbid_unknown_fields=True):
    """With no seed, one is drawn and printed. `title` is a home-made deck's name."""

    deck: DeckName | tuple[str, ...] = "classic"
    lang: str = DEFAULT
    paper: Paper = "a4"
    seed: Annotated[int, Meta(ge=-MAX_SEED, le=MAX_SEED)] | None = None

    def __post_init__(self) -> None:
        if self.lang not in languages():
            raise PaperError(f"lang is one of {', '.join(languages())}")
        if isinstance(self.deck, str):
            if self.title:
                raise PaperError("only a deck of card codes takes a title")
            return
        if not 1 <= len(self.deck) <= MAX_CARDS:
            raise PaperError(f"a deck has 1 to {MAX_CARDS} cards, not {len(self.deck)}")
        for number, code in enumerate(self.deck, 1):
            try:
                Card(code)
            except CardError as error:
                raise PaperError(f"deck: card {number}: {error}") from None

    @property
    def deck_name(self) -> str:
        return self.deck if isinstance(self.deck, str) else "custom"

    def cards(self, seed: int) -> tuple[Card, ...]:
        """In the order of `miroir deck`, or of the deck's file."""
        if not isinstance(self.deck, str):
            return tuple(map(Card, self.deck))
        return CLASSIC if self.deck == "classic" else generate(self.deck, DECK_SIZE, seed)


class KitOrder(Order, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/print/kit`."""

    cards_only: bool = False


class WorksheetOrder(Order, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/print/worksheet`. `questions` replace any choice of puzzles."""

    versions: Annotated[int, Meta(ge=1, le=MAX_VERSIONS)] = 1
    kind: SheetKind = "image"
    # A mix, in place of `kind`.
    kinds: Annotated[tuple[SheetKind, ...], Meta(min_length=1)] | None = None
    difficulty: puzzle.Level | None = None
    straight: bool = False
    outlines: bool = False
    questions: Questions | None = None
    # In place of the name of the kind.
    heading: Annotated[str, Meta(max_length=MAX_TITLE)] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.deck == "junior":
            raise PaperError(
                "the deck junior is for games: for a gentle worksheet, "
                "leave out deck and give difficulty 1"
            )
        if not self.questions:
            self._check_source()
        elif self.versions > (most := MAX_EXERCISES // len(self.questions)):
            raise PaperError(f"{len(self.questions)} questions can have {most} versions at most")

    def _check_source(self) -> None:
        if self.outlines:
            try:
                check_outlines(self.all_kinds)
            except puzzle.PuzzleError as error:
                raise PaperError(str(error), **error.params) from None
            if self.deck != "classic":
                raise PaperError("the cards of a deck have no outlines: leave out one of the two")
        if self.difficulty and self.deck != "classic":
            raise PaperError(
                "difficulty makes new puzzles, and deck takes them from its cards: leave out one"
            )
        for kind in self.all_kinds:
            if kind in _NEED_SYMMETRY and self.deck_name not in ("classic", "custom"):
                raise PaperError(
                    f"the deck {self.deck} has no symmetrical cards for the kind {kind}: "
                    "leave out deck, and say how hard with difficulty"
                )

    @property
    def all_kinds(self) -> tuple[SheetKind, ...]:
        if self.questions:
            return tuple(dict.fromkeys(question.kind for question in self.questions))
        return tuple(dict.fromkeys(self.kinds or [self.kind]))

    def uses_deck(self, kind: SheetKind) -> bool:
        if self.questions or self.difficulty or self.outlines:
            return False
        return not (self.deck == "classic" and kind in _NEED_SYMMETRY)
