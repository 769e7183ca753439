"""Simulated people, to measure the bots against. They are assumptions, not observations."""

from miroir.bots.bot import Move
from miroir.rules.lines import VIEWS
from miroir.rules.scoring import rank


def simulated(seconds, odds_by_rank, better_facing):
    """Picks among the best free lines, and takes a second more if its line was taken."""

    def play(sight, lots):
        think_ms = 1000 if sight.elapsed_ms else round(lots.uniform(*seconds) * 1000)
        free = [view for view in rank(sight.card) if view.line not in sight.taken]
        [view] = lots.choices(free[: len(odds_by_rank)], odds_by_rank[: len(free)])
        [other] = set(view.line.facings) - {view.facing}
        return Move(view.line, view.facing if lots.random() < better_facing else other, think_ms)

    return play


def blind(sight, lots):
    """Any free line and either facing, at once."""
    return Move(*lots.choice([view for view in VIEWS if view[0] not in sight.taken]), 0)


def two_lines(sight, lots):
    """A child who counts two free lines and takes the better. One side in ten is wrong."""
    free = [view for view in rank(sight.card) if view.line not in sight.taken]
    view = max(lots.sample(free, min(2, len(free))), key=lambda view: view.points)
    [other] = set(view.line.facings) - {view.facing}
    think_ms = 5000 if sight.elapsed_ms else round(lots.uniform(8, 15) * 1000)
    return Move(view.line, view.facing if lots.random() < 0.9 else other, think_ms)


CHILD = simulated(seconds=(8, 15), odds_by_rank=(1, 1, 1, 1), better_facing=0.9)
ADULT = simulated(seconds=(4, 8), odds_by_rank=(70, 20, 10), better_facing=0.97)
