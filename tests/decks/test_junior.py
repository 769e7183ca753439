"""Junior cards, judged by the slow scorer."""

from collections import Counter

import pytest

from miroir.decks.generator import MAX_CARDS, generate
from tests import oracle
from tests.decks.good_deck import balls_on, turned_and_flipped

SIX = (4, 5, 6, 10, 11, 12)


def worth(card, line):
    return max(oracle.points(card.code, line, facing) for facing in oracle.FACINGS[line])


@pytest.mark.parametrize(("size", "seed"), [(30, 0), (30, 1), (7, 2), (MAX_CARDS, 3)])
def test_a_junior_deck_is_a_good_one(size, seed):
    deck = generate("junior", size, seed)
    assert len(deck) == size
    assert set(map(balls_on, deck)) == {4, 5, 6}
    best_lines = Counter(dict.fromkeys(SIX, 0))
    for card in deck:
        assert set(card.code) == set("GY./")
        ranked = sorted(((worth(card, line), line) for line in SIX), reverse=True)
        assert ranked[0][0] > ranked[1][0]
        assert ranked[3][0] > 0
        best_lines[ranked[0][1]] += 1
    assert max(best_lines.values()) - min(best_lines.values()) <= 1
    assert len({min(turned_and_flipped(card.code)) for card in deck}) == size


def test_a_seed_makes_the_same_deck_again():
    assert generate("junior", seed=1) == generate("junior", seed=1) != generate("junior", seed=2)
