"""The cards of one game."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Literal

from miroir.decks.classic import CLASSIC
from miroir.decks.generator import DECK_SIZE, generate
from miroir.rules.card import Card

DeckName = Literal["classic", "junior", "easy", "standard", "expert"]


def playable(cards: Iterable[Card]) -> list[Card]:
    """A card with no ball would make a round with nothing to find."""
    return [card for card in cards if card.balls]


def deal(
    deck: DeckName | Sequence[Card], rounds: int, seed: int, avoid: Collection[Card] = ()
) -> tuple[Card, ...]:
    """Shuffle the deck and take a card for each round. Cards in `avoid` go to the bottom.

    Raises `ValueError` if the deck is too small.
    """
    if not isinstance(deck, str):
        pile = playable(deck)
    elif deck == "classic":
        pile = list(CLASSIC)
    else:
        # A deck of just ten would have ten different best lines, which gives away the last ones.
        pile = list(generate(deck, DECK_SIZE, seed))
    if not 1 <= rounds <= len(pile):
        problem = f"a deck of {len(pile)} cannot be dealt for {rounds} rounds"
        if not isinstance(deck, str) and len(pile) < len(deck):
            problem += ": a card with no ball does not count"
        raise ValueError(problem)
    Random(f"shuffle {seed}").shuffle(pile)
    pile.sort(key=frozenset(avoid).__contains__)
    return tuple(pile[:rounds])
