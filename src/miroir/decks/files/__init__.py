"""Reads deck files as people write them: card codes or grids, typed or saved from a sheet."""

from miroir.decks.files.entries import entries_in
from miroir.decks.files.errors import Cause, DeckFileError
from miroir.decks.files.grids import cards_in
from miroir.decks.files.layout import judged
from miroir.decks.files.text import MAX_BYTES, lines_of
from miroir.decks.files.whole_cards import as_codes
from miroir.decks.generator import MAX_CARDS
from miroir.rules.card import EXAMPLE, Card

__all__ = ["MAX_BYTES", "Cause", "DeckFileError", "read_deck", "read_with_warning"]


def read_deck(content: bytes | str) -> tuple[Card, ...]:
    """The cards in a file's content, in order. Raises `DeckFileError`, which names the cause."""
    return read_with_warning(content)[0]


def read_with_warning(content: bytes | str) -> tuple[tuple[Card, ...], DeckFileError | None]:
    """Also what to tell the file's writer, if the cards may not be what was meant."""
    lines, unclear_lines = as_codes(lines_of(content))
    cards, unclear_grid = cards_in(list(entries_in(judged(lines))))
    if not cards:
        raise DeckFileError(Cause.NO_CARDS, example=EXAMPLE)
    if len(cards) > MAX_CARDS:
        raise DeckFileError(Cause.TOO_MANY_CARDS, cards=len(cards), limit=MAX_CARDS)
    return tuple(cards), unclear_lines or unclear_grid or _first_without_balls(cards)


def _first_without_balls(cards: list[Card]) -> DeckFileError | None:
    for number, card in enumerate(cards, 1):
        if not card.balls:
            return DeckFileError(Cause.EMPTY_CARD, card=number)
    return None
