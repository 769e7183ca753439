"""Cards, their views, and decks."""

import logging
import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from miroir.decks.classic import CLASSIC
from miroir.decks.generator import BALLS, DECK_SIZE, generate
from miroir.library import drawing
from miroir.rules import card as rules
from miroir.rules import scoring
from miroir.rules.lines import Facing, Line
from miroir.rules.typed import read_card
from miroir.rules.variant import JUNIOR, WHOLE_GAME, Variant


@dataclass(frozen=True, slots=True)
class Card:
    """A card, from its code: five rows joined by `/`, of `R`, `B`, `G`, `Y` and `.`.

    A code is read as people type it, and `code` is its standard spelling. Raises `ValueError`,
    naming the cause, if it spells no card. A `junior` card is ranked and drawn on six lines.
    """

    code: str
    junior: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.code, str):
            raise TypeError(f"a card is made from a code like {rules.EXAMPLE}, not {self.code!r}")
        object.__setattr__(self, "code", read_card(self.code).code)

    def __str__(self) -> str:
        return self.code

    @property
    def balls(self) -> dict[tuple[int, int], str]:
        """Each ball's letter by `(x, y)`, both from 1 to 5, from the top left."""
        return {(x, y): colour.value for x, y, colour in rules.Card(self.code).balls}

    def score(self, line: int, facing: str) -> "View":
        """What the mirror shows on that line, facing that way."""
        return self._view(scoring.score(rules.Card(self.code), *checked_view(line, facing)))

    def views(self) -> tuple["View", ...]:
        """All 24 views, by line."""
        return tuple(map(self._view, scoring.scores(rules.Card(self.code))))

    def rank(self) -> tuple["View", ...]:
        """The lines in play, each with its better facing, best first. Ties keep their order."""
        return tuple(map(self._view, scoring.rank(rules.Card(self.code), _variant(self).lines)))

    def svg(self) -> str:
        """A picture of the card."""
        return drawing.picture([[drawing.card(rules.Card(self.code), _variant(self))]])

    _repr_svg_ = svg

    def _view(self, seen: scoring.Score) -> "View":
        return View(self, seen.line.value, seen.facing.value, *seen.counts, seen.points)


@dataclass(frozen=True, slots=True)
class View:
    """A card with the mirror on it. The counts include the image."""

    card: Card
    line: int
    facing: str
    red: int
    blue: int
    green: int
    yellow: int
    points: int

    def svg(self) -> str:
        """A picture of the balls, their image and the sum."""
        view = checked_view(self.line, self.facing)
        shown = drawing.view(rules.Card(self.card.code), *view, _variant(self.card))
        return drawing.picture([[shown]])

    _repr_svg_ = svg


def deck(name: str = "classic", cards: int = DECK_SIZE, *, seed: int | None = None) -> list[Card]:
    """The `classic` deck in its fixed order, or a fresh one of any other name."""
    for level in BALLS:
        if name == level:
            made = generate(level, cards, secrets.randbits(64) if seed is None else seed)
            return [Card(card.code, junior=level == "junior") for card in made]
    if name != "classic":
        raise ValueError(f"the decks are classic, {', '.join(BALLS)}, not {name!r}")
    if not 1 <= cards <= len(CLASSIC):
        raise ValueError(
            f"the classic deck has only {len(CLASSIC)} cards: "
            f"for {cards}, ask for easy, standard or expert"
        )
    return _public(CLASSIC[:cards])


def read_deck(source: str | bytes | os.PathLike[str]) -> list[Card]:
    """The cards of a deck file, given as a `Path`, or as its text or bytes.

    Raises `ValueError`, naming the line and the cause. A sheet that could be read in two ways
    opens, with a warning in the `miroir` log.
    """
    from miroir.decks import files

    if isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            # One byte over the limit is enough to refuse a file, however long it is.
            source = file.read(files.MAX_BYTES + 1)
    try:
        cards, warning = files.read_with_warning(source)
    except files.DeckFileError as error:
        if isinstance(source, str) and "\n" not in source and source.count("/") != 4:
            hint = "This text was read as the deck itself: for a file, pass a Path"
            raise ValueError(f"{error}. {hint}") from None
        raise
    if warning:
        logging.getLogger("miroir").warning("%s", warning)
    return _public(cards)


def checked_view(line: int, facing: str) -> tuple[Line, Facing]:
    if line not in range(1, len(Line) + 1):
        raise ValueError(f"the lines are 1 to {len(Line)}, not {line!r}")
    facings = Line(line).facings
    if facing not in facings:
        raise ValueError(f"line {line} faces {' or '.join(facings)}, not {facing!r}")
    return Line(line), Facing(facing)


def _variant(card: Card) -> Variant:
    return JUNIOR if card.junior else WHOLE_GAME


def _public(cards: Iterable[rules.Card]) -> list[Card]:
    return [Card(card.code) for card in cards]
