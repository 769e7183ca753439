from pathlib import Path

import pytest

from miroir.decks.classic import CLASSIC
from miroir.paper.order import KitOrder, WorksheetOrder
from miroir.paper.pdf import make_pdf
from tests.cli.running import complaint, output


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_kit_is_made_from_a_deck_file():
    Path("deck.txt").write_text(CLASSIC[4].code)
    options = ["--deck", "deck.txt", "--lang", "fr", "--paper", "Letter"]
    assert output("print", "kit", "-o", "kit.pdf", *options) == "Wrote kit.pdf\n"
    assert Path("kit.pdf").read_bytes() == make_pdf(
        KitOrder((CLASSIC[4].code,), "fr", "letter", title="deck")
    )


def test_a_kind_has_a_difficulty_and_may_keep_to_straight_axes():
    options = ["--kind", "axes", "--difficulty", 4, "--straight", "--seed", 5]
    output("print", "worksheet", "-o", "w.pdf", *options)
    order = WorksheetOrder(seed=5, kind="axes", difficulty=4, straight=True)
    assert Path("w.pdf").read_bytes() == make_pdf(order)


def test_kinds_can_be_mixed():
    output("print", "worksheet", "-o", "w.pdf", "--kind", "axes,image", "--outlines", "--seed", 5)
    order = WorksheetOrder(seed=5, kinds=("axes", "image"), outlines=True)
    assert Path("w.pdf").read_bytes() == make_pdf(order)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--versions", "41"], "1<=x<=40"),
        (["--lang", "xx"], "'fr'"),
        (["--level", "2"], "No such option"),
        (["--kind", "fold"], "'mend'"),
        (["--kind", "axes,fold"], "'fold'"),
        (["--kind", "axes,mend", "--outlines"], "mend has no outlines"),
        (["--outlines", "--deck", "easy"], "a deck have no outlines"),
        (["--kind", "image,axes", "--deck", "easy"], "no symmetrical cards"),
        (["--difficulty", "6"], "1<=x<=5"),
        (["--deck", "easy", "--difficulty", "2"], "leave out one"),
        (["--deck", "easy", "--kind", "mend"], "no symmetrical cards"),
        (["--deck", "empty.txt", "--kind", "mend"], "one ball short"),
        (["--deck", "missing.txt"], "neither a file"),
        (["--deck", "empty.txt"], "no card in this deck suits"),
        (["-o", "nowhere/w.pdf"], "cannot write nowhere/w.pdf"),
        (["-o", "."], "it is a folder"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(options, cause):
    Path("empty.txt").write_text("/".join(["....."] * 5))
    assert cause in complaint("print", "worksheet", "-o", "w.pdf", *options)
    assert [path.name for path in Path().iterdir()] == ["empty.txt"]


def test_a_full_disk_leaves_the_older_file_and_no_half_one(monkeypatch):
    Path("w.pdf").write_text("yesterday's")
    write = Path.write_bytes

    def fill_up(path, content):
        write(path, content[:100])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space left" in complaint("print", "worksheet", "-o", "w.pdf")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"w.pdf": "yesterday's"}


def test_cards_only_and_the_name_of_a_deck_saved_by_the_page():
    Path("miroir-Zoé.txt").write_text(CLASSIC[4].code)
    output("print", "kit", "-o", "kit.pdf", "--deck", "miroir-Zoé.txt", "--cards-only")
    order = KitOrder((CLASSIC[4].code,), title="Zoé", cards_only=True)
    assert Path("kit.pdf").read_bytes() == make_pdf(order)


@pytest.mark.parametrize("target", ["own.txt", "./own.txt", "linked.txt"])
@pytest.mark.parametrize(
    "command",
    ["print kit --deck own.txt -o", "print worksheet --deck own.txt -o", "score own.txt --svg"],
)
def test_no_command_writes_over_its_deck(command, target):
    Path("own.txt").write_text(CLASSIC[4].code)
    Path("linked.txt").hardlink_to("own.txt")
    assert "it is the deck" in complaint(*command.split(), target)
    assert Path("own.txt").read_text() == CLASSIC[4].code
