"""Games between bots, yours and ours, at the same table that people play at."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import get_args

from miroir.bots import bot as inner
from miroir.bots.named import NAMED
from miroir.decks.deal import DeckName, playable
from miroir.library.cards import Card, checked_view
from miroir.rules import card as rules
from miroir.rules.typed import read_card
from miroir.rules.variant import JUNIOR, WHOLE_GAME, Variant, variant_of

_ROUNDS = 10
_DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class Sight:
    """All that a player sees: the card, the lines that are closed, and the time so far.

    A line is `taken` if it holds a pawn, or is not in play.
    """

    card: Card
    taken: frozenset[int] = frozenset()
    elapsed_ms: int = 0


@dataclass(frozen=True, slots=True)
class Move:
    """Put the pawn on a free line, `think_ms` after the moment of the sight."""

    line: int
    facing: str
    think_ms: float


@dataclass(frozen=True, slots=True)
class Result:
    """One seat's round. `claim_ms` runs from the card being shown to the pawn that stayed."""

    seat: int
    line: int
    facing: str
    points: int
    claim_ms: int


@dataclass(frozen=True, slots=True)
class Round:
    """`results` are in claim order."""

    card: Card
    results: tuple[Result, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """A finished game. `totals` are by seat, and `winners` are seats."""

    rounds: tuple[Round, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot over many games. A shared win counts for each winner; points are per game."""

    bot: str
    wins: int
    mean_points: float
    mean_claim_ms: float


Bot = str | Callable[[Sight, Random], Move]
Deck = str | Iterable[Card | str]


def play(
    bots: Iterable[Bot],
    *,
    deck: Deck = "classic",
    rounds: int | None = None,
    seed: int | None = None,
) -> Game:
    """One game on a made-up clock, with the bots in seats 0, 1 and so on."""
    from miroir.table.simulation import play_game

    entered = _listed(bots)
    cards, rounds, variant = _dealt(deck, rounds)
    seated = [_seated(bot, variant) for bot in entered]
    game = play_game(seated, _seed(seed), cards, rounds, variant)
    played = (
        Round(
            Card(scored.card, junior=variant == JUNIOR),
            tuple(
                Result(r.seat, r.line.value, r.facing.value, r.points, r.reaction_ms or 0)
                for r in scored.results
                if r.line and r.facing
            ),
        )
        for scored in game.scored
    )
    return Game(tuple(played), tuple(game.totals.values()), game.winners)


def simulate(
    bots: Iterable[Bot],
    games: int = 100,
    *,
    deck: Deck = "classic",
    rounds: int | None = None,
    seed: int | None = None,
) -> list[Standing]:
    """Many games, and each bot's standing in the order given."""
    from miroir.table import simulation

    entered = _listed(bots)
    cards, rounds, variant = _dealt(deck, rounds)
    seated = [_seated(bot, variant) for bot in entered]
    standings = simulation.simulate(seated, games, _seed(seed), cards, rounds, variant)
    return [
        Standing(_name(bot), standing.wins, standing.mean_points, standing.mean_claim_ms)
        for bot, standing in zip(entered, standings, strict=True)
    ]


def _seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def _listed(bots: Iterable[Bot]) -> list[Bot]:
    if isinstance(bots, str):
        raise ValueError(f"give a list of bots, like ['easy', 'hard'], not {bots!r}")
    return list(bots)


def _name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def default_rounds(deck: str | Iterable[rules.Card]) -> int:
    """A small deck makes a shorter game."""
    if isinstance(deck, str):
        return _ROUNDS
    # With nothing to deal, one round is asked for, so that the deal says what is wrong.
    return min(len(playable(deck)), _ROUNDS) or 1


def _dealt(deck: Deck, rounds: int | None) -> tuple[DeckName | list[rules.Card], int, Variant]:
    names: tuple[DeckName, ...] = get_args(DeckName)
    cards: DeckName | list[rules.Card] = []
    variant = WHOLE_GAME
    if deck in names:
        cards = names[names.index(deck)]
        variant = variant_of(cards)
    elif isinstance(deck, Iterable) and not isinstance(deck, str):
        given = list(deck)
        cards = [read_card(str(card)) for card in given]
        if all(isinstance(card, Card) and card.junior for card in given):
            variant = JUNIOR
    if not cards:
        raise ValueError(
            f"a deck is one of {', '.join(names)}, or cards such as read_deck gives, not {deck!r}"
        )
    return cards, default_rounds(cards) if rounds is None else rounds, variant


def _seated(bot: Bot, variant: Variant) -> inner.Bot:
    if not callable(bot):
        if isinstance(bot, str) and bot in NAMED:
            return NAMED[bot]
        raise ValueError(f"a bot is a function or one of {', '.join(NAMED)}, not {bot!r}")

    def ask(sight: inner.Sight, lots: Random) -> inner.Move:
        taken = frozenset(map(int, sight.taken))
        card = Card(sight.card.code, junior=variant == JUNIOR)
        move = bot(Sight(card, taken, sight.elapsed_ms), lots)
        try:
            return _checked(move, taken)
        except ValueError as error:
            raise ValueError(f"{_name(bot)}, on {sight.card}: {error}") from None

    return ask


def _checked(move: object, taken: frozenset[int]) -> inner.Move:
    if not isinstance(move, Move):
        raise ValueError(f"a bot returns a miroir.Move, not {move!r}")
    line, facing = checked_view(move.line, move.facing)
    if line in taken:
        raise ValueError(f"line {line} is taken: look at sight.taken")
    think_ms: object = move.think_ms
    if not (isinstance(think_ms, Real) and 0 <= float(think_ms) <= _DAY_MS):
        raise ValueError(f"think_ms is a number from 0 up to a day, not {think_ms!r}")
    return inner.Move(line, facing, round(move.think_ms))
