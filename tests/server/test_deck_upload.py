from pathlib import Path

import pytest

from miroir.decks.files import MAX_BYTES, Cause
from miroir.locales import catalogue, languages
from miroir.server.config import Rate

FILES = Path(__file__).parents[1] / "data" / "deck-files"
CODES = (FILES / "same" / "codes.txt").read_text().split()
CARD = CODES[0]
REFUSED = {
    "short-row.txt": ("row_length", {"line": 8, "places": 4}),
    "unknown-letter.txt": ("unknown_letter", {"line": 9, "letter": "P"}),
    "four-rows.txt": ("row_count", {"line": 7, "rows": 4}),
    "unclear-blank-rows.csv": ("unclear_blank_row", {"line": 8, "card": 2}),
    "no-cards.txt": ("no_cards", {"example": CARD}),
}
MISTAKES = {
    "card_length": CARD.replace("/", " ")[:-1].encode(),
    "code_row_count": f"{CARD}/.....".encode(),
    "code_row_length": CARD[1:].encode(),
    "formula_error": f"{CARD}\n#NAME?".encode(),
    "missing_last_column": b"R,,,B\n" * 5,
    "missing_last_row": b"R,,,,B\n" * 4,
    "no_cards": b"",
    "side_by_side": b"R.... ....B\n" * 5,
    "not_text": b"%PDF-1.4",
    "row_count": b"R....\n" * 4,
    "row_length": b"R....\n" * 4 + b"R...",
    "too_large": CARD.encode().ljust(MAX_BYTES + 1),
    "too_many_cards": f"{CARD}\n".encode() * 501,
    "unclear_blank_row": (FILES / "refused" / "unclear-blank-rows.csv").read_bytes(),
    "unclear_columns": b",,R,B,,,\n" * 5,
    "unknown_letter": CARD.replace("R", "P").encode(),
    "workbook": b"PK\x03\x04".ljust(3 * MAX_BYTES),
}
WARNINGS = {
    "empty_card": f"{CARD}\n...../...../...../...../.....".encode(),
    "unclear_corner": b";;;;\n;;G;G;Y\n;;;;\n;B;Y;;\n;;;R;\n",
    "unclear_layout": f"{','.join(CARD.replace('/', ''))}\n".encode() * 5,
}


def upload(site, content, **options):
    return site.request("POST", "api/decks", data=content, **options)


@pytest.mark.parametrize("path", sorted((FILES / "same").iterdir()), ids=lambda path: path.name)
def test_files_that_hold_the_same_cards(site, path):
    assert upload(site, path.read_bytes()).json == {"cards": CODES}


@pytest.mark.parametrize("path", sorted((FILES / "refused").iterdir()), ids=lambda path: path.name)
def test_files_that_are_refused(site, path):
    answer = upload(site, path.read_bytes())
    assert (answer.status, answer.json["code"], answer.json["params"]) == (400, *REFUSED[path.name])


@pytest.mark.parametrize("cause", Cause)
def test_each_cause_has_a_sentence_that_uses_all_its_parameters(site, cause):
    if cause in WARNINGS:
        fault = upload(site, WARNINGS[cause]).json["warning"]
    else:
        answer = upload(site, MISTAKES[cause])
        assert answer.status == (413 if cause == "too_large" else 400)
        fault = answer.json
    assert fault["code"] == cause
    for language in languages():
        sentence = catalogue(language)[f"deckFile.{cause}"]
        assert [name for name in fault["params"] if f"{{{name}}}" not in sentence] == []
        assert "{" not in sentence.format_map(fault["params"])


def test_a_sheet_that_reads_two_ways_opens_with_a_warning(site):
    answer = upload(site, WARNINGS["unclear_corner"]).json
    assert answer["cards"] == ["...../..GGY/...../.BY../...R."]
    assert answer["warning"]["params"] == {"card": 1, "cell": "A1"}
    for language in languages():
        assert "{cell}" in catalogue(language)[f"deckFile.{answer['warning']['code']}"]


def test_a_file_at_both_limits_is_read_even_in_pieces(site):
    content = (f"{CARD}\n".encode() * 500).rjust(MAX_BYTES)

    async def pieces():
        for start in range(0, MAX_BYTES, 5000):
            yield content[start : start + 5000]

    assert upload(site, pieces()).json == {"cards": [CARD] * 500}


def test_uploads_are_limited_and_come_from_the_games_own_page(serve, frozen):
    site = serve(card_rate=Rate(1, 2))
    assert upload(site, CARD, headers={"Origin": "http://other.test"}).status == 403
    assert [upload(site, CARD).status for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("config", "base", "url"),
    [
        ({}, "http://127.0.0.1:6476/", None),
        ({}, "http://localhost/", None),
        ({}, "http://school.test/games/", "http://school.test/games/"),
        ({"lan_url": "http://home.test:6476"}, "http://localhost/", "http://home.test:6476/"),
        ({"public_url": "https://miroir.test/a"}, "http://school.test/", "https://miroir.test/a/"),
    ],
)
def test_a_link_is_built_on_an_address_that_others_can_reach(serve, config, base, url):
    assert serve(**config).get("api/address", params={"base": base}).json == {"url": url}
