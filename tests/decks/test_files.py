import io
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from miroir.decks.files import MAX_BYTES, Cause, DeckFileError, read_deck, read_with_warning

FILES = Path(__file__).parents[1] / "data" / "deck-files"
CODES = (FILES / "same" / "codes.txt").read_text().split()
A, B, C = CODES
BLANK = "/".join(["....."] * 5)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def read(content):
    return [card.code for card in read_deck(content)]


def refusal(content):
    with pytest.raises(DeckFileError) as caught:
        read_deck(content)
    return caught.value


def grid(code, between="", empty=".", before="", after=""):
    rows = (between.join(empty if p == "." else p for p in row) for row in code.split("/"))
    return "".join(f"{before}{row}{after}\n" for row in rows)


def grids(gap="\n", **form):
    return gap.join(grid(code, **form) for code in CODES)


@pytest.mark.parametrize("path", sorted((FILES / "same").iterdir()), ids=lambda path: path.name)
def test_files_that_hold_the_same_cards(path):
    assert read(path.read_bytes()) == CODES


@pytest.mark.parametrize(
    ("name", "code", "params", "words"),
    [
        ("short-row.txt", "row_length", {"line": 8, "places": 4}, "line 8 has four places, not"),
        ("unknown-letter.txt", "unknown_letter", {"line": 9, "letter": "P"}, "'P': use R (red)"),
        ("four-rows.txt", "row_count", {"line": 7, "rows": 4}, "starts at line 7 has four rows"),
        ("unclear-blank-rows.csv", "unclear_blank_row", {"line": 8, "card": 2}, "write '.'"),
        ("no-cards.txt", "no_cards", {"example": A}, A),
    ],
)
def test_files_that_are_refused(name, code, params, words):
    error = refusal((FILES / "refused" / name).read_bytes())
    assert (error.code, error.params) == (code, params)
    assert words in str(error)


def in_a_row(code, between=",", **form):
    return grid(code.replace("/", ""), between, **form)


def a_card_a_row(between=",", **form):
    return "".join(in_a_row(code, between, **form) for code in CODES)


NUMBERS = ",".join(map(str, range(1, 26)))
FORMS = {
    "a card a row, run together": a_card_a_row(""),
    "a card a row, spaced": a_card_a_row(" ", before="Card 1: "),
    "a card a row, in five cells": "\n".join(CODES).replace("/", ";"),
    "a card a row, in five words": "\n".join(CODES).replace("/", " "),
    "a card a row, under numbers": f"Card,{NUMBERS}\n" + a_card_a_row(before="7,", after=",hard"),
    "a card a row, under letters": ",".join("ABCDE" * 5) + "\n" + a_card_a_row(),
    "a card a row, with empty cells": "Friday" + "\t" * 24 + "\n" + a_card_a_row("\t", empty=""),
    "a card a row, with empty cells and labels": a_card_a_row(empty="", before="Zoé,"),
    "a card a row, and grids": in_a_row(A) + grid(B) + C,
    "a rule as long as a card": grids(gap="-" * 25 + "\n"),
    "grids in a wide sheet": grids("," * 24 + "\n", between=",", after="," * 20),
    "no gap between grids": grids(gap=""),
    "no gap in a sheet": grids(gap="", between=",", empty=""),
    "double spacing": grids().replace("\n", "\n\n"),
    "double spacing in a sheet": grids(between=",", empty="").replace("\n", "\n\n"),
    "a stray empty line in a sheet": grids(",,,,\n", between=",", empty="").replace(
        ",,,R,\n", "\n,,,R,\n"
    ),
    "a stray blank row among dots": grids(between=",").replace(".,G,.,.,.\n", ".,G,.,.,.\n,,,,\n"),
    "quoted cells": grids(between='","', empty="", before='"', after='"'),
    "comma and space": grids(between=", "),
    "indented": grids(between=" ", before="\t"),
    "a margin of columns": grids(";;;;;;;\n", between=";", empty="", before=";", after=";;"),
    "a column of remarks": grids(",,,,,\n", between=",", empty="", after=",by Zoé"),
    "a column of labels": grids(between=",", before="Card 1,"),
    "whole rows in one column": grids(",,,,\n", after=",,,,"),
    "column heads": "A,B,C,D,E\n" + grids(between=","),
    "a Markdown table": grids(between=" | ", before="| ", after=" |"),
    "no-break spaces and long dashes": grids(between="\xa0", empty="–"),
    "hyphens joined by a word processor": grids(empty="-").replace("GB--B", "GB—B"),
    "rules between cards": grids(gap="----------\n"),
    "numbered grids": "".join(f"{n}.\n{grid(code)}" for n, code in enumerate(CODES, 1)),
    "numbered codes": f"1. {A}\nCard 2: {B}\n3,{C},the hard one",
    "a list of codes": f'["{A}", "{B}", "{C}"]',
    "spaced codes": "\n".join(" ".join(code) for code in CODES),
    "spaced slashes": "\n".join(CODES).replace("/", " / "),
    "codes with cells": "\n".join(grid(code, ",", "").strip().replace("\n", "/") for code in CODES),
    "codes and grids": f"{A}\n{grid(B)}{C}",
}


@pytest.mark.parametrize("form", FORMS)
def test_other_ways_to_write_them(form):
    assert read(FORMS[form]) == CODES


TITLES = [
    *("Ruby", "RUGBY", "Jerry.", "Card 1", "No. 1", "#1", "B", "25/12/2026", "red/blue", "明"),
    *("Rot", "red, blue, green, yellow", "- - Title - -", "Friday,,,,", "Cards for the green team"),
    *("By J.B.", "Very big...", "sep=;", "Class 5B, by Gary", "--- 1 ---", "Red, blue and green"),
]


@pytest.mark.parametrize("title", TITLES)
def test_titles_are_passed_over(title):
    assert read(f"{title}\n{grid(A)}{title}\n{B}\n\n{title}\n\n{grid(C)}") == CODES


@pytest.mark.parametrize("title", ["4B", "Jo", "6e B", "CM2", "B1", "Gr2", "By J.B."])
@pytest.mark.parametrize("empty", ["", "."])
def test_a_short_title_in_the_first_column_is_passed_over(title, empty):
    assert read("".join(f"{title};;;;\n{grid(code, ';', empty)}" for code in CODES)) == CODES


@pytest.mark.parametrize(
    "shown",
    ["#NAME?", "#NOM?", "#¿NOMBRE?", "#ИМЯ?", "#ERROR!", "Err:510", "Fehler:509", "Err :510"],
)
@pytest.mark.parametrize("line", ["{}", "{};;;;", "Card 2,{}", B + ",{}", ";;;;;;{}"])
def test_a_code_that_a_spreadsheet_took_for_a_formula_is_refused(shown, line):
    error = refusal(f"{A}\n{line.format(shown)}\n{C}")
    assert error.code == "formula_error"
    assert error.params == {"line": 2, "text": shown.replace(" ", "")}


def test_a_formula_error_beside_a_grid_is_a_remark():
    assert read(grid(A, ",", after=",#NAME?")) == [A]


@pytest.mark.parametrize(
    ("text", "code", "cell"),
    [
        (";;;;\n;;G;G;Y\n;;;;\n;B;Y;;\n;;;R;\n", "...../..GGY/...../.BY../...R.", "A1"),
        ("Jo;;;;\n;;;;\n" + "R;;;;B\n" * 4, "....." + "/R...B" * 4, "A2"),
        (";;R;;;B\n" * 5, "/".join([".R..B"] * 5), "B1"),
    ],
)
def test_a_card_that_could_start_in_another_cell_opens_with_a_warning(text, code, cell):
    [card], warning = read_with_warning(text)
    assert (card.code, warning.params) == (code, {"card": 1, "cell": cell})
    assert f"cell {cell}" in str(warning)
    assert read_with_warning(grid(code, ";")) == ((card,), None)


def test_five_rows_of_25_could_be_grids_side_by_side():
    cards, warning = read_with_warning("Friday\n" + in_a_row(A) * 5)
    assert (len(cards), warning.code, warning.params) == (5, "unclear_layout", {"line": 2})
    assert read_with_warning(in_a_row(A) * 10)[1] is None


def test_a_row_of_25_cells_could_begin_with_a_margin():
    code = A[:-1] + "B"
    [card], warning = read_with_warning(in_a_row(code, empty=""))
    assert (card.code, warning.params) == (code, {"card": 1, "cell": "A1"})


@pytest.mark.parametrize("written", [str, grid, in_a_row])
def test_a_card_with_no_ball_opens_with_a_warning(written):
    cards, warning = read_with_warning(f"{A}\n{written(BLANK)}\n{B}")
    assert [card.code for card in cards] == [A, BLANK, B]
    assert (warning.code, warning.params) == ("empty_card", {"card": 2})


@pytest.mark.parametrize("form", FORMS)
def test_a_clear_file_gets_no_warning(form):
    assert read_with_warning(FORMS[form])[1] is None


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_the_code_page_of_a_title_does_not_matter(encoding):
    assert read(f"Cartes des élèves, für Jörg\n{grids()}".encode(encoding)) == CODES


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_encodings_and_line_endings(encoding, ending):
    text = "Défi\n" + grids().replace("...", "…")
    assert read(text.replace("\n", ending).encode(encoding)) == CODES
    assert refusal(f"{text}\nRGB.".replace("\n", ending).encode(encoding)).params["line"] == 20


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_its_byte_order_mark_only_for_rarer_signs(encoding):
    assert read(f"Défi\n{grids()}".encode(encoding)) == CODES
    rare = grids().replace("...", "…")
    assert read(f"\ufeff{rare}".encode(encoding)) == CODES
    assert "line" in refusal(rare.encode(encoding)).params


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_card_of_middle_dots_is_read_in_its_own_encoding(encoding):
    code = "B..YR/.YR../...../.G.../..R.."
    assert read(grid(code, " ", "·").encode(encoding)) == [code]


def test_the_ellipsis_of_windows_1252_is_no_line_ending():
    assert read(grids().replace("...", "…").encode("cp1252")) == CODES
    assert read(b"\x85G./Y\x85./R.YRY/B\x85Y/G\x85B\n") == ["...G./Y..../R.YRY/B...Y/G...B"]


@pytest.mark.parametrize(
    ("text", "code", "params"),
    [
        (A[:-6], "code_row_count", {"line": 2, "rows": 4}),
        (f"{A}/RRRRR", "code_row_count", {"line": 2, "rows": 6}),
        (A.replace(".G...", ".G.."), "code_row_length", {"line": 2, "row": 2, "places": 4}),
        (A.replace(".", "O"), "unknown_letter", {"line": 2, "letter": "O"}),
        (A.replace("/", "\\"), "unknown_letter", {"line": 2, "letter": "\\"}),
        (A.replace("/", " ")[:-1], "card_length", {"line": 2, "places": 24}),
        (
            "Card 2 " + in_a_row(A.replace("G", "P"), " "),
            "unknown_letter",
            {"line": 2, "letter": "P"},
        ),
        (in_a_row(A) + in_a_row(B[1:], after=","), "card_length", {"line": 3, "places": 24}),
        (in_a_row(A) + in_a_row(B[:17]), "card_length", {"line": 3, "places": 15}),
        (in_a_row(A) + in_a_row(B, empty="x"), "unknown_letter", {"line": 3, "letter": "x"}),
        (in_a_row(A, empty="", before=",", after=","), "unclear_columns", {"line": 2}),
        (in_a_row(A, empty="")[:-2], "unclear_columns", {"line": 2}),
        (grid(A, ",", after=",,R,.,.,.,B" * 4), "side_by_side", {"line": 2}),
        (f"{A} {B[:11]}", "code_row_count", {"line": 2, "rows": 2}),
        (grid(A, empty="x"), "unknown_letter", {"line": 2, "letter": "x"}),
        (grid(A, " ", empty="0"), "unknown_letter", {"line": 2, "letter": "0"}),
        (grid(A) + "RRRRR", "row_count", {"line": 2, "rows": 6}),
        (grid(A[:-6], ",") + ",,,,\n" + grid(C, ","), "row_count", {"line": 2, "rows": 4}),
        (
            grid(A[:-6], ",", "") + ",,,,\n" + grid(C, ",", ""),
            "unclear_blank_row",
            {"line": 6, "card": 2},
        ),
        (grid(A, ",", "").replace(",G,,,", ",G,,,,"), "row_length", {"line": 3, "places": 6}),
        (grid("..R../...../...../...../..B..", ",", "", ","), "unclear_columns", {"line": 2}),
        (grid(A[:-6], ";", ""), "missing_last_row", {"line": 2, "rows": 4}),
        (
            grid(A, ";", "") + ";;;;\n" + grid(C[:-6], ";", ""),
            "missing_last_row",
            {"line": 8, "rows": 4},
        ),
        ("R;;;B\n" * 5, "missing_last_column", {"line": 2, "places": 4}),
        (grid(A, after="  R...B"), "side_by_side", {"line": 2}),
        (grid(A, ";", "", after=";;R;;;;B"), "side_by_side", {"line": 2}),
        (grid(A, ";", "", after=";;R;;;;") + ";;;;;;;;;;B", "side_by_side", {"line": 2}),
        (",,rose,,\n" * 5, "unknown_letter", {"line": 2, "letter": "rose"}),
    ],
)
def test_a_mistyped_card_is_not_taken_for_a_title(text, code, params):
    error = refusal(f"{C}\n{text}")
    assert (error.code, error.params) == (code, params)


def in_words(code, names, between, empty):
    words = dict(zip("RBGY.", [*names.split(), empty], strict=True))
    return "".join(between.join(map(words.get, row)) + "\n" for row in code.split("/"))


WORDED = "R...B/..Y../.R.../...G./B...."
each_layout = pytest.mark.parametrize(
    ("between", "empty"), [(",", ""), (";", "-"), ("\t", ""), (" ", ".")]
)


@each_layout
@pytest.mark.parametrize(
    "names", ["red blue green yellow", "Rouge Bleu Vert Jaune", "rot blau grün gelb"]
)
def test_colour_words_are_read(names, between, empty):
    assert read(f"{A}\n{in_words(WORDED, names, between, empty)}") == [A, WORDED]


def test_colour_words_are_read_in_a_margin_and_passed_over_as_remarks():
    sheet = in_words(WORDED, "rot blau grün gelb", ",", "").splitlines()
    assert read("".join(f",{row},\n" for row in sheet)) == [WORDED]
    assert read(grid(A, ",", after=",blue")) == [A]


@each_layout
@pytest.mark.parametrize(
    ("names", "line", "word"),
    [
        ("rosso blu verde giallo", 2, "rosso"),
        ("rot blau grün orange", 3, "orange"),
        ("rot lila grün gelb", 2, "lila"),
    ],
)
def test_a_grid_of_unknown_words_is_refused_with_the_cell(names, line, word, between, empty):
    error = refusal(f"{A}\n{in_words(WORDED, names, between, empty)}")
    assert (error.code, error.params) == ("unknown_letter", {"line": line, "letter": word})


@pytest.mark.parametrize(
    "text", [",,pink,,\n" + ",,,,\n" * 4, "pink,,,,\n" * 5, ",pink,,,\n" + "R,,,,\n" * 4 + ",,,,\n"]
)
def test_one_unknown_word_in_a_sparse_grid_is_refused(text):
    assert refusal(f"{A}\n{text}").params == {"line": 2, "letter": "pink"}


def test_limits():
    assert len(read(f"{A}\n" * 500)) == 500
    assert refusal(f"{A}\n" * 501).params == {"cards": 501, "limit": 500}
    assert read(A.ljust(MAX_BYTES).encode()) == [A]
    for content in (A.ljust(MAX_BYTES + 1).encode(), "é" * (MAX_BYTES // 2 + 1)):
        assert "64 KiB" in str(refusal(content))


def test_a_workbook_of_any_size_is_to_be_saved_as_csv():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", A * 5000)
    assert "save it as CSV" in str(refusal(workbook.getvalue()))


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\r", b"%PDF-1.7", b"{\\rtf1 RRRRR}"])
def test_other_files_are_not_text(content):
    assert refusal(content).code == Cause.NOT_TEXT


rows = st.text("RBGY....", min_size=5, max_size=5) | st.just(".....")
codes = st.lists(rows, min_size=5, max_size=5).map("/".join)
decks = st.lists(codes.filter(lambda code: code.strip("./")), min_size=1, max_size=4)
betweens = st.sampled_from(["", " ", ",", ";", "\t"])


@seeded
@given(decks, betweens, st.sampled_from(".-_"), st.sampled_from(["", "\n", "Card 2\n"]))
def test_marked_grids_are_read_as_written(deck, between, empty, gap):
    assert read(gap.join(grid(code, between, empty) for code in deck).lower()) == deck


@seeded
@given(decks, st.sampled_from(",;\t"), st.integers(1, 3), st.sampled_from(["", "Card"]))
def test_a_sheet_with_empty_cells_is_read_right_or_called_unclear(deck, between, blanks, title):
    gap = f"{between * 4}\n" * blanks + (f"{title}{between * 4}\n" if title else "")
    text = gap.join(grid(code, between, empty="") for code in deck)
    assert outcome(text) in (deck, Cause.UNCLEAR_BLANK_ROW)


@seeded
@given(decks, betweens, st.sampled_from(["", "."]), st.sampled_from(["", "Card 2"]))
def test_a_card_a_row_is_never_misread(deck, between, empty, label):
    empty = empty if between.strip(" ") else "."
    before = label and label + (between or " ")
    result = outcome("".join(in_a_row(code, between, empty=empty, before=before) for code in deck))
    assert result == deck or (not empty and isinstance(result, Cause))


def outcome(content):
    try:
        return read(content)
    except DeckFileError as error:
        return error.code


@seeded
@given(decks, st.none() | betweens, st.data())
def test_one_wrong_or_missing_place_is_always_refused(deck, between, data):
    text = "\n".join(code if between is None else grid(code, between) for code in deck)
    at = data.draw(st.sampled_from([place.start() for place in re.finditer("[RBGY.]", text)]))
    typos = ["P", "o", "0", "?", "RR"] + ([] if between in (",", ";", "\t") else [""])
    assert "line" in refusal(text[:at] + data.draw(st.sampled_from(typos)) + text[at + 1 :]).params


scraps = st.sampled_from(
    [*'RgV.-…/,;\t\n\r "x1', A, grid(A), grid(B, ",", ""), ",,,,\n", ",R,,,\n"]
)


@pytest.mark.tier("usual")
@seeded
@given(st.binary() | st.text() | st.lists(scraps, max_size=30).map("".join))
def test_anything_gives_cards_or_a_named_cause(content):
    result = outcome(content)
    assert isinstance(result, Cause) or 1 <= len(result) <= 500
