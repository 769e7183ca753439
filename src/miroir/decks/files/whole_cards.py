"""Lines that hold a card's 25 places, as in a spreadsheet with one card a row."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from miroir.decks.files.cells import cells_of, place_share, places_in
from miroir.decks.files.errors import Cause, DeckFileError
from miroir.rules.card import EMPTY, SIDE

_PLACES = SIDE * SIDE
# Four grids side by side have fewer places in a line, and six have more.
_NEARLY_A_CARD = range(_PLACES - SIDE + 1, _PLACES + SIDE)


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    cells: list[str]
    in_sheet: bool
    """Whether the cells are columns, rather than words between spaces."""
    used: range
    """From the first cell of places to the last, which leaves out labels and remarks."""

    @property
    def inner(self) -> list[str]:
        return self.cells[self.used.start : self.used.stop]

    @property
    def symbols(self) -> str:
        return "".join(self.inner)

    @property
    def is_marked(self) -> bool:
        """Whether it is more than one grid's row, with a sign in every place."""
        is_rule = not self.in_sheet and not any(map(str.isalpha, self.symbols))
        is_long = len(self.symbols) >= 2 * SIDE and place_share(self.symbols) >= 0.8
        return is_long and all(self.inner) and not is_rule

    @property
    def is_heading(self) -> bool:
        """Columns are named all differently, or by the same five names for each row of a card."""
        names = [cell for cell in self.cells if cell]
        if len(names) < _PLACES or sum(place_share(name) == 1 for name in names) > 2 * SIDE:
            return False
        last = names[-_PLACES:]
        repeats = last == last[:SIDE] * SIDE and len(set(last)) == SIDE
        return repeats or len(set(names)) == len(names)


def as_codes(texts: list[str]) -> tuple[list[str], DeckFileError | None]:
    """The lines, with each whole card written as its code, and a warning if that was in doubt."""
    lines = [_split(number, text) for number, text in enumerate(texts, 1)]
    headings = {line.number: "" for line in lines if line.is_heading}
    lines = [
        line
        for line in lines
        if line.used and line.number not in headings and "/" not in line.symbols
    ]
    marked = [line for line in lines if line.is_marked]
    if not any(len(line.symbols) in _NEARLY_A_CARD for line in marked):
        marked = []
    places = {line.number: places_in(line.inner, line.number) for line in marked}
    sheet = [line for line in lines if line.in_sheet and len(line.cells) >= _NEARLY_A_CARD.start]
    # Without dots, a run of balls may be only a part of its card.
    unmarked = [line for line in sheet if not _is_whole_or_dotted(places.get(line.number, ""))]
    warning = None
    if unmarked and len(_used_by(sheet)) in range(_NEARLY_A_CARD.start, _PLACES + 1):
        start, warning = _first_column(sheet)
        for line in unmarked:
            places[line.number] = places_in(line.cells[start : start + _PLACES], line.number)
    if not places:
        return texts, None
    rewritten = headings | {number: _code(places[number], number) for number in sorted(places)}
    codes = [rewritten.get(number, text) for number, text in enumerate(texts, 1)]
    return codes, _maybe_side_by_side(places) or warning


def _split(number: int, text: str) -> _Line:
    cells = cells_of(text)
    in_sheet = sum(map(bool, cells)) > 2 or len(cells) >= _NEARLY_A_CARD.start
    if not in_sheet:
        cells = [cell for word in text.split() for cell in cells_of(word) if cell]
    used = [column for column, cell in enumerate(cells) if _is_places(cell)]
    return _Line(number, cells, in_sheet, range(used[0], used[-1] + 1) if used else range(0))


def _is_places(cell: str) -> bool:
    """A long cell counts even with a mistake in it."""
    return place_share(cell) >= (0.9 if len(cell) > 2 * SIDE else 1)


def _is_whole_or_dotted(places: str) -> bool:
    return len(places) == _PLACES or EMPTY in places


def _used_by(sheet: list[_Line]) -> range:
    return range(min(line.used.start for line in sheet), max(line.used.stop for line in sheet))


def _first_column(sheet: list[_Line]) -> tuple[int, DeckFileError | None]:
    """The only place for 25 columns that hold every ball, and no label or remark."""
    used, width = _used_by(sheet), max(len(line.cells) for line in sheet)
    notes = {n for line in sheet for n, cell in enumerate(line.cells) if cell and n not in used}
    starts = [
        start
        for start in range(max(used.stop - _PLACES, 0), min(used.start, width - _PLACES) + 1)
        if notes.isdisjoint(range(start, start + _PLACES))
    ]
    if len(starts) != 1:
        raise DeckFileError(Cause.UNCLEAR_COLUMNS, line=sheet[0].number)
    [start] = starts
    # A spreadsheet saves its margin at the left, but no empty last column.
    if start < used.start and used.stop == width:
        cell = f"{chr(ord('A') + start)}{sheet[0].number}"
        return start, DeckFileError(Cause.UNCLEAR_CORNER, card=1, cell=cell)
    return start, None


def _code(places: str, line: int) -> str:
    if len(places) != _PLACES:
        raise DeckFileError(Cause.CARD_LENGTH, line=line, places=len(places))
    return "/".join(places[start : start + SIDE] for start in range(0, _PLACES, SIDE))


def _maybe_side_by_side(numbers: Collection[int]) -> DeckFileError | None:
    """Five lines of 25 places are also what five grids look like, side by side."""
    first, last = min(numbers), max(numbers)
    runs = groupby(range(first, last + 1), numbers.__contains__)
    if all(len(list(run)) == SIDE for has_cards, run in runs if has_cards):
        return DeckFileError(Cause.UNCLEAR_LAYOUT, line=first)
    return None
