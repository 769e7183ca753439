import pytest

from miroir.protocol.link import hash_token
from miroir.table import commands as cmd
from miroir.table.messages import Unseated
from tests.table.driver import Driver


def lobby(people, **settings):
    table = Driver(**settings)
    for _ in range(people):
        table.join(table.connect())
    return table


def seats(table):
    return [player.seat for player in table.state.players]


def test_seat_numbers_never_change_and_a_freed_one_is_given_again():
    table = lobby(3)
    removed, old_token = table.links[1], table.tokens[1]
    table.do(0, cmd.Remove(1))
    assert (seats(table), table.replies[-1]) == ([0, 2], (removed, Unseated(1)))
    table.join(table.connect())
    assert seats(table) == [0, 1, 2]
    assert table.send(removed, cmd.Leave(1)) == "not_your_seat"
    assert table.send(removed, cmd.Resume(old_token)) == "bad_token"


def test_a_game_is_played_round_a_gap_in_the_seats():
    table = lobby(3, rounds=2)
    table.do(1, cmd.Leave(1))
    table.do(0, cmd.Start())
    table.play_round()
    assert table.state.may_flip == [2]


@pytest.mark.parametrize("make", [lambda: lobby(2), lambda: Driver.started(0, 0)])
def test_another_stands_in_for_an_opener_who_is_away_for_ten_seconds_until_they_return(make):
    table = make()
    table.disconnect(table.links[0])
    table.wait(9999)
    table.resume(0)
    table.disconnect(table.links[0])
    table.wait(9999)
    assert table.state.host == 0
    table.wait(1)
    assert (table.state.host, table.state.opener) == (1, 0)
    table.restart()
    table.resume(0)
    assert table.state.host == 0


def may_delete(table):
    history = table.table.history
    return [seat for seat, token in table.tokens.items() if history.may_delete(hash_token(token))]


def test_the_opener_can_always_delete():
    table = Driver.started(0, 0, 0, rounds=1)
    assert may_delete(table) == [0]
    table.do(0, cmd.Leave(0))
    table.play_round()
    assert may_delete(table) == [0, 1]


def test_a_rematch_belongs_to_someone_who_stayed_and_a_watcher_has_the_seat_that_was_left():
    table = Driver.started(0, 0, 0, rounds=1, seats=3)
    table.do(0, cmd.Leave(0))
    table.play_round()
    table.rematch(first=[2, 1])
    assert [player.seat for player in table.state.players] == [1, 2]
    assert (table.state.host, table.state.opener, may_delete(table)) == (1, 1, [1])
    assert table.resume(0) == "bad_token"
    assert table.join(table.connect()) is None


def test_a_rematch_belongs_to_another_for_as_long_as_its_opener_does_not_come():
    table = Driver.started(0, 0, 0, rounds=1)
    table.play_round()
    table.rematch(first=[1, 2])
    assert (table.state.host, table.state.opener) == (0, 0)
    table.wait(10_000)
    table.restart()
    table.resume(1)
    assert (table.state.host, table.state.opener) == (1, 1)
    table.resume(0)
    assert (table.state.host, table.state.opener, may_delete(table)) == (0, 0, [0])


@pytest.mark.parametrize(
    ("played_by", "missed"),
    [("PPP", False), ("PBP", False), ("BBP", True), ("PPB", True), ("BBB", True)],
)
def test_a_game_is_missed_if_a_bot_ended_it_or_played_most_of_it(played_by, missed):
    table = Driver.started(0, 0, rounds=3)
    for who in played_by:
        table.resume(1)
        if who == "B":
            table.do(1, cmd.Leave(1))
        assert not table.state.players[1].missed
        table.play_round()
    table.restart()
    table.resume(1)
    assert [player.missed for player in table.state.players] == [False, missed]


def test_whoever_never_came_to_a_rematch_missed_it_and_is_not_seated_in_the_next():
    table = Driver.started(0, 0, rounds=1)
    table.play_round()
    table.rematch(first=[1])
    table.wait(10_000)
    table.flip()
    table.claim(1, 4)
    table.wait(60_000)
    assert [player.missed for player in table.state.players] == [True, False]
    table.resume(0)
    assert table.state.opener == 1
    table.disconnect(table.links[0])
    table.rematch(first=[1])
    assert (table.state.phase, [player.seat for player in table.state.players]) == ("lobby", [1])


def test_an_opener_who_gives_up_the_seat_passes_the_table_on_for_good():
    table = lobby(2, rounds=1)
    table.do(0, cmd.Leave(0))
    table.join(table.connect())
    table.do(1, cmd.Start())
    table.play_round()
    table.rematch()
    assert (table.state.host, table.state.opener) == (1, 1)


def test_a_join_with_a_secret_can_be_repeated_and_a_name_takes_nothing_over():
    table = lobby(1)
    lost = table.connect()
    table.join(lost, "Al", "a secret of some length")
    table.disconnect(lost)
    table.join(table.connect(), "Al", "another secret, as long")
    table.do(0, cmd.Start())
    assert table.join(table.connect(), "Al", "a secret of some length") is None
    assert [player.connected for player in table.state.players] == [True] * 3
    assert table.tokens[1] == "a secret of some length"


def test_a_host_who_leaves_is_replaced_at_once_and_never_by_a_bot():
    table = lobby(1)
    table.do(0, cmd.AddBot("easy"))
    table.join(table.connect())
    table.do(0, cmd.Leave(0))
    assert table.state.host == 2
    table.do(2, cmd.Leave(2))
    assert table.state.host is None
    table.join(table.connect())
    assert table.state.host == 0


def test_an_empty_seat_goes_to_a_bot_and_back_to_its_player():
    table = Driver.started(0, 0, patience_ms=None)
    assert table.send(table.links[0], cmd.HandOver(1)) == "seat_in_use"
    table.disconnect(table.links[1])
    table.do(0, cmd.HandOver(1, "hard"))
    table.play_round()
    assert all(result.line for result in table.state.last.results)
    assert table.state.players[1].bot == "hard"
    table.resume(1)
    assert (table.state.players[1].bot, table.state.may_flip) == (None, [1])


def test_a_phone_locked_for_five_minutes_finds_its_seat_again():
    table = Driver.racing(0, 0)
    table.disconnect(table.links[1])
    table.wait(300_000)
    assert not table.state.players[1].connected
    assert (table.resume(1), table.claim(1, 4)) == (None, None)


def test_sitting_down_and_getting_up_cannot_fill_the_disk():
    table = lobby(1)
    link = table.connect()
    while (refusal := table.join(link)) is None:
        table.do(1, cmd.Leave(1))
        assert len(table.events) < 4000
    assert refusal == "rate_limited"


def test_h9_six_can_play():
    table = Driver(seats=6, rounds=1)
    assert [table.join(table.connect()) for _ in range(7)] == [*[None] * 6, "table_full"]
    table.do(0, cmd.Start())
    table.play_round()
    assert (table.state.phase, len(table.state.last.results)) == ("over", 6)


def test_h9_the_host_sets_starting_points_in_the_lobby_and_they_go_with_the_player():
    table = Driver()
    for _ in range(3):
        table.join(table.connect())
    assert table.send(table.links[1], cmd.StartingPoints(1, 9)) == "not_host"
    assert table.send(table.links[0], cmd.StartingPoints(3, 9)) == "no_such_seat"
    for seat, points in ((1, 9), (1, 12), (2, 7)):
        table.do(0, cmd.StartingPoints(seat, points))
    table.do(0, cmd.Remove(2))
    table.join(table.connect())
    table.do(0, cmd.Start())
    assert table.send(table.links[0], cmd.StartingPoints(1, 9)) == "wrong_phase"
    table.do(1, cmd.Leave(1))
    table.restart()
    table.resume(0)
    assert [(p.starting_points, p.total) for p in table.state.players] == [(0, 0), (12, 12), (0, 0)]
