"""Help for one player, and what a run of rematches keeps."""

from miroir.bots.bot import Move
from miroir.browser.adoption import events_from
from miroir.rules.lines import Facing, Line
from miroir.table import commands as cmd
from miroir.table import view
from miroir.table.history import History
from tests.table.driver import Driver


def lobby(**settings):
    table = Driver(**settings)
    table.join(table.connect())
    table.join(table.connect())
    return table


def each(table, field):
    return [getattr(player, field) for player in table.state.players]


def test_only_the_host_gives_a_mirror_and_only_in_the_lobby():
    table = lobby()
    assert table.send(table.links[1], cmd.Help(1, True)) == "not_host"
    assert table.send(table.links[0], cmd.Help(3, True)) == "no_such_seat"
    table.do(0, cmd.Help(0, True))
    table.do(0, cmd.Help(1, True))
    table.do(0, cmd.Help(0, False))
    table.do(0, cmd.Start())
    assert table.send(table.links[0], cmd.Help(0, True)) == "wrong_phase"
    assert each(table, "mirror") == [False, True]


def test_a_mirror_does_not_pass_to_the_next_person_in_the_seat():
    table = lobby()
    table.do(0, cmd.Help(1, True))
    table.do(1, cmd.Leave(1))
    table.join(table.connect())
    assert each(table, "mirror") == [False, False]


def test_rematches_keep_the_mirror_and_count_the_wins():
    table = lobby(rounds=1)
    table.do(0, cmd.Help(1, True))
    table.do(0, cmd.StartingPoints(1, 99))
    table.do(0, cmd.Start())
    for earlier in range(3):
        assert each(table, "wins") == [0, earlier]
        table.play_round()
        assert each(table, "wins") == [0, earlier + 1]
        table.rematch(keep_points=True)
    assert each(table, "mirror") == [False, True]


def test_a_mirror_is_only_for_someone_with_a_screen_to_herself():
    table = lobby()
    table.do(0, cmd.Help(0, True))
    table.do(0, cmd.Help(1, True))
    table.join(table.links[1])
    table.do(0, cmd.Help(2, True))
    assert each(table, "shares_screen") == [False, True, True]
    assert each(table, "mirror") == [True, False, False]


def test_a_game_that_a_bot_won_for_someone_is_no_win_and_sets_no_offer():
    # Line 6 doubles every ball, and line 1 doubles none.
    deck = ("GGG../GGG../GGG../GGG../GGG..",)
    bot = {1: lambda sight, mind: Move(Line(6), Facing("W"), 1000)}
    table = lobby(rounds=1, deck=deck, bots=bot)
    table.do(0, cmd.Start())
    table.do(1, cmd.Leave(1))
    table.play_round()
    table.wait(10_000)
    assert table.state.winners == [1]
    assert each(table, "total")[1] - each(table, "total")[0] >= 5
    assert (each(table, "wins"), table.state.offered_points) == ([0, 0], [])

    record = view.record(table.table.history)
    assert view.record(History.replay(events_from(record, ["one"]))).players == record.players


def test_a_shared_win_counts_for_each():
    # Lines 1 and 4, which the driver takes, both have this ball on them.
    table = Driver.started(0, 0, rounds=1, deck=("...../...../.G.../...../.....",))
    table.play_round()
    assert each(table, "wins") == [1, 1]


def test_a_copy_of_a_record_has_the_mirror_the_wins_and_the_rounds_of_a_bot():
    bot = {1: lambda sight, mind: Move(Line(12), Line(12).facings[0], 5000)}
    table = lobby(rounds=3, bots=bot)
    table.do(0, cmd.Help(1, True))
    table.do(0, cmd.StartingPoints(0, 99))
    table.do(0, cmd.Start())
    for _ in range(3):
        table.play_round()
    table.rematch(keep_points=True)
    table.do(1, cmd.Leave(1))
    table.play_round()
    table.resume(1)
    table.play_round()
    table.play_round()
    assert each(table, "bot_rounds") == [(), (1,)]
    assert each(table, "wins") == [2, 0]

    record = view.record(table.table.history)
    copy = History.replay(events_from(record, ["one", "two"]))
    assert view.record(copy).players == record.players
