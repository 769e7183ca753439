from datetime import date

import pytest

from miroir.decks.classic import CLASSIC
from miroir.decks.daily import daily_card
from miroir.rules.card import Card
from miroir.server.config import Config, Rate
from tests.decks.good_deck import BALLS, balls_on


@pytest.mark.parametrize("level", BALLS)
def test_a_level_gives_thirty_cards_that_only_a_seed_repeats(site, level):
    def fetch(more=""):
        return site.get(f"api/cards?deck={level}{more}").json["cards"]

    cards = fetch("&seed=-7")
    assert len(set(cards)) == 30
    assert {balls_on(Card(code)) for code in cards} == BALLS[level]
    assert cards == fetch("&seed=-7") != fetch("&seed=7")
    assert fetch() != fetch()


def test_the_classic_deck_is_the_default(site):
    assert set(site.get("api/cards").json["cards"]) == {card.code for card in CLASSIC}


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), date.max])
def test_any_date_has_its_card(site, day):
    assert site.get(f"api/daily?date={day}").json == {
        "date": str(day),
        "card": daily_card(day).code,
    }


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("cards?deck=hard", "deck is one of"),
        ("cards?seed=1.5", "seed"),
        ("cards?seed=" + "9" * 5000, "seed"),
        ("cards?level=easy", "'level'"),
        ("daily", "date"),
        ("daily?date=2027-02-29", "date"),
        ("daily?date=20270101", "date"),
    ],
    ids=lambda value: value[:25],
)
def test_bad_input_is_named(site, path, named):
    answer = site.get(f"api/{path}")
    assert (answer.status, answer.json["code"]) == (400, "bad_settings")
    assert named in answer.json["message"]


def test_each_limit_is_apart_from_the_others_and_can_be_lifted(serve, frozen):
    site = serve(card_rate=Rate(1, 2))
    paths = ("api/cards", "api/daily?date=2027-01-01") * 3
    assert [site.get(path).status for path in paths] == [200] * 4 + [429] * 2
    assert site.create()
    assert Config().without_rates().card_rate is None


def test_sixty_pupils_hand_in_thirty_drawings_each(site):
    order = {"kinds": ["image"], "level": 5, "count": 30, "seed": 1}
    puzzles = site.request("POST", "api/puzzles", json=order).json["puzzles"]
    answers = [{"answer": puzzle["answer"], "hint": True} for puzzle in puzzles]
    pupils = [{"pupil": n, "name": f"Pupil {n}", "answers": answers} for n in range(1, 61)]
    report = site.request("POST", "api/report", json={"questions": puzzles, "pupils": pupils}).json
    assert report["score"]["right"] == 1800
    assert report["pupils"][59]["answers"][29]["hint"]

    refused = site.request("POST", "api/report", json={"questions": puzzles[1:], "pupils": pupils})
    assert refused.status == 400
    assert refused.json["message"] == "pupil 1: there are more answers than questions"
