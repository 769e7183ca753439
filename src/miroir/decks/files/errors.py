"""What is wrong with a deck file. Programs rely on the codes and parameters: add, never rename."""

from enum import StrEnum


class Cause(StrEnum):
    CARD_LENGTH = "card_length"
    CODE_ROW_COUNT = "code_row_count"
    CODE_ROW_LENGTH = "code_row_length"
    EMPTY_CARD = "empty_card"
    FORMULA_ERROR = "formula_error"
    MISSING_LAST_COLUMN = "missing_last_column"
    MISSING_LAST_ROW = "missing_last_row"
    NO_CARDS = "no_cards"
    NOT_TEXT = "not_text"
    ROW_COUNT = "row_count"
    ROW_LENGTH = "row_length"
    SIDE_BY_SIDE = "side_by_side"
    TOO_LARGE = "too_large"
    TOO_MANY_CARDS = "too_many_cards"
    UNCLEAR_BLANK_ROW = "unclear_blank_row"
    UNCLEAR_COLUMNS = "unclear_columns"
    UNCLEAR_CORNER = "unclear_corner"
    UNCLEAR_LAYOUT = "unclear_layout"
    UNKNOWN_LETTER = "unknown_letter"
    WORKBOOK = "workbook"


_ENGLISH = {
    Cause.CARD_LENGTH: "line {line} has {places}, and a whole card has 25",
    Cause.CODE_ROW_COUNT: "the card code on line {line} has {rows}, not five",
    Cause.CODE_ROW_LENGTH: "row {row} of the card code on line {line} has {places}, not five",
    Cause.EMPTY_CARD: "card {card} has no ball, and such a card is never dealt",
    Cause.FORMULA_ERROR: (
        "line {line} has {text!r}: the spreadsheet took a card that starts with '-' for a "
        "formula, so type it again with '.' in empty places"
    ),
    Cause.MISSING_LAST_COLUMN: (
        "line {line} has {places}, not five: a spreadsheet does not save an empty last column, "
        "so write '.' in empty places"
    ),
    Cause.MISSING_LAST_ROW: (
        "the card that starts at line {line} has {rows}, not five: a spreadsheet does not save "
        "an empty last row, so write '.' in empty places"
    ),
    Cause.NO_CARDS: "no card was found: write one a line, like {example}, or as five rows of five",
    Cause.NOT_TEXT: "this is not a plain text file: save it as text (.txt) or CSV",
    Cause.ROW_COUNT: "the card that starts at line {line} has {rows}, not five",
    Cause.ROW_LENGTH: "line {line} has {places}, not five",
    Cause.SIDE_BY_SIDE: (
        "line {line} seems to hold cards side by side: put them one below the other"
    ),
    Cause.TOO_LARGE: "a deck file may be {limit_kib} KiB at most, and this is larger",
    Cause.TOO_MANY_CARDS: "a deck has {limit} cards at most, and this has {cards}",
    Cause.UNCLEAR_BLANK_ROW: (
        "the blank row at line {line} could belong to card {card} or lie beside it: "
        "write '.' in empty places"
    ),
    Cause.UNCLEAR_COLUMNS: (
        "line {line} has more than five cells, and it is unclear which are the card's: "
        "write '.' in empty places"
    ),
    Cause.UNCLEAR_CORNER: (
        "card {card} was read as starting in cell {cell}, but it may start lower or further "
        "right: dots ('.') in its empty places would settle it"
    ),
    Cause.UNCLEAR_LAYOUT: (
        "the five lines from line {line} were read as one card each: if they are grids side by "
        "side, put those one below the other"
    ),
    Cause.UNKNOWN_LETTER: (
        "line {line} has {letter!r}: use R (red), B (blue), G or V (green), Y or J (yellow), "
        "and '.', '-' or '_' for an empty place"
    ),
    Cause.WORKBOOK: (
        "this looks like a workbook or a word processor's document: save it as CSV or plain text"
    ),
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class DeckFileError(ValueError):
    """`str()` gives English; `code` and `params` are all that another language needs."""

    def __init__(self, code: Cause, **params: int | str) -> None:
        worded = {
            name: _counted(int(value), name) if name in ("rows", "places") else value
            for name, value in params.items()
        }
        super().__init__(_ENGLISH[code].format_map(worded))
        self.code = code
        self.params = params

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "message": str(self), "params": self.params}


def _counted(count: int, plural: str) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {plural[:-1] if count == 1 else plural}"
