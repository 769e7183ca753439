"""A worksheet's figures. A photocopier drops greys, so all that matters here is drawn in black."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from miroir.look import LOOK, outline, part
from miroir.paper.exercises import Exercise
from miroir.paper.figures import (
    CARD_SIDE,
    MIRROR_WEIGHT,
    SHADE,
    all_drawn,
    balls,
    behind,
    card_line,
    drawn,
    tiles,
)
from miroir.paper.pen import BLACK, WHITE, Box, Pen
from miroir.puzzles.figures import View
from miroir.puzzles.levels import STRAIGHT
from miroir.puzzles.puzzle import GRID, Item
from miroir.rules.geometry import Point, heading, reflect
from miroir.rules.lines import Line

# In millimetres: the finest line that a copy at 100 dots an inch keeps.
FINE = 0.3
_OUTLINE_INK = "#0d2a66"
_INNER = GRID[1:-1]
_HATCH, _HATCH_GAP = 15, 11


class Diagrams:
    """Draws exercises. A `straight` sheet's cards have no diagonal lines."""

    def __init__(self, pen: Pen, straight: bool) -> None:
        self._pen = pen
        self._lines = [line for line in Line if line in STRAIGHT or not straight]

    def draw(self, box: Box, task: Exercise, solved: bool, worked: bool = False) -> None:
        """In a square `box`. `worked` also marks a right angle and two equal distances."""
        # Only an image can have a ball on the rim.
        places = _INNER if task.kind in ("axes", "mend") else GRID
        scale = box.width / (len(places) * LOOK.cell)
        with self._pen.at(box.centre, scale):
            if task.kind in ("image", "axes", "mend"):
                self._on_squares(task, places, FINE / scale, solved, worked)
            else:
                shown = task.views if solved or task.kind == "count" else []
                self._on_card(task, FINE / scale, shown[0] if shown else None)

    def picture(self, box: Box, task: Exercise) -> None:
        """What a mirror is to show."""
        scale = box.width / CARD_SIDE
        with self._pen.at(box.centre, scale):
            _squares(self._pen, GRID, FINE / scale)
            _items(self._pen, task.question.picture or ())

    def _on_card(self, task: Exercise, fine: float, view: View | None) -> None:
        pen, lines = self._pen, [] if task.kind == "count" else self._lines

        def blank() -> None:
            pen.polygon(all_drawn(outline()), None, BLACK, fine)
            for line in lines:
                start, end = all_drawn(line.ends)
                pen.line(start, end, BLACK, 1.2 * fine, 3.5 * fine)
            for line in lines:
                tiles(pen, line, WHITE, BLACK, BLACK, fine)

        if view:
            pen.polygon(all_drawn(part(*behind(view))), SHADE)
        pen.stamp(f"card{len(lines)}-{fine * 100:.0f}", blank)
        if view:
            _hatch(pen, view, 1.3 * fine)
            card_line(pen, view[0], BLACK, MIRROR_WEIGHT)
        balls(pen, task.card.balls)
        if view:
            tiles(pen, view[0], BLACK, WHITE, BLACK)

    def _on_squares(
        self, task: Exercise, places: range, fine: float, solved: bool, worked: bool
    ) -> None:
        pen, path = self._pen, task.question.outline
        if task.kind == "image":
            pen.polygon(all_drawn(part(*behind(task.view), _frame(places))), SHADE)
        _squares(pen, places, fine)
        if solved or task.kind == "image":
            for line in dict.fromkeys(task.lines):
                _axis(pen, line, places)
        if worked and task.clear_crossing:
            _crossing(pen, task.clear_crossing, fine)
        if path:
            _outline(pen, path)
            if solved and task.kind == "image":
                _outline(pen, [reflect(task.lines[0], corner) for corner in path])
            return
        balls(pen, task.card.balls)
        if not solved:
            return
        _items(pen, task.answer)
        if task.kind == "mend":
            for x, y in all_drawn(_places(task.answer)):
                pen.rect(Box(x - 27, y - 27, 54, 54), None, BLACK, 4, 6)


def _places(items: Iterable[Item]) -> list[Point]:
    return [(item.x, item.y) for item in items if item.x is not None and item.y is not None]


def _items(pen: Pen, items: Sequence[Item]) -> None:
    colours = [item.colour for item in items if item.colour]
    balls(pen, [(*at, colour) for at, colour in zip(_places(items), colours, strict=True)])


def _frame(places: range) -> list[Point]:
    near, far = places[0] - 0.5, places[-1] + 0.5
    return [(near, near), (far, near), (far, far), (near, far)]


def _squares(pen: Pen, places: range, fine: float) -> None:
    def draw() -> None:
        near, far = places[0] - 0.5, places[-1] + 0.5
        for n in places:
            pen.line(drawn((n, near)), drawn((n, far)), BLACK, fine)
            pen.line(drawn((near, n)), drawn((far, n)), BLACK, fine)
        pen.polygon(all_drawn(_frame(places)), None, BLACK, fine)

    pen.stamp(f"squares{len(places)}-{fine * 100:.0f}", draw)


def _axis(pen: Pen, line: Line, places: range) -> None:
    """From edge to edge of the squared paper."""
    half = part(line, line.facings[0], _frame(places))
    start, end = all_drawn(point for point in half if math.dist(reflect(line, point), point) < 1e-6)
    pen.line(start, end, BLACK, 7)


def _outline(pen: Pen, path: Sequence[Point]) -> None:
    for start, end in pairwise(all_drawn(path)):
        pen.line(start, end, _OUTLINE_INK, 6)
    for corner in all_drawn(path):
        pen.circle(corner, 8, _OUTLINE_INK)


def _hatch(pen: Pen, view: View, weight: float) -> None:
    """Short strokes on the mirror's back."""
    start, end = all_drawn(view[0].ends)
    dx, dy = heading(view[1])
    with pen.at(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), 1, _degrees(dx, dy)):
        reach = int(math.dist(start, end) / 2 - LOOK.tile / 2)
        for along in range(-reach, reach - _HATCH_GAP, _HATCH_GAP):
            pen.line((0, along), (-_HATCH - 4, along + _HATCH_GAP), BLACK, weight)


def _crossing(pen: Pen, ends: Sequence[Point], fine: float) -> None:
    """The way from a ball to its image, with its right angle and its two equal halves."""
    (ax, ay), (bx, by) = all_drawn(ends)
    reach = math.dist((ax, ay), (bx, by)) / 2
    with pen.at(((ax + bx) / 2, (ay + by) / 2), 1, _degrees(bx - ax, by - ay)):
        pen.line((-reach, 0), (reach, 0), WHITE, 3 * fine)
        pen.line((-reach, 0), (reach, 0), BLACK, 1.6 * fine, 2.2 * fine)
        pen.rect(Box(0, -16, 16, 16), None, BLACK, fine)
        for x in (-reach / 2, reach / 2):
            pen.line((x - 4, 10), (x + 4, -10), BLACK, 1.4 * fine)


def _degrees(dx: float, dy: float) -> float:
    return round(math.degrees(math.atan2(dy, dx)))
