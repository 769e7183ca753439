"""A card with no ball is never dealt, however its deck came."""

import json

import pytest
from msgspec.structs import replace

import miroir
from miroir.rules.card import EXAMPLE
from miroir.rules.refusal import Refusal
from miroir.table.opening import open_table
from miroir.table.settings import read_request
from tests.table.driver import Driver

BLANK = "/".join(["....."] * 5)
DECK = (BLANK, BLANK, EXAMPLE, BLANK)


def asked(rounds):
    return read_request(json.dumps({"deck": DECK, "rounds": rounds}).encode())


def test_a_table_deals_only_the_cards_with_balls():
    assert {open_table(asked(1), seed)[0].cards for seed in range(10)} == {(EXAMPLE,)}
    with pytest.raises(Refusal, match="no ball is never dealt, which leaves 1 for 2 rounds"):
        asked(2)


def test_the_library_plays_a_shorter_game_or_names_the_cause():
    [played] = miroir.play(["easy"] * 2, deck=DECK).rounds
    assert played.card.code == EXAMPLE
    with pytest.raises(ValueError, match="no ball"):
        miroir.simulate(["easy"] * 2, 1, deck=[BLANK])


@pytest.mark.parametrize(
    ("cards", "deck", "rounds"), [((BLANK, EXAMPLE), "custom", 1), ((BLANK, BLANK), "classic", 2)]
)
def test_a_stored_game_plays_on_and_its_rematch_has_no_empty_round(cards, deck, rounds):
    table = Driver.started(0, 0, rounds=2, deck=(EXAMPLE, EXAMPLE))
    table.events[0] = replace(table.events[0], cards=cards, own_deck=cards)
    table.restart()
    for seat in table.tokens:
        table.resume(seat)
    for _ in cards:
        table.play_round()
    assert table.state.phase == "over"
    table.rematch()
    opened = table.events[0]
    assert (opened.settings.deck, opened.settings.rounds) == (deck, rounds)
    assert BLANK not in opened.cards
