"""Pages, text and shapes, in millimetres from the top left of the page."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, Self, TypeVar

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from miroir.locales import catalogue
from miroir.look import LOOK
from miroir.paper.order import Paper, PaperError
from miroir.rules.geometry import Point

INK = LOOK.ink
SOFT = "#4d5b60"
RULE = "#8b969a"
WASH = "#e9edee"
ACCENT = "#1f6675"
BLACK = "#000000"
WHITE = "#ffffff"
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_MARGIN = 14
_LEADING = 1.3
# Half the height of a digit, as a share of the type's size.
_MIDDLE = 0.325
_T = TypeVar("_T")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def below(self, y: float) -> Self:
        return self._replace(y=y, height=self.bottom - y)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def split(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal parts, in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Inks(NamedTuple):
    fill: str | None
    edge: str | None
    weight: float


@cache
def font(bold: bool) -> TTFont:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}"
    content = files("font_source_sans_pro").joinpath("files", f"{name}.ttf").read_bytes()
    loaded = TTFont(name, BytesIO(content))
    registerFont(loaded)
    return loaded


def printable(text: str) -> str:
    """Someone's own words on one line, without the characters that the font lacks."""
    known = font(False).face.charToGlyph.keys() & font(True).face.charToGlyph.keys()
    letters = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(c for c in letters if ord(c) in known and c.isprintable()).split())


def number(value: int) -> str:
    return str(value).replace("-", "−")


class Pen(ABC):
    """One document. `body` is the part of a page inside its margins and above its footer."""

    def __init__(self, paper: Paper, language: str) -> None:
        size = A4 if paper == "a4" else LETTER
        self.page = Box(0, 0, size[0] / mm, size[1] / mm)
        self.body = self.page.inset(_MARGIN)._replace(height=self.page.height - 2 * _MARGIN - 6)
        self._words = catalogue(language)
        self.title = self.subject = ""
        self.page_number = 0

    def say(self, key: str, **fields: object) -> str:
        return self._words[key].format(**fields)

    def name_document(self, title: str, subject: str) -> None:
        self.title, self.subject = f"Miroir · {title}", subject

    @abstractmethod
    def new_page(self, bookmark: str | None) -> AbstractContextManager[None]:
        """Adds one to `page_number`."""

    def pages(self, title: str, items: Sequence[_T], each: int) -> Iterator[list[tuple[int, _T]]]:
        """Begins a page for `each` items at a time, and gives them with their numbers from 1."""
        for first in range(0, len(items), each):
            with self.new_page(None if first else title):
                yield list(enumerate(items[first : first + each], first + 1))

    @abstractmethod
    def at(self, point: Point, scale: float = 1, turn: float = 0) -> AbstractContextManager[None]:
        """Move the origin. `turn` is in degrees, clockwise."""

    @abstractmethod
    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """Draw at the origin something that the file holds only once."""

    def line(
        self, start: Point, end: Point, ink: str = RULE, weight: float = 0.2, dash: float = 0
    ) -> None:
        self._line(start, end, Inks(None, ink, weight), dash)

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        edge: str | None = None,
        weight: float = 0.2,
        radius: float = 0,
    ) -> None:
        self._rect(box, radius, Inks(fill, edge, weight))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: str | None = None,
        edge: str | None = None,
        weight: float = 0.2,
    ) -> None:
        self._circle(centre, radius, Inks(fill, edge, weight))

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        edge: str | None = None,
        weight: float = 0.2,
    ) -> None:
        self._polygon(points, Inks(fill, edge, weight))

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return font(bold).stringWidth(text, size)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        ink: str = INK,
        *,
        bold: bool = False,
        align: float = LEFT,
        within: float | None = None,
    ) -> float:
        """One line, whose middle is level with `at`, shrunk to fit `within`. Gives its width."""
        for letter in text:
            if ord(letter) not in font(bold).face.charToGlyph:
                raise PaperError(f"the font for printing has no {letter!r}, needed in {text!r}")
        width = self.width(text, size, bold)
        if within and width > within:
            size, width = size * within / width, within
        self._text((at[0] - align * width, at[1] + _MIDDLE * size), text, size, ink, bold)
        return width

    def paragraph(self, box: Box, text: str, size: float) -> float:
        """Wrapped text, shrunk if a translation would overflow the box. Gives its bottom."""
        while len(lines := self._wrap(text, size, box.width)) * size * _LEADING > box.height:
            size *= 0.97
        for row, line in enumerate(lines):
            middle = box.y + (row + 0.5) * size * _LEADING
            self.text((box.x, middle), line, size, within=box.width)
        return box.y + len(lines) * size * _LEADING

    def _wrap(self, text: str, size: float, width: float) -> list[str]:
        # Lines break only at plain spaces: French punctuation must stay with its word.
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    @abstractmethod
    def _line(self, start: Point, end: Point, inks: Inks, dash: float) -> None: ...

    @abstractmethod
    def _rect(self, box: Box, radius: float, inks: Inks) -> None: ...

    @abstractmethod
    def _circle(self, centre: Point, radius: float, inks: Inks) -> None: ...

    @abstractmethod
    def _polygon(self, points: Sequence[Point], inks: Inks) -> None: ...

    @abstractmethod
    def _text(self, baseline: Point, text: str, size: float, ink: str, bold: bool) -> None: ...
