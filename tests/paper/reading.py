"""Reads a PDF back as a person would, knowing nothing of its layout. Lengths are in millimetres."""

import math
import re
from ctypes import c_float
from functools import cached_property
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from miroir.look import LOOK
from tests import oracle

MM = 72 / 25.4
PIXELS_A_MM = 8
FILLS = {str(colour): bytes.fromhex(ball.fill[1:]) for colour, ball in LOOK.balls.items()}
COMPASS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"]


class Mark(NamedTuple):
    """A text or an arrow, by its middle."""

    x: float
    y: float
    value: object


def pages(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def rows(marks, slack=1):
    """Marks in rows from the top, each from the left."""
    found = []
    for mark in sorted(marks, key=lambda mark: mark.y):
        if not found or mark.y - found[-1][0].y > slack:
            found.append([])
        found[-1].append(mark)
    return [sorted(row, key=lambda mark: mark.x) for row in found]


def within(marks, left, top, right, bottom):
    return [mark for mark in marks if left < mark.x < right and top < mark.y < bottom]


def values(marks):
    return [mark.value for row in rows(marks) for mark in row]


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (length / MM for length in page.get_size())
        self._textpage = page.get_textpage()

    @cached_property
    def text(self):
        return self._textpage.get_text_range()

    @cached_property
    def picture(self):
        return self.page.render(PIXELS_A_MM / MM).to_pil().convert("RGB")

    @cached_property
    def _objects(self):
        return list(self.page.get_objects(max_depth=1, textpage=self._textpage))

    def _of(self, kind):
        return [thing for thing in self._objects if thing.type == kind]

    def _box(self, thing):
        left, bottom, right, top = (length / MM for length in thing.get_bounds())
        return left, self.height - top, right, self.height - bottom

    def _mark(self, thing, value):
        left, top, right, bottom = self._box(thing)
        return Mark((left + right) / 2, (top + bottom) / 2, value)

    @cached_property
    def lines_of_text(self):
        return [
            (text.extract().strip(), self._box(text)) for text in self._of(raw.FPDF_PAGEOBJ_TEXT)
        ]

    @cached_property
    def words(self):
        return [Mark((a + c) / 2, (b + d) / 2, text) for text, (a, b, c, d) in self.lines_of_text]

    @cached_property
    def numbers(self):
        return [
            word._replace(value=int(word.value.replace("−", "-")))
            for word in self.words
            if re.fullmatch(r"−?\d+", word.value)
        ]

    @cached_property
    def arrows(self):
        """Seven-cornered shapes, and the way from the middle of each one's tail to its tip."""
        found = []
        for form in [None, *self._of(raw.FPDF_PAGEOBJ_FORM)]:
            inside = self.page.get_objects(form=form, max_depth=1) if form else self._objects
            for path in inside:
                if path.type == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(path) == 8:
                    matrix = path.get_matrix()
                    matrix = matrix.multiply(form.get_matrix()) if form else matrix
                    tip, one, other = (matrix.on_point(*_corner(path, n)) for n in (0, 3, 4))
                    x, y = ((a + b) / 2 for a, b in zip(one, other, strict=True))
                    eighths = round(math.atan2(y - tip[1], tip[0] - x) * 4 / math.pi)
                    middle = (x + tip[0]) / 2 / MM, self.height - (y + tip[1]) / 2 / MM
                    found.append(Mark(*middle, COMPASS[eighths]))
        return found

    @cached_property
    def figures(self):
        """The cards and grids, in reading order: shapes that are five or seven places square."""
        found = []
        for form in self._of(raw.FPDF_PAGEOBJ_FORM):
            left, top, right, bottom = self._box(form)
            cell = abs(form.get_matrix().a) * LOOK.cell / MM
            if round((right - left) / cell) == (size := round((bottom - top) / cell)) in (5, 7):
                middle = self._mark(form, None)
                found.append(middle._replace(value=Figure(self, middle.x, middle.y, cell, size)))
        return values(found)


def _corner(path, n):
    x, y = c_float(), c_float()
    raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, n), x, y)
    return x.value, y.value


def _is_navy(pixel):
    return math.dist(pixel, (13, 42, 102)) < 40


class Figure:
    """What the rendered pixels show on one card or grid."""

    def __init__(self, page, x, y, cell, size):
        self.page, self.x, self.y, self.cell = page, x, y, cell
        self.places = range(3 - size // 2, 4 + size // 2)
        half = size / 2 * cell
        self.left, self.top, self.right, self.bottom = x - half, y - half, x + half, y + half

    def pixel(self, x, y):
        at = self.x + (x - 3) * self.cell, self.y + (y - 3) * self.cell
        return self.page.picture.getpixel([int(length * PIXELS_A_MM) for length in at])

    @cached_property
    def balls(self):
        """Each ball's colour is read between its mark and its edge."""
        return {
            (x, y): letter
            for x in self.places
            for y in self.places
            for letter, fill in FILLS.items()
            if math.dist(self.pixel(x + 0.255, y + 0.1), fill) < 60
        }

    @cached_property
    def corners(self):
        """An outline's dots, which are dark blue."""
        around = (0.095, 0), (-0.095, 0), (0, 0.095), (0, -0.095)
        return {
            (x, y)
            for x in self.places
            for y in self.places
            if (x, y) not in self.balls
            and all(_is_navy(self.pixel(x + dx, y + dy)) for dx, dy in around)
        }

    def joins(self, a, b):
        along = ([p + (q - p) * t for p, q in zip(a, b, strict=True)] for t in (0.3, 0.5, 0.7))
        return all(_is_navy(self.pixel(*at)) for at in along)

    @property
    def thick_lines(self):
        return [line for line in oracle.ENDS if self._is_thick(line)]

    @property
    def code(self):
        assert all(1 <= n <= 5 for place in self.balls for n in place)
        return "/".join(
            "".join(self.balls.get((x, y), ".") for x in range(1, 6)) for y in range(1, 6)
        )

    @property
    def view(self):
        """The line that is drawn thick, and its side that is not shaded; or None."""
        thick = self.thick_lines
        if not thick:
            return None
        [line] = thick
        return line, max(oracle.FACINGS[line], key=lambda facing: self._light(line, facing))

    def _is_thick(self, line):
        (ax, ay), (bx, by) = oracle.ENDS[line]
        steps = max(abs(bx - ax), abs(by - ay))
        dx, dy = (bx - ax) / steps, (by - ay) / steps
        # Both edges of a thick line are dark, and at most one of a fine line.
        aside = 0.034 / math.hypot(dx, dy)
        spots = [
            (ax + dx * (n + 0.5) + dy * side, ay + dy * (n + 0.5) - dx * side)
            for n in range(steps)
            for side in (-aside, aside)
        ]
        inside = [at for at in spots if all(self.places[0] < n < self.places[-1] for n in at)]
        inks = [self.pixel(*at) for at in inside]
        # An outline's side may run the whole length of a line.
        return all(max(ink) < 110 for ink in inks) and not all(map(_is_navy, inks))

    def _light(self, line, facing):
        """The share of white among points on this side."""
        eye = oracle.HORIZON[facing]
        side = [
            self.pixel(x + dx, y + dy) == (255, 255, 255)
            for x in range(1, 6)
            for y in range(1, 6)
            if math.dist((x, y), eye) < math.dist(oracle.reflect((x, y), line), eye)
            for dx, dy in ((0.42, 0.2), (-0.2, 0.42), (-0.42, -0.2))
        ]
        return sum(side) / len(side)
