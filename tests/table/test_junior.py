"""A table keeps to the lines in play."""

import json

import pytest

from miroir.bots.named import NAMED
from miroir.bots.rivals import RIVALS
from miroir.browser.adoption import events_from
from miroir.store import codec
from miroir.table.history import History
from miroir.table.simulation import play_game, simulate
from miroir.table.view import record
from tests.bots.people import blind, two_lines
from tests.table.driver import Driver

SIX = (4, 5, 6, 10, 11, 12)
TWELVE = tuple(range(1, 13))


@pytest.mark.parametrize("line", sorted(set(TWELVE) - set(SIX)))
def test_a_claim_of_another_line_is_refused_and_costs_nothing(line):
    table = Driver.racing(5, 5, deck="junior")
    table.wait(1000)
    assert table.state.settings.lines == SIX
    assert table.claim(0, line) == "line_not_in_play"
    assert table.claim(0, 4) is None
    table.wait(400)
    assert table.claims == [(0, 4)]


def test_the_lines_outlast_a_restart_and_a_saved_file():
    table = Driver.racing(5, 5, deck="junior")
    table.restart()
    assert table.table.history.game.lines == SIX
    adopted = History.replay(events_from(record(table.table.history), ["one", "two"]))
    assert adopted.opened.settings.lines == SIX
    assert set("".join(adopted.opened.cards)) == set("GY./")


def test_the_default_game_and_one_stored_without_lines_have_all_twelve():
    table = Driver.started(5, 5)
    assert table.state.settings.lines == TWELVE
    opened = json.loads(codec.encode(table.events[0]))
    del opened["settings"]["lines"]
    assert list(codec.decode([json.dumps(opened).encode()])) == table.events[:1]


@pytest.mark.parametrize("name", NAMED)
def test_six_bots_of_any_kind_share_out_the_six_lines(name):
    for scored in play_game([NAMED[name]] * 6, 1, "junior").scored:
        assert tuple(sorted(result.line for result in scored.results)) == SIX


def test_counting_two_lines_beats_the_first_rival_and_tapping_at_random_does_not():
    def wins(child):
        return simulate([child, RIVALS["bruno"]], 100, seed=1, deck="junior")[0].wins

    assert wins(two_lines) > 65
    assert wins(blind) < 25
