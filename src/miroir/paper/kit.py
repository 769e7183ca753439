"""The print-and-play kit: its order of pages, its cover and its rule sheet."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from miroir.decks.generator import BALLS
from miroir.look import working
from miroir.paper import answers, pieces
from miroir.paper.figures import View, arrow, ball, card_face, mirror_view, scoring_key
from miroir.paper.furniture import badge, deck_title, footer, heading
from miroir.paper.order import KitOrder
from miroir.paper.pen import ACCENT, CENTRE, INK, RIGHT, RULE, SOFT, Box, Pen
from miroir.rules.card import EXAMPLE, Card, Colour
from miroir.rules.lines import Facing, Line
from miroir.rules.scoring import score
from miroir.rules.variant import JUNIOR, WHOLE_GAME, Variant, variant_of


class _Edition(NamedTuple):
    """What the cover and the rule sheet show and say. The last three are keys of words."""

    variant: Variant
    example: Card
    view: View
    # How far down and right of the card's centre the view's picture is centred, in places.
    off_centre: float
    players: str
    flip: str
    counting: str


_EDITIONS = {
    WHOLE_GAME: _Edition(
        WHOLE_GAME,
        Card(EXAMPLE),
        (Line(9), Facing.SE),
        0.5,
        "paper.players",
        "paper.rules.flip",
        "rules.count",
    ),
    JUNIOR: _Edition(
        JUNIOR,
        Card("...G./Y..../..G../....Y/...G."),
        (Line(5), Facing.E),
        0,
        "paper.junior.players",
        "paper.junior.flip",
        "paper.junior.count",
    ),
}
_FIRST_CARD_PAGE = 5
_RULER_MM = 100


def draw_kit(pen: Pen, order: KitOrder, seed: int) -> None:
    cards = order.cards(seed)
    deck = deck_title(pen, order)
    variant = variant_of(order.deck_name)
    edition = _EDITIONS[variant]
    if order.deck_name in BALLS:
        deck += f" · {pen.say('paper.seed', seed=seed)}"
    pen.name_document(pen.say("paper.kit"), deck)
    if not order.cards_only:
        classic = order.deck == "classic"
        cover = partial(_cover, edition=edition, deck=deck, cards=len(cards), classic=classic)
        _page(pen, "paper.kit", cover)
        _page(pen, "rules.title", partial(_rules, edition=edition))
        _page(pen, "paper.pawns", partial(pieces.pawns, variant=variant))
        _page(pen, "paper.scores", pieces.score_sheets)
    pieces.cards(pen, cards, deck, variant)
    answers.booklet(pen, cards, deck, variant)


def _page(pen: Pen, title: str, draw: Callable[[Pen], None]) -> None:
    with pen.new_page(pen.say(title)):
        draw(pen)
        footer(pen, str(pen.page_number))


def _cover(pen: Pen, edition: _Edition, deck: str, cards: int, classic: bool) -> None:
    body = pen.body
    middle = body.centre[0]
    top = body.y + (body.height - 245) / 2
    pen.text((middle, top + 13), "Miroir", 27, ACCENT, bold=True, align=CENTRE)
    pen.text((middle, top + 30), pen.say("paper.tagline"), 5.6, align=CENTRE, within=body.width)
    about = f"{pen.say('paper.kit')} · {pen.say(edition.players)}"
    pen.text((middle, top + 38), about, 4, SOFT, align=CENTRE, within=body.width)

    card_face(pen, (middle - 49, top + 86), 76, edition.example, edition.variant, edition.view)
    arrow(pen, (middle, top + 86), 10, Facing.E, ACCENT)
    shift = 11 * edition.off_centre
    mirror_view(pen, (middle + 49 - shift, top + 86 - shift), 76, edition.example, edition.view)

    left, right = Box(body.x, top + 136, body.width, 88).split(2, 1, 12)
    y = _section(pen, left, "paper.need")
    need = pen.say("paper.need.text", cm=pieces.MIRROR_CM)
    y = pen.paragraph(Box(left.x, y, left.width, 31), need, 3.8)
    y = _section(pen, left.below(y + 5), "paper.contents")
    first_answer = _FIRST_CARD_PAGE + math.ceil(cards / pieces.CARDS_A_PAGE)
    last = first_answer + math.ceil(cards / answers.CARDS_A_PAGE) - 1
    for name, start, end in (
        (pen.say("rules.title"), 2, 2),
        (pen.say("paper.pawns"), 3, 3),
        (pen.say("paper.scores"), 4, 4),
        (f"{deck} ({cards})", _FIRST_CARD_PAGE, first_answer - 1),
        (pen.say("paper.answers"), first_answer, last),
    ):
        pen.text((left.x, y + 2.5), name, 3.8, within=left.width - 18)
        pages = f"{start}–{end}" if end > start else str(start)
        pen.text((left.right, y + 2.5), pages, 3.8, bold=True, align=RIGHT)
        y += 6
    if classic:
        pen.paragraph(Box(left.x, y + 2, left.width, 10), pen.say("rules.cards"), 3.3)

    y = _section(pen, right, "paper.make")
    for n, step in enumerate(("print", "cut", "fold", "hide"), 1):
        badge(pen, (right.x + 2.7, y + 2.5), n, 2.7)
        text = pen.say(f"paper.make.{step}")
        y = pen.paragraph(Box(right.x + 8, y, right.width - 8, 20), text, 3.8) + 3
    _ruler(pen, middle - _RULER_MM / 2, top + 233)


def _section(pen: Pen, box: Box, title: str) -> float:
    pen.text((box.x, box.y + 2), pen.say(title), 5, ACCENT, bold=True, within=box.width)
    pen.line((box.x, box.y + 6), (box.right, box.y + 6))
    return box.y + 8.5


def _ruler(pen: Pen, x: float, y: float) -> None:
    pen.line((x, y), (x + _RULER_MM, y), INK, 0.3)
    for at in range(0, _RULER_MM + 1, 5):
        pen.line((x + at, y), (x + at, y - (1.5 if at % 10 else 3)), INK, 0.3)
    note = pen.say("paper.ruler")
    pen.text((x + _RULER_MM / 2, y + 4), note, 3.3, SOFT, align=CENTRE, within=pen.body.width)


def _rules(pen: Pen, edition: _Edition) -> None:
    room = heading(pen, pen.say("rules.title"), pen.say(edition.players))
    y = pen.paragraph(room._replace(height=12), pen.say("paper.rules.aim"), 4.2) + 4
    steps = (
        ("rules.flip.title", edition.flip),
        ("rules.claim.title", "rules.claim"),
        ("rules.face.title", "paper.rules.face"),
        ("rules.mirror.title", "rules.mirror"),
        ("rules.count.title", edition.counting),
        ("paper.rules.next.title", "paper.rules.next"),
    )
    area = Box(room.x, y, room.width, room.bottom - y - 119)
    for n, (box, (title, text)) in enumerate(zip(area.split(2, 3, 5), steps, strict=True), 1):
        badge(pen, (box.x + 3.2, box.y + 3), n)
        pen.text((box.x + 9, box.y + 3), pen.say(title), 4.6, bold=True, within=box.width - 9)
        pen.paragraph(
            Box(box.x + 9, box.y + 6.5, box.width - 10, box.height - 4), pen.say(text), 3.7
        )
    scoring_key(pen, Box(room.x, area.bottom + 4, room.width, 13), edition.variant)
    _example(pen, room.below(area.bottom + 23), edition)
    y = _section(pen, room.below(room.bottom - 24), "rules.rulings")
    rulings = " ".join(map(pen.say, ("ruling.negative", "ruling.tie", "paper.rules.more")))
    pen.paragraph(room.below(y), rulings, 3.7)


def _example(pen: Pen, box: Box, edition: _Edition) -> None:
    card, view, colours = edition.example, edition.view, edition.variant.colours
    y = _section(pen, box, "paper.example") + 30
    card_face(pen, (box.x + 28, y), 56, card, edition.variant, view)
    arrow(pen, (box.x + 62, y), 7, Facing.E, ACCENT)
    shift = 8 * edition.off_centre
    mirror_view(pen, (box.x + 96 - shift, y - shift), 56, card, view)
    seen = score(card, *view)
    x, width = box.x + 130, box.width - 130
    text = pen.say("paper.example.text", line=seen.line)
    pen.paragraph(Box(x, y - 28, width, 16), text, 3.7)
    cells = Box(x, y - 9, width, 8).split(len(colours), 1)
    counts = dict(zip(Colour, seen.counts, strict=True))
    for cell, colour in zip(cells, colours, strict=True):
        ball(pen, cell.centre, 3.6, colour)
        name = pen.say(f"ball.{colour}")
        pen.text((cell.centre[0], y + 1.5), name, 3.3, align=CENTRE, within=cell.width - 1)
        pen.text((cell.centre[0], y + 7), str(counts[colour]), 5, bold=True, align=CENTRE)
    pen.line((x, y + 12), (box.right, y + 12), RULE)
    total = working(seen, edition.variant)
    pen.text((x + width / 2, y + 19), total, 5.6, bold=True, align=CENTRE, within=width)
