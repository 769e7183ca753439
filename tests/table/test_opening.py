import pytest
from msgspec.structs import replace

from miroir.decks.classic import CLASSIC
from miroir.table import commands as cmd
from miroir.table.history import History
from miroir.table.messages import Offer
from miroir.table.opening import open_rematch, open_table
from miroir.table.settings import Request
from tests.table.driver import Driver


def finished(**settings):
    table = Driver.started(0, 0, rounds=3, **settings)
    for _ in range(3):
        table.play_round()
    return table


def rematch(table):
    return History.replay(open_rematch(table.table.history, table.state))


def test_a_seed_in_the_request_fixes_the_cards():
    assert open_table(Request(seed=0), 1) == open_table(Request(seed=0), 2)
    assert open_table(Request(), 1)[0].cards != open_table(Request(), 2)[0].cards


@pytest.mark.parametrize("deck", ["classic", "easy", tuple(card.code for card in CLASSIC[:6])])
def test_a_rematch_starts_with_the_same_seats_and_settings_and_new_cards(deck):
    table = finished(deck=deck, levels=["easy"], seed=7)
    old, new = table.table.history, rematch(table)
    seats = tuple(replace(seat, earlier_wins=old.wins(seat)) for seat in old.seats)
    assert (new.phase, new.seats, new.host) == ("waiting", seats, old.host)
    assert new.opened.settings == old.opened.settings
    assert not set(new.opened.cards) & set(old.opened.cards)


def test_a_rematch_waits_in_the_lobby_when_someone_is_missing():
    table = finished()
    table.disconnect(table.links[0])
    assert (rematch(table).phase, rematch(table).host) == ("lobby", 1)


def test_a_rematch_starts_without_a_first_player_who_left_or_their_points():
    table = Driver.started(0, 0, 0, rounds=1)
    table.do(0, cmd.Leave(0))
    table.disconnect(table.links[0])
    table.play_round()
    table.states.append(replace(table.state, offered_points=[Offer(0, 9), Offer(2, 7)]))
    table.rematch(even=True, first=[1, 2])
    assert (table.state.may_flip, [p.total for p in table.state.players]) == ([1], [0, 7])


def test_a_second_rematch_of_one_game_has_other_cards():
    table = finished()
    first = rematch(table)
    table.table.rematched("ABCD2345")
    assert rematch(table).opened.cards != first.opened.cards


@pytest.mark.parametrize(("seats", "phase"), [(3, "lobby"), (2, "waiting")])
def test_a_rematch_waits_in_the_lobby_when_a_watcher_could_sit(seats, phase):
    table = finished(seats=seats)
    table.connect()
    assert rematch(table).phase == phase


@pytest.mark.parametrize("even", [False, True])
def test_only_an_even_rematch_has_the_offered_points(even):
    table = Driver(rounds=3)
    table.join(table.connect())
    table.do(0, cmd.AddBot("perfect"))
    table.do(0, cmd.StartingPoints(0, 500))
    table.do(0, cmd.Start())
    for _ in range(3):
        assert table.state.offered_points == []
        table.play_round()
    person, bot = table.state.players
    margin = bot.total - (person.total - 500)
    assert (table.state.winners, table.state.offered_points) == ([0], [Offer(0, margin)])
    table.rematch(even)
    points = margin if even else 0
    assert [(p.starting_points, p.total) for p in table.state.players] == [(points, points), (0, 0)]


@pytest.mark.parametrize("keep_points", [False, True])
def test_a_rematch_keeps_the_starting_points_if_asked(keep_points):
    table = Driver(rounds=1)
    for _ in range(2):
        table.join(table.connect())
    table.do(0, cmd.StartingPoints(1, 12))
    table.do(0, cmd.Start())
    table.play_round()
    table.rematch(keep_points=keep_points)
    assert [player.total for player in table.state.players] == [0, 12 if keep_points else 0]
