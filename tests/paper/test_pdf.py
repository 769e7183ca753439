"""What holds for every kind of page, in every language and on both papers."""

import re
from itertools import combinations

import pytest
from PIL import ImageChops, ImageOps
from pypdfium2 import raw

from miroir.decks.classic import CLASSIC
from miroir.locales import catalogue, languages
from miroir.paper.order import SHEET_KINDS, KitOrder, PaperError, WorksheetOrder
from miroir.paper.pdf import make_pdf
from tests.paper.reading import MM, PIXELS_A_MM, pages

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
# In millimetres. Some inkjets need more room at a page's ends than at its sides.
SIDE_MARGIN, END_MARGIN = 10, 12


def every_kind(lang, paper):
    yield KitOrder((CLASSIC[-1].code,) * 6, lang, paper)
    for kind in SHEET_KINDS:
        yield WorksheetOrder("classic", lang, paper, 1, kind=kind, difficulty=4, straight=True)
        if (lang, paper) == ("de", "letter"):  # The longest words, on the shorter page.
            yield WorksheetOrder("classic", lang, paper, 1, versions=2, kind=kind)


@pytest.mark.tier("usual")
@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("lang", languages())
def test_pages_are_vector_with_embedded_fonts_clear_margins_and_no_text_over_text(lang, paper):
    for order in every_kind(lang, paper):
        pdf = make_pdf(order)
        assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0
        read = pages(pdf)
        for page in read[1:] if getattr(order, "versions", 1) > 1 else read:
            assert (page.width, page.height) == pytest.approx(SIZES[paper], abs=0.01)
            assert not list(page.page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
            grey = page.page.render(2 / MM, grayscale=True).to_pil().convert("L")
            left, top, right, bottom = (edge / 2 for edge in ImageOps.invert(grey).getbbox())
            assert min(left, page.width - right) >= SIDE_MARGIN
            assert min(top, page.height - bottom) >= END_MARGIN
            assert not re.search(r"[{}\0\ufffd]", page.text)
            for (one, a), (other, b) in combinations(page.lines_of_text, 2):
                apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
                assert apart, (one, other)


@pytest.mark.parametrize(
    ("lang", "words"), [("fr", r"le plus\s\?"), ("de", "Originalgröße"), ("en", "−1")]
)
def test_uncommon_characters_are_printed(lang, words):
    kit = pages(make_pdf(KitOrder((CLASSIC[0].code,), lang)))
    assert re.search(words, kit[0].text + kit[1].text)


@pytest.mark.parametrize(("cards", "is_said"), [(5, True), (6, False)])
def test_the_key_says_why_a_sheet_is_not_full(cards, is_said):
    deck = tuple(card.code for card in CLASSIC[:cards])
    sheet, key = pages(make_pdf(WorksheetOrder(deck, seed=1, kind="best")))
    assert len(sheet.figures) == cards
    assert ("Too few suitable cards" in key.text) == is_said


def test_a_character_that_the_font_lacks_is_named_and_never_left_out(monkeypatch):
    monkeypatch.setitem(catalogue("en"), "paper.name", "明")
    with pytest.raises(PaperError, match="has no '明'"):
        make_pdf(WorksheetOrder())


def test_a_long_translation_shrinks_to_fit(monkeypatch):
    monkeypatch.setitem(catalogue("en"), "paper.image.text", "many more words " * 60 + "end")
    sheet = pages(make_pdf(WorksheetOrder()))[0]
    [last] = [box for text, box in sheet.lines_of_text if text.endswith("end")]
    assert last[3] < sheet.figures[0].top


def test_the_four_balls_differ_in_pure_black_and_white():
    page = pages(make_pdf(KitOrder(("RBGY./...../...../...../.....",))))[4]
    [card] = page.figures
    ink = page.picture.convert("L").point(lambda grey: 255 * (grey > 160))
    reach = round(0.25 * card.cell * PIXELS_A_MM)

    def ball(x):
        x, y = (card.x + (x - 3) * card.cell) * PIXELS_A_MM, (card.y - 2 * card.cell) * PIXELS_A_MM
        return ink.crop((round(x) - reach, round(y) - reach, round(x) + reach, round(y) + reach))

    for one, other in combinations(map(ball, range(1, 5)), 2):
        assert ImageChops.difference(one, other).histogram()[255] > 0.08 * (2 * reach) ** 2
