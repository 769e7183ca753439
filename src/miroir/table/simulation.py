"""Bots play whole games at a real table, on a made-up clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from miroir.bots.bot import Bot
from miroir.decks.deal import DeckName
from miroir.rules.card import Card
from miroir.rules.game import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Game
from miroir.rules.variant import Variant
from miroir.table import events as ev
from miroir.table.history import History
from miroir.table.opening import open_table
from miroir.table.settings import Request
from miroir.table.table import Table


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's results. A shared win counts for each winner, and points are per game."""

    wins: int
    mean_points: float
    mean_claim_ms: float


def play_game(
    bots: Sequence[Bot],
    seed: int,
    deck: DeckName | Sequence[Card] = "classic",
    rounds: int = 10,
    variant: Variant | None = None,
) -> Game:
    """A finished game, with the bots in seats 0, 1 and so on.

    A named deck brings its own variant. `variant` is for a list of cards.
    Raises `ValueError` for a game that the rules do not allow, or a bot's illegal move.
    """
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise ValueError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}")
    if not 1 <= rounds <= MAX_ROUNDS:
        raise ValueError(f"a game has 1 to {MAX_ROUNDS} rounds, not {rounds}")
    codes = deck if isinstance(deck, str) else tuple(card.code for card in deck)
    events = open_table(Request(rounds, deck=codes, countdown_ms=0, patience_ms=None), seed)
    if variant:
        [opened] = events
        assert isinstance(opened, ev.Opened)
        events = [replace(opened, settings=replace(opened.settings, lines=variant.lines))]
    # A level only marks the seat as a bot's: `bots` says who plays it.
    events += [ev.Joined(seat, f"Bot {seat}", bot="medium") for seat in range(len(bots))]
    events.append(ev.Started(first=0))
    # With no person to wait for, a round ends at once, with the times that it would have had.
    now = 0
    history = History.replay(events)
    table = Table(history, now, lots=Random(f"{seed}/lots"), bots=dict(enumerate(bots)))
    for _ in range(rounds):
        table.turn_card(now)
        table.told(now)
        table.advance(now)
    return table.history.game


def simulate(
    bots: Sequence[Bot],
    games: int,
    seed: int,
    deck: DeckName | Sequence[Card] = "classic",
    rounds: int = 10,
    variant: Variant | None = None,
) -> tuple[Standing, ...]:
    """Each bot's standing, in the order given. The same arguments give the same results."""
    if games < 1:
        raise ValueError(f"a simulation needs at least 1 game, not {games}")
    seeds = Random(f"{seed}/games")
    wins, points, claim_ms = ([0] * len(bots) for _ in range(3))
    for _ in range(games):
        game = play_game(bots, seeds.getrandbits(64), deck, rounds, variant)
        for seat in game.winners:
            wins[seat] += 1
        for played in game.scored:
            for result in played.results:
                points[result.seat] += result.points
                claim_ms[result.seat] += result.reaction_ms or 0
    return tuple(
        Standing(wins[seat], points[seat] / games, claim_ms[seat] / (games * rounds))
        for seat in range(len(bots))
    )
