"""Does each rival beat the one below? Run: python -m benchmarks.rivals [RIVAL ...]"""

import sys
from functools import cache
from statistics import mean

from miroir.bots.rivals import LADDER_DECKS, RIVALS
from miroir.decks.deal import deal
from miroir.rules.variant import variant_of
from miroir.table.simulation import play_game
from tests.bots.people import ADULT, CHILD, blind, two_lines

# Tune on other seeds than these, which docs/measurements.md reports.
SEEDS = range(1000)
DECKS = ("easy", "standard", "classic")
BELOW = dict(zip(list(RIVALS)[1:], RIVALS.values(), strict=False))


@cache
def dealt(deck, seed):
    return deal(deck, 10, seed)


def wins(player, other, deck):
    """The share of games that `player` wins alone."""
    variant = variant_of(deck)
    games = (play_game([player, other], seed, dealt(deck, seed), 10, variant) for seed in SEEDS)
    return f"{mean(game.winners == (0,) for game in games):.0%}"


def main(names):
    print(f"Games won outright, of {len(SEEDS)}\n")
    print(f"| Rival | Against the one below: {' | '.join(DECKS)} | Child's wins | Adult's wins |")
    for name in names:
        rival, below = RIVALS[name], BELOW.get(name)
        steps = [wins(rival, below, deck) if below else "" for deck in DECKS]
        people = [wins(person, rival, LADDER_DECKS[name]) for person in (CHILD, ADULT)]
        print(f"| `{name}` | {' | '.join(steps + people)} |", flush=True)
    if "bruno" in names:
        counting, tapping = (wins(child, RIVALS["bruno"], "junior") for child in (two_lines, blind))
        print(f"\nAgainst `bruno` on Junior cards: two lines {counting}, at random {tapping}")


if __name__ == "__main__":
    main(sys.argv[1:] or RIVALS)
