"""What screen and paper draw is what the rules play."""

import colorsys
import json
import re
from importlib.resources import files
from itertools import product
from pathlib import Path

import pytest

from miroir.look import LOOK, outline, part
from miroir.rules.card import Colour
from miroir.rules.game import MAX_PLAYERS
from miroir.rules.geometry import reflect
from miroir.rules.lines import Line
from miroir.table.pawns import COLOURS
from tests import oracle


def area(shape):
    edges = zip(shape, shape[1:] + shape[:1], strict=True)
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) / 2


def test_the_lines_are_those_of_the_rules():
    drawn = json.loads(files("miroir.look").joinpath("look.json").read_bytes())["lines"]
    assert [(tuple(map(tuple, line["ends"])), tuple(line["facings"])) for line in drawn] == [
        (line.ends, line.facings) for line in Line
    ]


def test_every_colour_and_seat_has_a_look():
    assert set(LOOK.balls) == set(Colour)
    assert len(set(LOOK.pawns)) == MAX_PLAYERS
    assert tuple(pawn.name for pawn in LOOK.pawns) == COLOURS


def channels(colour):
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def contrast(*colours):
    """As WCAG defines it."""

    def luminance(colour):
        r, g, b = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)
        )
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("pawn", LOOK.pawns, ids=COLOURS)
def test_a_pawn_shows_on_the_dark_table_and_is_no_ball(pawn):
    styles = (Path(__file__).parents[1] / "web/src/ui/base.css").read_text("utf-8")
    for ground in ("table", "panel", "ink"):
        assert contrast(pawn.fill, re.search(rf"--{ground}: (#\w+)", styles)[1]) >= 3
    assert contrast(pawn.fill, pawn.ink) >= 4.5
    hue, saturation, _ = colorsys.rgb_to_hsv(*channels(pawn.fill))
    for ball in LOOK.balls.values():
        ball_hue, ball_saturation, _ = colorsys.rgb_to_hsv(*channels(ball.fill))
        degrees = 360 * min((hue - ball_hue) % 1, (ball_hue - hue) % 1)
        assert degrees > 30 or saturation < 0.6 * ball_saturation


@pytest.mark.parametrize("line", Line)
def test_reflection_agrees_with_the_oracle(line):
    for place in product(range(7), repeat=2):
        assert reflect(line, place) == oracle.reflect(place, line)


@pytest.mark.parametrize("line", Line)
def test_a_line_cuts_the_card_in_two(line):
    one, other = (area(part(line, facing)) for facing in line.facings)
    assert one + other == pytest.approx(area(outline()))
    assert min(one, other) > 15
