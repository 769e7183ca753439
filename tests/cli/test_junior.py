import json

from tests.cli.running import complaint, output

SIX = [4, 5, 6, 10, 11, 12]
# Worth 8 on a diagonal, and 7 on the best line in play.
CARD = ".GG../...G./Y..G./...../....."


def test_a_junior_deck_is_scored_on_its_six_lines():
    deck = output("deck", "junior", "--cards", 2, "--seed", 1)
    scored = json.loads(output("score", "-", "--junior", "--json", input=deck))
    assert [[view["line"] for view in card["scores"][::2]] for card in scored] == [SIX, SIX]
    assert "Best: line 4 facing E, 7 points" in output("score", CARD, "--junior")
    assert "at 8 points" in output("score", CARD)


def test_a_worksheet_refuses_junior_cards(tmp_path):
    refusal = complaint("print", "worksheet", "--deck", "junior", "-o", tmp_path / "sheet.pdf")
    assert "junior is for games" in refusal
    assert not list(tmp_path.iterdir())
