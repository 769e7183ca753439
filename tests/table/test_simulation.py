import pytest

from miroir.bots.bot import Move
from miroir.bots.levels import BOTS
from miroir.decks.classic import CLASSIC
from miroir.rules.card import Card
from miroir.rules.lines import Facing, Line
from miroir.table.simulation import Standing, play_game, simulate
from tests import oracle


def lowest_free_line_after(think_ms):
    def play(sight, lots):
        line = min(set(Line) - sight.taken)
        return Move(line, line.facings[0], think_ms)

    return play


def test_a_game_is_scored_as_the_slow_count_scores_it():
    game = play_game(list(BOTS.values()), seed=1, deck="expert", rounds=30)
    assert len(game.scored) == 30
    for played in game.scored:
        assert len({result.line for result in played.results}) == 4
        for result in played.results:
            assert result.points == oracle.points(played.card, result.line, result.facing)


def test_any_callable_can_play_and_thinks_again_when_beaten():
    slow, quick = simulate(
        [lowest_free_line_after(3000), lowest_free_line_after(2000)], 4, 1, CLASSIC[:5], rounds=5
    )
    assert (slow.mean_claim_ms, quick.mean_claim_ms) == (6000, 2000)
    assert quick.mean_points == sum(oracle.points(card.code, 1, "NE") for card in CLASSIC[:5])
    assert slow.mean_points == sum(oracle.points(card.code, 2, "NE") for card in CLASSIC[:5])


def test_a_shared_win_counts_for_each_winner():
    bots = [lowest_free_line_after(1), lowest_free_line_after(2)]
    one_ball = Card(".R.../...../...../...../.....")
    assert simulate(bots, 3, 1, [one_ball], rounds=1) == (Standing(3, 2, 1), Standing(3, 2, 4))


@pytest.mark.parametrize(
    ("bots", "games", "rounds", "cause"),
    [
        ([BOTS["easy"]], 1, 10, "2 to 6 bots"),
        ([BOTS["easy"]] * 7, 1, 10, "2 to 6 bots"),
        ([BOTS["easy"]] * 2, 0, 10, "at least 1 game"),
        ([BOTS["easy"]] * 2, 1, 31, "1 to 30 rounds"),
        ([BOTS["easy"], lambda *_: Move(Line(1), Facing.N, 5)], 1, 10, "bot in seat 1"),
    ],
)
def test_what_cannot_be_played_is_named(bots, games, rounds, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(bots, games, 1, rounds=rounds)
