"""The bots' promises, on seeded games. benchmarks/bots.py measures them over 1,000."""

from itertools import pairwise
from random import Random

import pytest

from miroir.bots.bot import Sight
from miroir.bots.levels import BOTS
from miroir.decks.classic import CLASSIC
from miroir.table.simulation import play_game, simulate
from tests.bots.people import ADULT, CHILD, blind
from tests.bots.rematches import rematches

pytestmark = pytest.mark.tier("usual")

GAMES = 150


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(BOTS)))
def test_each_level_beats_the_one_below(lower, higher):
    loser, winner = simulate([BOTS[lower], BOTS[higher]], GAMES, seed=1)
    assert GAMES - loser.wins >= 0.7 * GAMES
    assert winner.mean_claim_ms < loser.mean_claim_ms


def test_easy_leaves_ten_seconds_to_think():
    times = [BOTS["easy"](Sight(c), Random(n)).think_ms for n, c in enumerate(CLASSIC * 10)]
    assert sum(times) / len(times) >= 10_000


@pytest.mark.parametrize(
    ("person", "level", "deck"),
    [(CHILD, "easy", "classic"), (CHILD, "easy", CLASSIC[:10]), (ADULT, "hard", "classic")],
    ids=["child", "child on easy cards", "adult"],
)
def test_a_simulated_person_wins_more_often_than_not(person, level, deck):
    _, bot = simulate([person, BOTS[level]], GAMES, seed=1, deck=deck)
    assert 0 < bot.wins < GAMES / 2


def test_the_slowest_table_hardly_ever_needs_25_seconds():
    games = [play_game([BOTS["easy"]] * 4, seed, CLASSIC[20:]) for seed in range(30)]
    times = [r.reaction_ms for game in games for played in game.scored for r in played.results]
    assert sum(ms > 25_000 for ms in times) < len(times) / 100


def test_easy_clearly_beats_blind_play_on_easy_cards():
    chance, _ = simulate([blind, BOTS["easy"]], GAMES, seed=1, deck=CLASSIC[:10])
    assert chance.wins < 0.05 * GAMES


@pytest.mark.parametrize(("even", "least", "most"), [(True, 0.4, 0.6), (False, 0, 0.1)])
def test_the_offered_points_give_a_child_an_even_chance_against_hard(even, least, most):
    wins = sum(0 in end.winners for end in rematches(CHILD, "hard", 100, even=even))
    assert least <= wins / 100 <= most
