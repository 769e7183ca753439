import doctest
import json
import re
import subprocess
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest

import miroir
from miroir.look import LOOK
from tests import oracle

DATA = Path(__file__).parents[1] / "data"
KNOWN = json.loads((DATA / "scored-cards.json").read_text())
DOC = Path(__file__).parents[2] / "docs/programmers/library.md"
CARD = miroir.Card(".YR.Y/.G.../...R./..BGB/RY.G.")


def drawn_balls(svg):
    """Each ball in a picture, as its place on the grid and its letter."""
    letters = {look.fill: colour.value for colour, look in LOOK.balls.items()}
    for group in ElementTree.fromstring(svg).iterfind(".//{*}g[@transform]"):
        if letter := letters.get(group[0].get("fill")):
            x, y = re.findall(r"-?[\d.]+", group.get("transform"))
            yield (float(x) / LOOK.cell, float(y) / LOOK.cell), letter


def test_the_manuals_examples_hold():
    result = doctest.testfile(str(DOC), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)


def test_the_public_names_are_those_of_the_manual():
    rows = re.findall(r"^\| (`.*?) \|", DOC.read_text(encoding="utf-8").split("## ")[0], re.M)
    assert sorted(re.findall(r"`(\w+)`", " ".join(rows))) == sorted(miroir.__all__)
    assert files("miroir").joinpath("py.typed").is_file()


def test_importing_loads_no_server_or_pdf_code():
    script = "import sys, miroir; miroir.play(['easy', 'hard']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("miroir.server", "miroir.paper", "aiohttp", "reportlab", "sqlite3", "click")
    assert [name for name in loaded if name.startswith(heavy)] == []


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["card"])
def test_a_cards_views_and_their_pictures(known):
    card = miroir.Card(known["card"])
    assert dict(drawn_balls(card._repr_svg_())) == card.balls
    for view, expected in zip(card.views(), known["scores"], strict=True):
        assert {name: getattr(view, name) for name in expected} == expected
        seen = oracle.seen(card.code, view.line, view.facing)
        assert Counter(drawn_balls(view._repr_svg_())) == Counter(seen.items())
        assert f"= {view.points}<".replace("-", "−") in view.svg()


def test_a_deck_file_is_read_by_its_path():
    same = DATA / "deck-files/same"
    codes = (same / "codes.txt").read_text().split()
    assert [card.code for card in miroir.read_deck(same / "sheet-unicode-text.txt")] == codes
    with pytest.raises(ValueError, match="pass a Path"):
        miroir.read_deck("friday.txt")


def test_a_bot_of_ones_own_is_asked_again_when_its_line_is_taken():
    sights = []

    def slow(sight, random):
        sights.append(sight)
        view = next(view for view in sight.card.rank() if view.line not in sight.taken)
        return miroir.Move(view.line, view.facing, 20_000.4)

    game = miroir.play([slow, "perfect"], deck=[CARD], seed=1)
    assert sights == [miroir.Sight(CARD), miroir.Sight(CARD, frozenset({9}), 20_000)]
    assert game.rounds[0].results[1] == miroir.Result(0, 3, "SW", 3, 40_000)
    assert (game.totals, game.winners) == ((3, 5), (1,))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (None, "returns a miroir.Move"),
        (miroir.Move(13, "N", 1), "1 to 12"),
        (miroir.Move(9, "N", 1), "NW or SE"),
        (miroir.Move(9, "SE", 60_000), "line 9 is taken"),
        (miroir.Move(9, "SE", -1), "think_ms"),
        (miroir.Move(9, "SE", float("nan")), "think_ms"),
        (miroir.Move(9, "SE", "soon"), "think_ms"),
    ],
)
def test_an_illegal_move_names_the_bot_and_the_cause(move, cause):
    def stubborn(sight, random):
        return move

    with pytest.raises(ValueError, match=f"stubborn.*{cause}"):
        miroir.play([stubborn, "perfect"], deck=[CARD], rounds=1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: miroir.Card("RGB"), "5 rows"),
        (lambda: miroir.deck("hard"), "the decks are"),
        (lambda: miroir.deck("classic", 31), "only 30"),
        (lambda: miroir.play("easy"), "a list of bots"),
        (lambda: miroir.play(["easy", "clever"]), "'clever'"),
        (lambda: miroir.play(["easy"]), "2 to 6"),
        (lambda: miroir.play(["easy"] * 2, deck="mine"), "'mine'"),
        (lambda: miroir.play(["easy"] * 2, deck=[CARD], rounds=2), "2 rounds"),
        (lambda: miroir.play(["easy"] * 2, deck=Path("mine.txt")), "read_deck"),
        (lambda: miroir.simulate(["easy"] * 2, 0), "at least 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_sheet_that_reads_two_ways_opens_with_a_logged_warning(caplog):
    [card] = miroir.read_deck(";;;;\n;;G;G;Y\n;;;;\n;B;Y;;\n;;;R;\n")
    assert card.code == "...../..GGY/...../.BY../...R."
    assert "starting in cell A1" in caplog.text


@pytest.mark.parametrize("deck", ["junior", miroir.deck("junior", seed=1)], ids=["name", "cards"])
def test_junior_cards_are_ranked_and_played_on_six_lines(deck):
    sights = []

    def best(sight, random):
        sights.append(sight)
        view = sight.card.rank()[0]
        return miroir.Move(view.line, view.facing, 0)

    game = miroir.play([best, "easy"], deck=deck, seed=1)
    assert {sight.taken for sight in sights} == {frozenset({1, 2, 3, 7, 8, 9})}
    for played in game.rounds:
        assert sorted(view.line for view in played.card.rank()) == [4, 5, 6, 10, 11, 12]
        assert played.card.svg().count("<text") == 12
