"""Cards and mirror views as SVG, from the look that the page and the paper share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from miroir.look import LOOK, outline, part, working
from miroir.rules.card import Card, Colour
from miroir.rules.geometry import Point, depth, reflect
from miroir.rules.lines import Facing, Line
from miroir.rules.scoring import score
from miroir.rules.variant import Variant

_MARGIN = 0.15
_SUM_HEIGHT = 1.0
_PIXELS_A_PLACE = 44


class Figure(NamedTuple):
    """`corners` are its top left and bottom right, on the card's grid."""

    title: str
    corners: tuple[Point, Point]
    shapes: list[str]


def card(shown: Card, variant: Variant) -> Figure:
    shapes = [_path(outline(), f'fill="{LOOK.paper}" stroke="{LOOK.line_ink}"', closed=True)]
    fine = f'stroke="{LOOK.line_ink}" stroke-width="1.5"'
    shapes += [_path(line.ends, fine) for line in variant.lines]
    shapes += [_ball((x, y), colour) for x, y, colour in shown.balls]
    for line in variant.lines:
        shapes += _tiles(line, LOOK.tile_fill, LOOK.ink)
    return Figure(shown.code, _corners(outline()), shapes)


def view(shown: Card, line: Line, facing: Facing, variant: Variant) -> Figure:
    kept = part(line, facing)
    image = [reflect(line, point) for point in kept]
    dashed = f'fill="none" stroke="{LOOK.line_ink}" stroke-width="2" stroke-dasharray="7 6"'
    shapes = [
        _path(image, f'fill="{LOOK.image}"'),
        _path(kept, f'fill="{LOOK.paper}"'),
        _path(outline(), dashed, closed=True),
        _path(line.ends, f'stroke="{LOOK.ink}" stroke-width="6"'),
        *_tiles(line, LOOK.ink, LOOK.paper),
    ]
    for x, y, colour in shown.balls:
        if depth(line, facing, x, y) >= 0:
            shapes += [_ball(at, colour) for at in sorted({(x, y), reflect(line, (x, y))})]
    (left, top), (right, bottom) = _corners([*outline(), *image])
    total = working(score(shown, line, facing), variant)
    below = (left + right) / 2, bottom + _SUM_HEIGHT / 2
    shapes.append(_at(below, f'<text y="10" font-size="30" fill="{LOOK.ink}">{total}</text>'))
    title = f"{shown.code}, line {line} facing {facing}: {total}"
    return Figure(title, ((left, top), (right, bottom + _SUM_HEIGHT)), shapes)


def picture(rows: Sequence[Sequence[Figure]]) -> str:
    """A whole SVG document. It has no ids and no styles, so many can share a notebook."""
    groups = []
    width = y = 0.0
    for row in rows:
        x = height = 0.0
        for title, ((left, top), (right, bottom)), shapes in row:
            groups.append(_at((x - left, y - top), f"<title>{title}</title>{''.join(shapes)}"))
            x, height = x + right - left, max(height, bottom - top)
        width, y = max(width, x), y + height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_units((width, y))}" '
        f'width="{width * _PIXELS_A_PLACE:.0f}" height="{y * _PIXELS_A_PLACE:.0f}" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(groups)}</svg>'
    )


def _corners(points: Sequence[Point]) -> tuple[Point, Point]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (min(xs) - _MARGIN, min(ys) - _MARGIN), (max(xs) + _MARGIN, max(ys) + _MARGIN)


def _units(point: Point) -> str:
    return " ".join(f"{round(value * LOOK.cell, 1):g}" for value in point)


def _at(point: Point, content: str) -> str:
    return f'<g transform="translate({_units(point)})">{content}</g>'


def _path(points: Iterable[Point], style: str, *, closed: bool = False) -> str:
    return f'<path d="M{"L".join(map(_units, points))}{"Z" * closed}" {style}/>'


def _ball(at: Point, colour: Colour) -> str:
    look = LOOK.balls[colour]
    edge = f'stroke="{look.edge}" stroke-width="{LOOK.ball_edge}"'
    shapes = [f'<circle r="{LOOK.ball}" fill="{look.fill}" {edge}/>']
    if look.polygon:
        shapes.append(f'<polygon points="{" ".join(map(str, look.polygon))}" fill="{look.mark}"/>')
    shapes += [f'<circle cx="{x}" cy="{y}" r="{r}" fill="{look.mark}"/>' for x, y, r in look.dots]
    shapes += [
        f'<circle r="{r}" fill="none" stroke="{look.mark}" stroke-width="{width}"/>'
        for r, width in look.rings
    ]
    return _at(at, "".join(shapes))


def _tiles(line: Line, fill: str, ink: str) -> list[str]:
    size, edge, r = LOOK.tile, -LOOK.tile / 2, LOOK.tile_corner
    underline = ' text-decoration="underline"' if line in (6, 9) else ""
    tile = (
        f'<rect x="{edge}" y="{edge}" width="{size}" height="{size}" rx="{r}" fill="{fill}"/>'
        f'<text y="8" font-size="23" fill="{ink}"{underline}>{line}</text>'
    )
    return [_at(end, tile) for end in line.ends]
