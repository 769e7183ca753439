"""Codes as people type or paste them.

The page does the same in `platform/typed.ts` and `typedCard.ts`. Both are tested on
`tests/data/typed-codes.json`.
"""

import re
import unicodedata
from urllib.parse import unquote

from miroir.rules.card import EMPTY, SIDE, Card

LONG_DASHES = "–—"
_DASHES = f"-−‐ー{LONG_DASHES}"
PLACES = {
    **dict(zip("RBGYVJrbgyvj", "RBGYGY" * 2, strict=True)),
    **dict.fromkeys(f"._·•。・{_DASHES}", EMPTY),
}
"""What each symbol means on a card. V and J are the French vert and jaune."""

# Quotes, and what nobody can see: byte order marks, zero-width marks and the DOS end of file.
_NOISE = re.compile("[\"'`‘’“”«»\ufeff\u200b-\u200f\u2060\xad\x1a]")
_LINK = re.compile(r".*#(?:explore|class)/(?:junior/)?|/\d+(?:/[a-z]*)?$", re.IGNORECASE)
# A space may part rows or places, and a dash may part rows or be an empty place.
_ROW_ENDS = ("/", r"[/\s,;|]", rf"[{_DASHES}/\s,;|]")
_RUN_TOGETHER = re.compile(rf"[^{_DASHES}/\s,;|]{{{SIDE * SIDE}}}")


def plain(text: str) -> str:
    """Undo what keyboards and editors do: full-width letters, "…" for three dots, and the like."""
    return _NOISE.sub("", unicodedata.normalize("NFKC", text))


def read_card(typed: str) -> Card:
    """The card that a code, or a link to a card, spells. Raises `CardError`."""
    code = _LINK.sub("", plain(unquote(typed)).strip())
    if _RUN_TOGETHER.fullmatch(code):
        code = "/".join(re.findall("." * SIDE, code))
    readings = [_rows(code, row_end) for row_end in _ROW_ENDS]
    return Card("/".join(min(readings, key=_misfit)))


def _rows(code: str, row_end: str) -> list[str]:
    rows = (re.sub(r"[\s,;|]", "", row) for row in re.split(row_end, code))
    return [row_places(row) for row in rows if row]


def row_places(written: str) -> str:
    """One row in a card code's letters. A symbol that means nothing stays as it is."""
    # A keyboard makes one long dash of two hyphens, but also of one between spaces.
    undone = re.sub(f"[{LONG_DASHES}]", "--", written)
    symbols = undone if len(undone) == SIDE else written
    return "".join(PLACES.get(symbol, symbol) for symbol in symbols)


def _misfit(rows: list[str]) -> tuple[int, int]:
    return abs(len(rows) - SIDE), sum(len(row) != SIDE for row in rows)
