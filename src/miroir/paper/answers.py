"""The answer booklet: each card's results, on every line in play."""

from collections.abc import Sequence

from miroir.paper.figures import arrow, ball, card_face
from miroir.paper.furniture import footer, heading
from miroir.paper.pen import CENTRE, INK, WASH, WHITE, Box, Pen, number
from miroir.rules.card import Card, Colour
from miroir.rules.scoring import scores
from miroir.rules.variant import Variant

CARDS_A_PAGE = 5
_LABELS = 13
# Beside a row for each colour: the line, the side and the points.
_OTHER_ROWS = 3


def booklet(pen: Pen, deck: Sequence[Card], name: str, variant: Variant) -> None:
    title = pen.say("paper.answers")
    for cards in pen.pages(title, deck, CARDS_A_PAGE):
        room = heading(pen, title, name)
        pen.paragraph(Box(room.x, room.y - 1, room.width, 9), pen.say("paper.answers.text"), 3.3)
        boxes = room.below(room.y + 11).split(1, CARDS_A_PAGE, 5)
        for box, (n, card) in zip(boxes, cards, strict=False):
            side = box.height - 5
            label = f"{pen.say('paper.number')} {n}"
            pen.text((box.x, box.y + 1.6), label, 4.4, bold=True, within=side)
            card_face(pen, (box.x + side / 2, box.bottom - side / 2), side, card, variant)
            beside = Box(box.x + side + 3, box.y, box.width - side - 3, box.height)
            _table(pen, beside, card, variant)
        footer(pen, str(pen.page_number))


def _table(pen: Pen, box: Box, card: Card, variant: Variant) -> None:
    with pen.at((box.x, box.y)):
        pen.stamp("results", lambda: _blank_table(pen, Box(0, 0, box.width, box.height), variant))
    results = scores(card, variant.lines)
    worths = {result.points for result in results}
    best = max(worths) if len(worths) > 1 else None
    cells = _results_area(box).split(len(results), _OTHER_ROWS + len(variant.colours))
    for n, result in enumerate(results):
        *counted, total = cells[2 * len(results) + n :: len(results)]
        counts = dict(zip(Colour, result.counts, strict=True))
        for cell, colour in zip(counted, variant.colours, strict=True):
            pen.text(cell.centre, str(counts[colour]), 3.2, align=CENTRE)
        if result.points == best:
            pen.rect(total, INK)
        ink = WHITE if result.points == best else INK
        points = number(result.points)
        pen.text(total.centre, points, 3.6, ink, bold=True, align=CENTRE, within=total.width - 0.8)


def _results_area(box: Box) -> Box:
    return Box(box.x + _LABELS, box.y, box.width - _LABELS, box.height)


def _blank_table(pen: Pen, box: Box, variant: Variant) -> None:
    lines, sides, *colours, points = box.split(1, _OTHER_ROWS + len(variant.colours))
    for row, key in ((lines, "paper.line"), (sides, "paper.side"), (points, "paper.points")):
        if row is not sides:
            pen.rect(row, WASH)
        at = (box.x + _LABELS / 2, row.centre[1])
        pen.text(at, pen.say(key), 3.1, bold=True, align=CENTRE, within=_LABELS - 2)
    for row, colour in zip(colours, variant.colours, strict=True):
        ball(pen, (box.x + _LABELS / 2, row.centre[1]), 2.2, colour)
        pen.line((row.x, row.y), (row.right, row.y), weight=0.1)
    columns = _results_area(box).split(len(variant.lines), 1)
    for column, line in zip(columns, variant.lines, strict=True):
        pen.line((column.x, column.y), (column.x, column.bottom), INK, 0.25)
        pen.line((column.centre[0], sides.y), (column.centre[0], column.bottom), weight=0.1)
        pen.text((column.centre[0], lines.centre[1]), str(line), 3.6, bold=True, align=CENTRE)
        for half, facing in zip(column.split(2, 1), line.facings, strict=True):
            arrow(pen, (half.centre[0], sides.centre[1]), 3.4, facing)
    pen.rect(box, None, INK, 0.3)
