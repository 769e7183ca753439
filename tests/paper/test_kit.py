import math
import re

import pytest

from miroir.decks.classic import CLASSIC
from miroir.decks.generator import generate
from miroir.locales import catalogue, languages
from miroir.paper.order import KitOrder
from miroir.paper.pdf import make_pdf
from miroir.paper.pieces import MIRROR_CM
from tests import oracle
from tests.paper.reading import PIXELS_A_MM, pages, rows, values, within

VIEWS = [(line, facing) for line in oracle.ENDS for facing in oracle.FACINGS[line]]
ODD = ("/".join(["....."] * 5), "/".join(["YYYYY"] * 5), "...../...../..G../...../.....")


@pytest.fixture(scope="module", params=[("classic", "a4"), (ODD, "letter")], ids=["classic", "odd"])
def kit(request):
    deck, paper = request.param
    codes = [card.code for card in CLASSIC] if deck == "classic" else list(deck)
    return codes, pages(make_pdf(KitOrder(deck, paper=paper)))


def listed(kit, name):
    """The pages that the cover's contents give for this part."""
    first, last = re.search(rf"{name} (\d+)(?:–(\d+))?\s", kit[0].text).groups()
    return kit[int(first) - 1 : int(last or first)]


def cards(kit):
    return [figure for page in listed(kit, r"\(\d+\)") for figure in page.figures]


def test_each_card_has_its_balls_and_its_number(kit):
    codes, kit = kit
    assert [card.code for card in cards(kit)] == codes
    for n, card in enumerate(cards(kit), 1):
        beside = within(card.page.numbers, card.right, card.top, card.right + 10, card.bottom)
        assert values(beside) == [n]


def number_at(card, x, y):
    x, y = card.x + (x - 3) * card.cell, card.page.height - card.y - (y - 3) * card.cell
    box = (length * 72 / 25.4 for length in (x - 4, y - 4, x + 4, y + 4))
    return card.page.page.get_textpage().get_text_bounded(*box).strip()


def test_each_line_has_its_number_at_both_ends(kit):
    card = cards(kit[1])[0]
    for line, ends in oracle.ENDS.items():
        assert [number_at(card, *end) for end in ends] == [str(line)] * 2


def test_the_mirror_that_the_cover_asks_for_spans_a_card(kit):
    cm = int(re.search(r"at\s+least\s+(\d+)\scm", kit[1][0].text)[1])
    card = cards(kit[1])[0]
    assert 100 < 7 * card.cell * math.sqrt(2) <= 10 * cm <= 150


def test_every_answer_equals_an_independent_count(kit):
    codes, kit = kit
    figures = [figure for page in listed(kit, "Answers") for figure in page.figures]
    assert [figure.code for figure in figures] == codes
    for n, figure in enumerate(figures, 1):
        page = figure.page
        label = within(page.words, figure.left, figure.top - 5, figure.right, figure.top)
        assert values(label) == [f"No. {n}"]
        table = (figure.right, figure.top - 5, page.width, figure.bottom)
        assert values(within(page.arrows, *table)) == [facing for _, facing in VIEWS]
        printed = rows(within(page.numbers, *table))
        counts = [oracle.count(figure.code, *view) for view in VIEWS]
        assert [values(row) for row in printed] == [[c[name] for c in counts] for name in counts[0]]

        points = [count["points"] for count in counts]
        on_black = [
            max(page.picture.getpixel([int(PIXELS_A_MM * at) for at in (mark.x, mark.y + 2)])) < 80
            for mark in printed[-1]
        ]
        assert on_black == [min(points) < worth == max(points) for worth in points]


def test_the_rule_sheet_counts_its_example_rightly(kit):
    [page] = listed(kit[1], "How to play")
    [card] = page.figures
    n = oracle.count(card.code, *card.view)
    assert f"({n['blue']} − {n['red']}) + {n['green']} − {n['yellow']} = {n['points']}" in page.text


def test_a_fresh_deck_is_the_one_that_its_printed_seed_deals():
    kit = pages(make_pdf(KitOrder("easy")))
    seed = int(re.search(r"Seed (\d+)", kit[0].text)[1])
    assert [card.code for card in cards(kit)] == [card.code for card in generate("easy", 30, seed)]


@pytest.mark.parametrize(
    ("title", "printed"),
    [
        ("<b>{Zoe\u0301}</b>\n(1) \\", "<b>{Zoé}</b> (1) \\"),
        ("Pièges 明🙂\0\udce9", "Pièges"),
        ("明!", "Home-made cards"),
        ("W" * 255, "W" * 20),
    ],
)
def test_cards_and_answers_alone_carry_the_name_of_their_deck(title, printed):
    faces, answers = pages(make_pdf(KitOrder(ODD[:1], title=title, cards_only=True)))
    for page in (faces, answers):
        assert [figure.code for figure in page.figures] == [ODD[0]]
        [(text, box)] = [line for line in page.lines_of_text if line[0].startswith(printed)]
        assert text == printed or text.endswith("W…")
        assert (
            1.3 < min(box[2] - box[0], box[3] - box[1]) < max(box[2] - box[0], box[3] - box[1]) < 86
        )


@pytest.mark.parametrize("lang", languages())
def test_the_print_screen_asks_for_the_same_mirror_as_the_kit(lang):
    assert re.findall(r"(\d+)\scm", catalogue(lang)["print.kit.hint"]) == [str(MIRROR_CM)]


def test_a_junior_kit_has_six_lines_and_two_colours():
    kit = pages(make_pdf(KitOrder("junior", seed=1)))
    assert [card.code for card in cards(kit)] == [card.code for card in generate("junior", seed=1)]
    lines = (4, 5, 6, 10, 11, 12)
    card = cards(kit)[0]
    for line, ends in oracle.ENDS.items():
        assert [number_at(card, *end) for end in ends] == [str(line) if line in lines else ""] * 2
    assert not re.search(r"\b(red|blue|Twelve)\b", " ".join(page.text for page in kit))
    for figure in (figure for page in listed(kit, "Answers") for figure in page.figures):
        table = (figure.right, figure.top - 5, figure.page.width, figure.bottom)
        counts = [oracle.count(figure.code, *view) for view in VIEWS if view[0] in lines]
        printed = [values(row) for row in rows(within(figure.page.numbers, *table))]
        assert printed[-3:] == [[c[name] for c in counts] for name in ("green", "yellow", "points")]
