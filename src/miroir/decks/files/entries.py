"""Reads each line as cards, a row of a grid, a title, or nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from statistics import mode

from miroir.decks.files.cells import cells_of, marked_row, places_in
from miroir.decks.files.codes import codes_in
from miroir.decks.files.errors import Cause, DeckFileError
from miroir.decks.files.layout import FileLine
from miroir.rules.card import EMPTY, SIDE, Card

# What a spreadsheet shows for a code that it took for a formula, in any language: "#NAME?",
# "#NOM ?", "#¿NOMBRE?", "Err:510", "Fehler:510", and a few that end in "!".
_FORMULA_ERROR = re.compile(
    r"#¿?[^\W\d_a-z]{2,10}\?|#(ERROR|VALUE|VALEUR|WERT)!"
    r"|(Err[a-z]{0,3}|Fehler|Fout|Błąd|Ошибка):5\d\d"
)


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    places: str
    empty_cells: int
    """How many of the five places the writer left unmarked."""
    column: int = 0
    """How many cells of the sheet lie to its left."""
    starts_unmarked: bool = True
    touches_edge: bool = False
    """Whether it has something in the sheet's last column."""

    @property
    def blank(self) -> bool:
        """Nothing but empty cells: a row without balls, or only a gap between two cards."""
        return self.empty_cells == SIDE


class Gap(Enum):
    EMPTY_LINE = auto()
    TITLE = auto()


Entry = Card | Row | Gap


def entries_in(lines: list[FileLine]) -> Iterator[Entry]:
    width, used = _used_columns([line.cells for line in lines if line.is_row])
    for line in lines:
        # Beside a row, such an error is only a remark.
        cells = line.cells if line.is_row else cells_of(line.text)
        if error := _FORMULA_ERROR.search(",".join(cells)):
            raise DeckFileError(Cause.FORMULA_ERROR, line=line.number, text=error[0])
        if line.is_row:
            yield _row(line.cells, width, used, line.number)
        elif line.has_code:
            yield from codes_in(line.text, line.number)
        elif any(line.cells):
            yield Gap.TITLE
        else:
            yield Row(line.number, EMPTY * SIDE, SIDE) if len(cells) >= SIDE else Gap.EMPTY_LINE


def _used_columns(rows: list[list[str]]) -> tuple[int, range]:
    """The usual number of cells in a row, and the columns from the first in use to the last."""
    width = mode(map(len, rows or [[]]))
    used = {column for row in rows if len(row) == width for column, cell in enumerate(row) if cell}
    return width, range(min(used, default=0), max(used, default=0) + 1)


def _row(cells: list[str], width: int, used: range, line: int) -> Row:
    in_sheet = len(cells) == width
    column, kept = 0, cells
    if marked := marked_row(cells):
        column, kept = cells.index(marked[0]), marked
    elif in_sheet and width > SIDE:
        column = min(used.start, width - SIDE)
        if column > max(used.stop - SIDE, 0):
            raise DeckFileError(Cause.UNCLEAR_COLUMNS, line=line)
        kept = cells[column:]
        while len(kept) > SIDE and not kept[-1]:
            kept.pop()
    places = places_in(kept, line)
    count = len(places)
    if count == SIDE:
        return Row(line, places, kept.count(""), column, not kept[0], bool(cells[-1]))
    spread = max(len("".join(kept)), len(used) if in_sheet else 0)
    if spread >= 2 * SIDE - 1:
        raise DeckFileError(Cause.SIDE_BY_SIDE, line=line)
    if in_sheet and 1 < count == width < SIDE and EMPTY not in cells:
        raise DeckFileError(Cause.MISSING_LAST_COLUMN, line=line, places=count)
    raise DeckFileError(Cause.ROW_LENGTH, line=line, places=count)
