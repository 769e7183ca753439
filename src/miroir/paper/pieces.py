"""The pages that are cut up: cards, pawns and score sheets."""

import math
from collections.abc import Sequence

from miroir.look import LOOK
from miroir.paper.figures import card_face, scoring_key
from miroir.paper.furniture import heading
from miroir.paper.pen import ACCENT, CENTRE, INK, RIGHT, RULE, SOFT, WASH, Box, Pen
from miroir.rules.card import Card
from miroir.rules.game import MAX_PLAYERS
from miroir.rules.geometry import Point
from miroir.rules.variant import Variant

CARDS_A_PAGE = 6
# The largest card of which six fit on both papers. Its number is on a strip at the side.
_FACE = 78
_CUT_WIDTH, _CUT_HEIGHT = 91, 83
MIRROR_CM = math.ceil(_FACE * math.sqrt(2) / 10)
_ROUNDS = 10
# As wide as a line's number, so that a pawn covers no other.
_PAWN_WIDTH = 11
_PAWN_SIDE = 22


def cards(pen: Pen, deck: Sequence[Card], name: str, variant: Variant) -> None:
    x, y = pen.page.centre
    sheet = Box(x - _CUT_WIDTH, y - 1.5 * _CUT_HEIGHT, 2 * _CUT_WIDTH, 3 * _CUT_HEIGHT)
    for on_page in pen.pages(name, deck, CARDS_A_PAGE):
        for box, (n, card) in zip(_cut_up(pen, sheet, 2, 3), on_page, strict=False):
            _card(pen, box, card, n, name, variant)


def _card(pen: Pen, box: Box, card: Card, n: int, deck: str, variant: Variant) -> None:
    border = (_CUT_HEIGHT - _FACE) / 2
    card_face(pen, (box.x + box.height / 2, box.centre[1]), _FACE, card, variant)
    x = (box.x + border + _FACE + box.right) / 2
    pen.text((x, box.y + 5), pen.say("paper.number"), 2.6, SOFT, align=CENTRE, within=7)
    pen.text((x, box.y + 9.3), str(n), 5.4, bold=True, align=CENTRE, within=7)
    with pen.at((x, box.bottom - 4.5), turn=-90):
        taken = pen.text((0, 0), "Miroir", 4, ACCENT, bold=True) + 2
        pen.text((taken, 0.3), deck, 2.8, SOFT, within=62 - taken)


def _cut_up(pen: Pen, box: Box, columns: int, rows: int) -> list[Box]:
    """The parts, marked with ticks for a ruler and a knife, and with fine lines for scissors."""

    def cut(start: Point, end: Point, dx: float, dy: float) -> None:
        pen.line(start, end, RULE, 0.12)
        pen.line(start, (start[0] - dx, start[1] - dy), INK, 0.25)
        pen.line(end, (end[0] + dx, end[1] + dy), INK, 0.25)

    for column in range(columns + 1):
        x = box.x + column * box.width / columns
        cut((x, box.y), (x, box.bottom), 0, 2.4)
    for row in range(rows + 1):
        y = box.y + row * box.height / rows
        cut((box.x, y), (box.right, y), 2.4, 0)
    return box.split(columns, rows)


def pawns(pen: Pen, variant: Variant) -> None:
    room = heading(pen, pen.say("paper.pawns"))
    pen.paragraph(Box(room.x, room.y, room.width - 45, 22), pen.say("paper.pawns.text"), 3.9)
    _folded_pawn(pen, (room.right - 24, room.y + 20))
    # Paper pawns get lost, so each comes twice.
    for n, box in enumerate(Box(room.x, room.y + 28, room.width, 68).split(2 * MAX_PLAYERS, 1)):
        _pawn(pen, box.centre, n // 2)
    top = room.y + 106
    pen.text((room.x, top), pen.say("paper.reminders"), 5, ACCENT, bold=True, within=room.width)
    for box in _cut_up(pen, Box(room.x + 2, top + 8, room.width - 4, 114), 2, 3):
        inside = box.inset(4)
        pen.text((inside.x, inside.y + 1.5), "Miroir", 4.2, ACCENT, bold=True)
        scoring_key(pen, Box(inside.x, inside.y + 6, inside.width, 9), variant)
        pen.paragraph(inside.below(inside.y + 17.5), pen.say("count.rule"), 3.3)


def _pawn(pen: Pen, centre: Point, seat: int) -> None:
    """Two sides that meet at the top, and two feet that overlap underneath."""
    look, half = LOOK.pawns[seat], _PAWN_WIDTH / 2
    for turn in (0, 180):
        with pen.at(centre, turn=turn):
            pen.rect(Box(-half, 0, _PAWN_WIDTH, _PAWN_SIDE), look.fill)
            pen.circle((0, 6), 2.2, look.ink)
            pen.polygon([(-1, 7), (1, 7), (3.2, 13), (-3.2, 13)], look.ink)
            pen.text((0, 17.3), chr(ord("A") + seat), 6, look.ink, bold=True, align=CENTRE)
    with pen.at(centre):
        for y, ink in ((-_PAWN_SIDE, INK), (0, look.ink), (_PAWN_SIDE, INK)):
            pen.line((-half, y), (half, y), ink, 0.4, dash=1)
        reach = _PAWN_SIDE + _PAWN_WIDTH
        pen.rect(Box(-half, -reach, _PAWN_WIDTH, 2 * reach), None, INK, 0.3)


def _folded_pawn(pen: Pen, foot: Point) -> None:
    with pen.at(foot):
        pen.polygon([(-5, 0), (5, 0), (0, -19)], WASH, INK, 0.3)
        pen.polygon([(5, 0), (14, -3), (9, -21), (0, -19)], LOOK.pawns[0].fill, INK, 0.3)


def score_sheets(pen: Pen) -> None:
    for box in _cut_up(pen, pen.body.inset(2), 2, 2):
        _score_sheet(pen, box.inset(4.5))


def _score_sheet(pen: Pen, box: Box) -> None:
    taken = pen.text((box.right, box.y + 3), "Miroir", 4.2, ACCENT, bold=True, align=RIGHT)
    pen.text((box.x, box.y + 3), pen.say("sheet.title"), 5, bold=True, within=box.width - taken - 4)
    table = box.below(box.y + 9)
    labels = [pen.say("paper.name"), *map(str, range(1, _ROUNDS + 1)), pen.say("paper.total")]
    rows = table.split(1, len(labels))
    first, *columns = table.split(MAX_PLAYERS + 1, 1)
    pen.rect(first, WASH)
    for row, label in zip(rows, labels, strict=True):
        at = (first.centre[0], row.centre[1])
        pen.text(at, label, 3.5, bold=True, align=CENTRE, within=first.width - 2)
        pen.line((row.x, row.y), (row.right, row.y))
    for seat, column in enumerate(columns):
        pen.line((column.x, column.y), (column.x, column.bottom))
        pen.text((column.x + 0.8, column.y + 1.8), chr(ord("A") + seat), 2.4, SOFT)
    for row in (rows[1], rows[-1]):
        pen.line((row.x, row.y), (row.right, row.y), INK, 0.45)
    pen.rect(table, None, INK, 0.45)
