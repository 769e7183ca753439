"""Does each level beat the one below, and do starting points even a game?

Run: python -m benchmarks.bots
"""

from statistics import mean

from miroir.bots.levels import BOTS
from miroir.table.simulation import simulate
from tests.bots.people import ADULT, CHILD, blind
from tests.bots.rematches import rematches

GAMES = 1000
PLAYERS = {**BOTS, "child": CHILD, "adult": ADULT, "blind": blind}
MATCHES = (
    ("medium", "easy", "classic"),
    ("hard", "medium", "classic"),
    ("perfect", "hard", "classic"),
    ("adult", "hard", "classic"),
    ("child", "easy", "classic"),
    ("child", "easy", "easy"),
    ("blind", "easy", "easy"),
)
UNEVEN = (("child", "hard"), ("child", "medium"), ("adult", "perfect"))


def levels():
    print(f"Wins in {GAMES} games, points a game, mean time to claim")
    for *names, deck in MATCHES:
        standings = simulate([PLAYERS[name] for name in names], GAMES, seed=1, deck=deck)
        sides = (
            f"{name:<8}{s.wins:>5}{s.mean_points:>6.1f}{s.mean_claim_ms / 1000:>6.1f} s"
            for name, s in zip(names, standings, strict=True)
        )
        print(f"{deck:<9}" + "  |  ".join(sides))


def starting_points():
    print(f"Wins in {GAMES} chained rematches, shared ones included")
    for person, level in UNEVEN:
        for even, offers in ((False, "without"), (True, "with")):
            ends = list(rematches(PLAYERS[person], level, GAMES, even=even, deck="classic"))
            wins = sum(0 in end.winners for end in ends)
            given = mean(end.players[0].starting_points for end in ends)
            print(
                f"{person} against {level:<8}{offers:<8}offers:{wins:>5}, "
                f"mean starting points {given:.1f}"
            )


if __name__ == "__main__":
    levels()
    starting_points()
