"""Nobody is hurried by another's haste, and nobody holds a table up for ever."""

import pytest

from miroir.rules.lines import Facing
from miroir.table import commands as cmd
from tests.table.driver import Driver


def rematch(*first):
    table = Driver.started(0, 0, 0, rounds=1)
    table.play_round()
    table.rematch(first=first)
    return table


def test_a_rematch_says_who_has_yet_to_come_but_a_program_may_flip_at_once():
    table = rematch(1)
    assert table.state.awaited == [0, 2]
    table.resume(2)
    table.disconnect(table.links[2])
    assert table.state.awaited == [0]
    table.flip()
    assert (table.state.phase, table.state.awaited) == ("racing", [])


def test_a_rematch_that_begins_in_the_lobby_waits_too_even_after_a_restart():
    table = Driver.started(0, 0, 0, rounds=1)
    table.play_round()
    table.connect()
    table.rematch(first=[0, 1])
    table.restart()
    table.resume(0)
    assert (table.state.phase, table.state.awaited) == ("lobby", [2])
    table.do(0, cmd.Start())
    assert (table.state.phase, table.state.awaited) == ("waiting", [2])
    table.resume(2)
    assert table.state.awaited == []


def test_the_host_says_that_a_rematch_waits_no_longer():
    table = rematch(0, 1)
    assert table.go_on(1) == "not_host"
    assert (table.go_on(0), table.state.awaited) == (None, [])


def test_a_page_that_comes_late_learns_how_long_the_mirrors_have_been_showing():
    table = Driver.started(0, 0)
    table.play_round()
    table.wait(2500)
    table.resume(1)
    assert table.state.scored_ms_ago == 2500
    table.flip()
    assert table.state.scored_ms_ago is None


def test_the_host_goes_on_without_idle_players_whatever_they_were_to_do():
    table = Driver.started(0, 0, 0, first=1, patience_ms=None)
    table.go_on(0)
    assert table.state.may_flip == [0, 1, 2]
    table.flip()
    assert table.go_on(0) == "no_pawn"
    table.claim(0, 1)
    table.wait(100)
    table.claim(1, 5)
    table.wait(100)
    assert table.go_on(0) is None
    assert (table.state.passed, table.state.faced) == ([2], [1])
    table.face(0)
    assert [(r.line, r.by_lot) for r in table.state.last.results] == [
        (1, False),
        (5, True),
        (None, False),
    ]


def test_a_player_who_has_just_moved_is_not_left_out():
    table = Driver.racing(0, 0, patience_ms=None)
    table.claim(0, 1)
    table.wait(20_000)
    seen = table.state.seq
    table.claim(1, 5)
    assert table.send(table.links[0], cmd.GoOn(0, 1, seen)) == "wrong_phase"
    assert table.state.faced == []


def test_anyone_goes_on_without_an_idle_host_after_a_longer_wait():
    table = Driver.racing(0, 0, patience_ms=None)
    table.claim(1, 1)
    table.wait(5000)
    table.face(1)
    table.wait(44_999)
    assert table.go_on(1) == "not_host"
    table.wait(1)
    assert (table.go_on(1), table.state.phase) == (None, "waiting")


def three_pawns_down_on_one_screen():
    table = Driver.started(0, 0, 0, 0)
    table.share_screen(0, 1, 2, 3)
    table.flip()
    for seat in (2, 0, 1):
        table.wait(100)
        table.claim(seat, 4 + seat)
    table.wait(29_850)
    assert table.state.claims_closed
    return table


def test_h7_on_a_shared_screen_each_has_their_own_time_for_a_facing():
    table = three_pawns_down_on_one_screen()
    table.wait(9000)
    table.face(2)
    assert table.state.deadline_in_ms == 10_000
    table.wait(10_000)
    assert (table.state.faced, table.state.deadline_in_ms) == ([2, 0], 10_000)
    table.wait(9999)
    table.face(1)
    assert [result.by_lot for result in table.state.last.results] == [False, True, False, False]


@pytest.mark.parametrize("facing", ["W", "E"])
def test_h7_a_ticked_side_stands_instead_of_a_lot(facing):
    table = three_pawns_down_on_one_screen()
    assert table.send(table.links[2], cmd.Tick(2, 1, Facing("N"))) == "bad_facing"
    table.do(2, cmd.Tick(2, 1, Facing(facing)))
    assert table.state.faced == []
    table.wait(30_000)
    first = table.state.last.results[0]
    assert (first.facing, first.by_lot) == (facing, False)


@pytest.mark.parametrize("sent", [(0, 1), (1, 0)])
@pytest.mark.parametrize("lots", range(6))
def test_the_order_that_one_device_saw_stands_after_it_reconnects(sent, lots):
    table = Driver.racing(0, 0, lots=lots)
    table.wait(9000)
    table.share_screen(0, 1)
    for seat in sent:
        table.claim(seat, 9, elapsed_ms=(4500, 3000)[seat])
    table.wait(400)
    assert table.claims == [(1, 9)]


def test_the_first_card_waits_for_a_guest_who_is_in_the_introduction():
    table = Driver()
    for _ in range(3):
        table.join(table.connect())
    for seat in (1, 2):
        table.do(seat, cmd.Ready(seat, False))
    table.do(0, cmd.Start())
    table.disconnect(table.links[2])
    assert table.state.awaited == [1]
    table.do(1, cmd.Ready(1, True))
    assert table.state.awaited == []
    table.flip()
    table.do(1, cmd.Ready(1, False))
    assert table.state.awaited == []


def test_the_state_says_how_long_someone_who_is_here_still_watches_the_mirrors():
    table = Driver.started(0, 0, 0, patience_ms=None)
    table.play_round()
    table.do(0, cmd.Watch(0, 2, 9000))
    table.wait(1000)
    table.do(2, cmd.Watch(2, 2, 5000))
    assert table.state.watching_ms == 8000
    table.do(0, cmd.Watch(0, 2, 0))
    assert table.state.watching_ms == 5000
    table.disconnect(table.links[2])
    assert table.state.watching_ms == 0
    table.wait(50_000)
    table.do(0, cmd.Watch(0, 2, 60_000))
    assert table.state.watching_ms == 9000
    table.flip()
    assert table.state.watching_ms == 0
    assert table.send(table.links[0], cmd.Watch(0, 2, 1)) == "wrong_phase"
