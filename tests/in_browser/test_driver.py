"""The Python that answers the page inside Pyodide, asked as the page asks it."""

import json

import pytest

from miroir.browser.driver import answer
from tests import oracle
from tests.support.games import recount

SECRET = "a secret of some length"


def ask(name, *arguments, file=None):
    answered = json.loads(answer(name, json.dumps(arguments), file))
    return answered["value"] if "value" in answered else answered["refusal"]


class Page:
    """Keeps a table's events, as the page does, on a made-up clock."""

    def __init__(self, table, token=None):
        self.code, self.events, self.now = table["code"], table["events"], 0
        self.rematches = []
        ask("load", self.code, self.events, self.now)
        self.turn(*([{"type": "resume", "token": token}] if token else []))

    def turn(self, *commands):
        sent = [(json.dumps(command), self.now) for command in commands]
        turn = ask("turn", self.code, sent, self.now)
        self.events = self.events + turn["events"]
        self.rematches += [turn["rematch"]] if turn["rematch"] else []
        self.deadline = turn["deadline"]
        for message in turn["messages"]:
            assert message["type"] != "error", message
            if message["type"] == "state":
                self.state = message

    def play_round(self):
        move = {"seat": 0, "round": self.state["round"]}
        self.turn({"type": "flip", **move})
        assert (self.state["card"], self.deadline) == (None, self.now + 1500)
        self.now = self.deadline
        self.turn()
        self.turn({"type": "claim", **move, "line": 5, "elapsed_ms": 0})
        self.turn({"type": "face", **move, "facing": "W"})

    def reload(self):
        return Page({"code": self.code, "events": self.events}, SECRET)


def begun(**settings):
    page = Page(ask("open_table", settings))
    page.turn(
        {"type": "join", "name": "Zoé", "secret": SECRET},
        {"type": "add_bot", "level": "easy"},
        {"type": "starting_points", "seat": 0, "points": 7},
        {"type": "start"},
    )
    return page


def test_a_game_goes_on_from_its_events_and_has_one_rematch():
    page = begun(rounds=2, deck="easy")
    page.play_round()
    page = page.reload()
    page.play_round()
    record = ask("record", page.events)
    recount(record)
    first = record["rounds"][0]
    assert first["results"][0]["points"] == oracle.points(first["card"], 5, "W")
    assert ask("seat", page.events, SECRET)["phase"] == "over"
    for _ in range(2):
        page.turn({"type": "rematch"})
    [rematch] = page.rematches
    assert page.state["next"] == rematch["code"]
    assert Page(rematch, SECRET).state["may_flip"] == [0]


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_record_becomes_a_table_with_the_same_scores(rounds):
    page = begun(rounds=rounds)
    page.play_round()
    record = ask("record", page.events)
    events = ask("adopt", record, ["another token"])
    assert ask("record", events) == record
    adopted = Page({"code": "L2222222", "events": events}, "another token")
    while adopted.state["phase"] != "over":
        adopted.play_round()
    cards = [scored["card"] for scored in ask("record", adopted.events)["rounds"]]
    assert len(set(cards)) == rounds


def test_a_game_on_a_home_made_deck_goes_on_with_that_deck():
    deck = [f"{ball}..../...../..G../...../....." for ball in "RBGY"]
    page = begun(rounds=4, deck=deck)
    page.play_round()
    events = ask("adopt", ask("record", page.events), ["another token"], deck)
    adopted = Page({"code": "L2222222", "events": events}, "another token")
    while adopted.state["phase"] != "over":
        adopted.play_round()
    record = ask("record", adopted.events)
    assert record["settings"]["deck"] == "custom"
    assert sorted(scored["card"] for scored in record["rounds"]) == sorted(deck)


def test_a_record_of_someone_waiting_alone_becomes_a_lobby():
    record = ask("record", begun().events)
    events = ask("adopt", {**record, "players": record["players"][:1]}, ["another token"])
    assert Page({"code": "L2222222", "events": events}, "another token").state["phase"] == "lobby"


def test_what_is_wrong_is_refused_with_a_code():
    events = begun().events
    assert ask("open_table", {"rounds": 99})["code"] == "bad_settings"
    assert ask("load", "L2222222", [*events[:2], "{"], 0)["code"] == "table_damaged"
    assert ask("adopt", {"version": 1}, [])["code"] == "table_damaged"
    assert ask("seat", events, "guess")["code"] == "bad_token"
    assert ask("deck_file", file=b"RGB..")["code"] == "row_count"


def test_cards_deck_files_and_pdfs_are_the_server_s(site):
    query = {"deck": "expert", "seed": "7"}
    assert ask("cards", query) == site.get("api/cards?deck=expert&seed=7").json["cards"]
    assert ask("daily", {"date": "2027-01-01"}) == site.get("api/daily?date=2027-01-01").json
    assert ask("deck_file", file=b"R..../.G..Y/..B../R..B./..Y..")["cards"]
    assert answer("pdf", json.dumps(["worksheet", {"seed": 1}])).startswith(b"%PDF")
