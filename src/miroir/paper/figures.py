"""Balls, cards and mirrors. The paper is left white, to spare ink and stay clear in grey."""

import math
from collections.abc import Iterable

from miroir.look import LOOK, outline, part
from miroir.paper.pen import ACCENT, BLACK, CENTRE, INK, WHITE, Box, Pen
from miroir.rules.card import Card, Colour
from miroir.rules.geometry import Point, depth, heading, reflect
from miroir.rules.lines import Facing, Line
from miroir.rules.variant import Variant

View = tuple[Line, Facing]
_Placed = tuple[float, float, Colour]
CARD_SIDE = 7 * LOOK.cell
MIRROR_WEIGHT = 8
_MARK_EDGE = 1.9
SHADE = "#d3d9dc"
_ARROW = [(0.5, 0), (0.05, 0.36), (0.05, 0.1), (-0.5, 0.1)]


def ball(pen: Pen, centre: Point, radius: float, colour: Colour) -> None:
    look = LOOK.balls[colour]

    def draw() -> None:
        pen.circle((0, 0), LOOK.ball, look.fill, BLACK, 2.4)
        # A pale copy loses the fill, so a white mark has a black edge.
        if look.polygon:
            corners = list(zip(look.polygon[::2], look.polygon[1::2], strict=True))
            pen.polygon(corners, None, BLACK, 2 * _MARK_EDGE)
            pen.polygon(corners, look.mark)
        for x, y, size in look.dots:
            pen.circle((x, y), size + _MARK_EDGE, BLACK)
            pen.circle((x, y), size, look.mark)
        for size, weight in look.rings:
            pen.circle((0, 0), size, None, look.mark, weight)

    with pen.at(centre, radius / LOOK.ball):
        pen.stamp(f"ball{colour}", draw)


def arrow(pen: Pen, centre: Point, length: float, facing: Facing, ink: str = INK) -> None:
    dx, dy = heading(facing)
    with pen.at(centre, length, math.degrees(math.atan2(dy, dx))):
        pen.polygon([*_ARROW, *((x, -y) for x, y in _ARROW[:0:-1])], ink)


def card_face(
    pen: Pen, centre: Point, side: float, card: Card, variant: Variant, view: View | None = None
) -> None:
    """A card. With a view, the mirror stands on it and what is behind is shaded."""
    with pen.at(centre, side / CARD_SIDE):
        if view:
            pen.polygon(all_drawn(part(*behind(view))), SHADE)
        pen.stamp("card", lambda: _blank_card(pen, variant))
        if view:
            card_line(pen, view[0], INK, MIRROR_WEIGHT)
        balls(pen, card.balls)
        if view:
            tiles(pen, view[0], INK, WHITE)


def mirror_view(pen: Pen, centre: Point, side: float, card: Card, view: View) -> None:
    """What a player sees: the part in front and its image. `side` is that of the whole card."""
    line, facing = view
    kept = part(line, facing)
    with pen.at(centre, side / CARD_SIDE):
        pen.polygon(all_drawn(reflect(line, point) for point in kept), LOOK.image, ACCENT, 1.5)
        pen.polygon(all_drawn(kept), WHITE, INK, 1.5)
        card_line(pen, line, INK, MIRROR_WEIGHT)
        balls(pen, [b for b in card.balls if depth(*view, b.x, b.y) >= 0])
        balls(pen, _image(card, view))
        tiles(pen, line, INK, WHITE)


def scoring_key(pen: Pen, box: Box, variant: Variant) -> None:
    """The scoring of the colours in play, as one row of framed sums."""
    red, blue, green, yellow = Colour
    sums: list[list[Colour | str]] = [
        [red, blue, "= 0"],
        [red, pen.say("paper.or"), blue, "+1"],
        [green, "+1"],
        [yellow, "−1"],
    ]
    sums = [terms for terms in sums if terms[0] in variant.colours]
    radius = min(box.height * 0.3, box.width / 34)
    size, gap = radius * 1.6, radius * 0.4
    measured = [
        [2 * radius if isinstance(term, Colour) else pen.width(term, size, True) for term in terms]
        for terms in sums
    ]
    needed = [sum(widths) + gap * (len(widths) - 1) for widths in measured]
    padding = (box.width - sum(needed) - 2 * gap * (len(sums) - 1)) / (2 * len(sums))
    x, y = box.x, box.centre[1]
    for terms, widths, need in zip(sums, measured, needed, strict=True):
        pen.rect(Box(x, box.y, need + 2 * padding, box.height), None, INK, 0.3, radius * 0.6)
        x += padding
        pair = (x + 2 * radius + gap / 2, y)
        for term, width in zip(terms, widths, strict=True):
            if isinstance(term, Colour):
                ball(pen, (x + radius, y), radius, term)
            else:
                pen.text((x, y), term, size, bold=True)
            x += width + gap
        if terms[:2] == [red, blue]:
            # Strike through the pair that cancels. The white edge keeps it clear on dark balls.
            with pen.at(pair, radius, -16):
                pen.rect(Box(-2.5, -0.11, 5, 0.22), INK, WHITE, 0.07)
        x += padding + gap


def drawn(point: Point) -> Point:
    """A place of the grid, in the drawing's units from the middle of the card."""
    return (point[0] - 3) * LOOK.cell, (point[1] - 3) * LOOK.cell


def all_drawn(points: Iterable[Point]) -> list[Point]:
    return [drawn(point) for point in points]


def behind(view: View) -> View:
    line, facing = view
    return line, line.facings[facing == line.facings[0]]


def _blank_card(pen: Pen, variant: Variant) -> None:
    pen.polygon(all_drawn(outline()), None, INK, 1.5)
    for line in variant.lines:
        card_line(pen, line, LOOK.line_ink, 1.8)
    for line in variant.lines:
        tiles(pen, line, LOOK.tile_fill, INK)


def tiles(
    pen: Pen, line: Line, fill: str, ink: str, edge: str = LOOK.line_ink, weight: float = 1
) -> None:
    half = LOOK.tile / 2
    for x, y in all_drawn(line.ends):
        tile = Box(x - half, y - half, LOOK.tile, LOOK.tile)
        pen.rect(tile, fill, edge, weight, LOOK.tile_corner)
        pen.text((x, y), str(line), 28, ink, bold=True, align=CENTRE)
        if line in (6, 9):
            pen.line((x - 7, y + 14), (x + 7, y + 14), ink, 2.5)


def card_line(pen: Pen, line: Line, ink: str, weight: float) -> None:
    start, end = all_drawn(line.ends)
    pen.line(start, end, ink, weight)


def balls(pen: Pen, balls: Iterable[_Placed]) -> None:
    for x, y, colour in balls:
        ball(pen, drawn((x, y)), LOOK.ball, colour)


def _image(card: Card, view: View) -> list[_Placed]:
    return [(*reflect(view[0], (x, y)), c) for x, y, c in card.balls if depth(*view, x, y) > 0]
