"""The boxes in which a pupil writes an answer. The key fills them in."""

from collections.abc import Sequence

from miroir.paper.diagrams import FINE
from miroir.paper.exercises import Exercise
from miroir.paper.figures import arrow, ball
from miroir.paper.pen import BLACK, CENTRE, Box, Pen, number
from miroir.puzzles.figures import View
from miroir.rules.card import Colour

_LABEL = 4.4


def blanks(pen: Pen, box: Box, task: Exercise, solved: bool) -> None:
    """A column, beside the figure. `image` and `mend` are answered on the figure itself."""
    kind, rows = task.kind, box.split(1, 3, 1.5)
    if kind == "count":
        _counts(pen, box, task, solved)
    elif kind == "axes":
        _write(pen, _labelled(pen, rows[1], "paper.howMany"), len(task.lines) if solved else None)
    elif kind in ("best", "target", "picture"):
        line, side, last = [*rows[1:], rows[0]] if kind == "target" else rows
        mirrors = task.views if solved else []
        _mirrors(
            pen, _labelled(pen, line, "paper.line"), _labelled(pen, side, "paper.side"), mirrors
        )
        if kind == "best":
            _write(pen, _labelled(pen, last, "paper.points"), task.score.points if solved else None)
        elif kind == "target":
            _label(pen, last, "paper.goal")
            goal = last.below(last.y + _LABEL)
            pen.text(goal.centre, number(task.score.points), 8, bold=True, align=CENTRE)
        else:
            _label(pen, last, "paper.none")
            _tick_box(pen, Box(last.x, last.y + _LABEL, 5, 5), solved and not task.answer)


def _label(pen: Pen, row: Box, key: str) -> None:
    pen.text((row.x, row.y + 2), pen.say(key), 3.3, bold=True, within=row.width)


def _labelled(pen: Pen, row: Box, key: str) -> Box:
    _label(pen, row, key)
    blank = row.below(row.y + _LABEL)
    pen.rect(blank, None, BLACK, FINE, 1.5)
    return blank


def _write(pen: Pen, blank: Box, value: int | None) -> None:
    if value is not None:
        pen.text(blank.centre, number(value), 5, bold=True, align=CENTRE, within=blank.width - 1)


def _tick_box(pen: Pen, box: Box, ticked: bool) -> None:
    pen.rect(box, None, BLACK, FINE)
    if ticked:
        pen.text(box.centre, "X", 5, bold=True, align=CENTRE)


def _mirrors(pen: Pen, lines: Box, sides: Box, views: Sequence[View]) -> None:
    """Each right mirror has its share of both boxes: a number in one, an arrow in the other."""
    for n, (line, facing) in enumerate(views):
        _write(pen, lines.split(len(views), 1)[n], line)
        side = sides.split(len(views), 1)[n]
        arrow(pen, side.centre, min(5.5, max(side.width - 1, side.width / 2)), facing)


def _counts(pen: Pen, box: Box, task: Exercise, solved: bool) -> None:
    rows = box.split(1, 5, 1.5)
    boxes = [row.split(2, 1)[1] for row in rows]
    for row, blank, colour in zip(rows, boxes, Colour, strict=False):
        ball(pen, (row.x + row.width / 4, row.centre[1]), 3, colour)
        pen.rect(blank, None, BLACK, FINE, 1.5)
    at = box.x, rows[-1].centre[1]
    pen.text(at, pen.say("paper.points"), 3.3, bold=True, within=box.width / 2 - 0.6)
    pen.rect(boxes[-1], None, BLACK, 0.55, 1.5)
    if solved:
        for blank, value in zip(boxes, (*task.score.counts, task.score.points), strict=True):
            _write(pen, blank, value)
