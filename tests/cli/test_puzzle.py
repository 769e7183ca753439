import json

import pytest

import miroir
from miroir.puzzles.puzzle import KINDS
from tests.classroom.driver import Room
from tests.cli.running import complaint, output


@pytest.mark.parametrize("kind", KINDS)
def test_the_command_the_library_and_the_server_give_the_same_puzzles(kind, site):
    options = ("puzzle", kind, "--level", 3, "--count", 4, "--seed", 9)
    made = json.loads(output(*options, "--json"))
    assert made == [puzzle.as_json() for puzzle in miroir.puzzle(kind, 3, 4, seed=9)]
    assert output(*options).count("Answer: ") == 4
    for order in ({"kinds": [kind], "level": 3, "count": 4, "seed": 9}, {"questions": made}):
        assert site.request("POST", "api/puzzles", json=order).json == {"puzzles": made}


def test_outlines_can_be_asked_for_everywhere(site):
    made = json.loads(output("puzzle", "axes", "--outlines", "--count", 8, "--seed", 9, "--json"))
    assert all("outline" in puzzle for puzzle in made)
    order = {"kinds": ["axes"], "outlines": True, "count": 8, "seed": 9}
    assert site.request("POST", "api/puzzles", json=order).json == {"puzzles": made}
    assert Room(**order).report["puzzles"] == made
    assert "Outline: (" in output("puzzle", "image", "--outlines")
    assert "best has no outlines" in complaint("puzzle", "best", "--outlines")


def test_an_unknown_kind_or_level_is_named(site):
    assert "'best', 'target'" in complaint("puzzle", "sudoku")
    assert "1<=x<=5" in complaint("puzzle", "axes", "--level", 6)
    for arguments, cause in [(["sudoku"], "one of best"), (["axes", 0], "level is 1 to 5")]:
        with pytest.raises(ValueError, match=cause):
            miroir.puzzle(*arguments)
    for order, cause in [
        ({"kinds": ["sudoku"]}, "one of best"),
        ({"count": 61}, "<= 60"),
        ({"kinds": ["axes", "mend"], "outlines": True}, "mend has no outlines"),
        ({"kinds": ["axes"], "outlines": True, "cards": ["R"]}, "a deck have no outlines"),
        ({"cards": ["R"]}, "card 1: "),
        ({"questions": [{"kind": "axes", "card": "R"}]}, "puzzle 1: "),
    ]:
        answer = site.request("POST", "api/puzzles", json=order)
        assert (answer.status, cause in answer.json["message"]) == (400, True)
