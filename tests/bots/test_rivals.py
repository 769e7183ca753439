"""The rivals' habits and order, on seeded games. benchmarks/rivals.py plays many more."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean
from typing import get_args

import pytest

import miroir
from miroir.bots.bot import Rival, Sight
from miroir.bots.levels import BOTS
from miroir.bots.rivals import LADDER_DECKS, RIVALS
from miroir.browser.adoption import events_from
from miroir.decks.classic import CLASSIC
from miroir.decks.generator import MAX_CARDS, generate
from miroir.rules.card import Card
from miroir.rules.lines import Line
from miroir.rules.scoring import best_views, score, scores
from miroir.table import commands as cmd
from miroir.table.history import History
from miroir.table.simulation import play_game, simulate
from miroir.table.view import record
from tests.bots.people import CHILD
from tests.table.driver import Driver

GAMES = 150


@cache
def cards(level):
    return generate(level, MAX_CARDS, seed=3)


@cache
def played(name, level):
    """A bot's card, view and time in each round of ten games against the simulated child."""
    bot = {**BOTS, **RIVALS}[name]
    games = [play_game([bot, CHILD], seed, cards(level)) for seed in range(10)]
    return [
        (Card(scored.card), score(Card(scored.card), r.line, r.facing), r.reaction_ms)
        for game in games
        for scored in game.scored
        for r in scored.results
        if r.seat == 0
    ]


def views(name, level):
    return [view for _, view, _ in played(name, level)]


@pytest.mark.tier("usual")
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(RIVALS)))
def test_each_rival_beats_the_one_below_but_not_always(lower, higher):
    deck = cards(LADDER_DECKS[higher])
    loser, _ = simulate([RIVALS[lower], RIVALS[higher]], GAMES, seed=1, deck=deck)
    # 60 to 80%, and five points for the luck of so few games and cards.
    assert 0.55 <= 1 - loser.wins / GAMES <= 0.85


def test_the_simulated_child_usually_beats_the_first():
    _, bruno = simulate([CHILD, RIVALS["bruno"]], 60, seed=1, deck=cards("easy"))
    assert bruno.wins <= 60 / 3


@pytest.mark.parametrize(
    ("name", "is_avoided"),
    [
        ("roxy", lambda view: view.blue > view.red),
        ("tango", lambda view: len(view.facing) == 2),
        ("zaza", lambda view: view.line in (2, 5, 8, 11)),
        ("luna", lambda view: view.facing.startswith("N")),
    ],
)
def test_a_rival_never_takes_what_a_plain_bot_often_does(name, is_avoided):
    level = LADDER_DECKS[name]
    assert not any(map(is_avoided, views(name, level)))
    assert mean(map(is_avoided, views("medium", level))) > 0.2


@pytest.mark.parametrize(("name", "colour"), [("bruno", "yellow"), ("kiwi", "green")])
def test_a_rival_goes_for_its_colour_even_when_the_best_line_has_less(name, colour):
    def has_most(card, view):
        return getattr(view, colour) == max(getattr(other, colour) for other in scores(card))

    def share(name):
        return mean(
            has_most(card, view)
            for card, view, _ in played(name, "easy")
            if not has_most(card, best_views(card)[0])
        )

    assert share(name) > share("medium") + 0.3


def test_pico_is_quick_and_usually_leaves_the_best_line():
    rounds = played("pico", "easy")
    assert max(ms for _, _, ms in rounds) < 4000
    assert mean(view in best_views(card) for card, view, _ in rounds) < 0.25


def test_otto_takes_the_best_line_at_ten_seconds_unless_it_has_gone():
    rounds = played("otto", "standard")
    assert {(ms, view in best_views(card)) for card, view, ms in rounds} == {
        (10_000, True),
        (11_000, False),
    }


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_takes_the_last_free_line_whatever_its_habit(name):
    for line in Line:
        move = RIVALS[name](Sight(CLASSIC[line], frozenset(Line) - {line}, 5000), Random(line))
        assert (move.line, move.facing in line.facings) == (line, True)


def test_the_four_levels_play_the_games_that_they_always_did():
    standings = miroir.simulate(BOTS, 5, seed=1)
    assert [(each.mean_points, each.mean_claim_ms) for each in standings] == [
        (28.2, 13139.92),
        (34.2, 12423.48),
        (41.4, 10036.58),
        (67.2, 3586.38),
    ]


def test_the_library_knows_the_rivals_by_name():
    game = miroir.play(["otto", "bruno"], seed=1)
    assert {each.results[0].claim_ms for each in game.rounds} == {10_000}


def test_every_rival_that_can_be_asked_for_is_on_the_ladder():
    assert list(RIVALS) == list(get_args(Rival))


def test_a_rival_keeps_its_habit_through_a_restart_a_rematch_and_a_saved_file():
    table = Driver(rounds=1)
    table.join(table.connect())
    table.do(0, cmd.AddRival("otto"))
    table.do(0, cmd.Start())
    table.restart()
    table.resume(0)
    for _ in range(2):
        seated = table.state.players[1]
        assert (seated.name, seated.bot, seated.rival) == ("Otto", "hard", "otto")
        table.flip()
        table.wait(10_500)
        assert table.claims == [(1, best_views(Card(table.state.card))[0].line)]
        table.claim(0, table.claims[0][1] % 12 + 1)
        table.wait(0)
        table.face(0)
        table.rematch()
    adopted = History.replay(events_from(record(table.table.history), ["token"]))
    assert adopted.seat(1).rival == "otto"


def test_only_the_host_seats_a_rival():
    table = Driver()
    table.join(table.connect())
    assert table.send(table.connect(), cmd.AddRival("pico")) == "not_host"
