"""Seeded decks in which every card makes a good race and no shortcut pays."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeVar

from miroir.decks.junior import junior_card
from miroir.decks.search import card_won_by
from miroir.rules.card import Card
from miroir.rules.geometry import symmetries
from miroir.rules.lines import Line
from miroir.rules.scoring import counts, points
from miroir.rules.variant import JUNIOR

DeckLevel = Literal["junior", "easy", "standard", "expert"]

BALLS: dict[DeckLevel, range] = {
    "junior": range(4, 7),
    "easy": range(6, 9),
    "standard": range(9, 14),
    "expert": range(14, 19),
}
DECK_SIZE = 30
MAX_CARDS = 500

# The share of the best total that each shortcut may earn, in the order of `_shortcut_margins`.
# A point under the promised 55% and 70%, so that rounding never decides.
_SHORTCUT_SHARES = (0.54, 0.69, 0.69, 0.69)

_T = TypeVar("_T")


def generate(level: DeckLevel, cards: int = DECK_SIZE, seed: int = 0) -> tuple[Card, ...]:
    """A shuffled good deck. The same arguments give the same deck."""
    if level not in BALLS:
        raise ValueError(f"the levels are {', '.join(BALLS)}, not {level!r}")
    if not 1 <= cards <= MAX_CARDS:
        raise ValueError(f"a deck has 1 to {MAX_CARDS} cards, not {cards}")
    # A text seed, because Random(-1) and Random(1) are the same.
    lots = Random(f"{level} {seed}")
    make = _junior_deck if level == "junior" else good_deck
    deck = make(_evenly(BALLS[level], cards, lots), lots)
    lots.shuffle(deck)
    return tuple(deck)


def good_deck(ball_counts: Sequence[int], lots: Random) -> list[Card]:
    """One card for each ball count, in that order."""
    deck: list[Card] = []
    seen: set[Card] = set()
    # A shortcut may win a card as long as it stays within its share of the deck so far.
    # If it lost on every card, avoiding it would be the new shortcut.
    margins = [0.0] * len(_SHORTCUT_SHARES)
    best_lines = _evenly(tuple(Line), len(ball_counts), lots)
    for balls, line in zip(ball_counts, best_lines, strict=True):
        while True:
            card = Card(card_won_by(line, balls, lots))
            after = [a + b for a, b in zip(margins, _shortcut_margins(card), strict=True)]
            if min(after) >= 0 and card not in seen:
                break
        margins = after
        seen.update(symmetries(card))
        deck.append(card)
    return deck


def _junior_deck(ball_counts: Sequence[int], lots: Random) -> list[Card]:
    """Shortcuts may pay here: a beginner should be glad to find one."""
    deck: list[Card] = []
    seen: set[Card] = set()
    best_lines = _evenly(JUNIOR.lines, len(ball_counts), lots)
    for balls, line in zip(ball_counts, best_lines, strict=True):
        while (card := junior_card(line, balls, lots)) in seen:
            pass
        seen.update(symmetries(card))
        deck.append(card)
    return deck


def _evenly(choices: Sequence[_T], count: int, lots: Random) -> list[_T]:
    """`count` picks in random order, each choice as often as any other, give or take one."""
    each, extra = divmod(count, len(choices))
    picks = [*choices] * each + lots.sample(choices, extra)
    lots.shuffle(picks)
    return picks


def _shortcut_margins(card: Card) -> list[float]:
    """How far under its share of this card's best score each shortcut stays."""
    views = list(zip(*counts(card.code), strict=True))
    worth = [points(*view) for view in views]
    shortcuts = (
        [sum(view) for view in views],
        [green for _, _, green, _ in views],
        [green - yellow for _, _, green, yellow in views],
        [abs(red - blue) for red, blue, _, _ in views],
    )
    margins = []
    for appeal, share in zip(shortcuts, _SHORTCUT_SHARES, strict=True):
        most = max(appeal)
        tied = [earned for earned, looks in zip(worth, appeal, strict=True) if looks == most]
        margins.append(share * max(worth) - sum(tied) / len(tied))
    return margins
