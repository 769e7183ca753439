"""The pupils' sheets, and then their key."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from miroir.look import working
from miroir.paper.blanks import blanks
from miroir.paper.diagrams import FINE, Diagrams
from miroir.paper.exercises import Exercise, is_full, sheets_for, width
from miroir.paper.figures import scoring_key
from miroir.paper.furniture import badge, deck_title, footer, heading
from miroir.paper.order import SheetKind, WorksheetOrder
from miroir.paper.pen import BLACK, INK, Box, Pen, printable
from miroir.puzzles.levels import STRAIGHT
from miroir.rules.variant import WHOLE_GAME

_VERSIONS_A_KEY = 2
_COLUMNS, _ROWS = 2, 3
_ONE_ANSWER = ("image", "axes", "count")
_SCORED = ("best", "target", "count")
# These kinds are answered on the figure, and have no boxes beside it.
_DRAWN = ("image", "mend")
_EXAMPLE_WIDTHS = {"picture": 134, **dict.fromkeys(_DRAWN, 88)}
_USUAL_EXAMPLE_WIDTH = 104
_EXAMPLE_SIDE = 40

# The height of the line that names an exercise's kind, on a mixed sheet.
_CAPTION = 6


class _Placed(NamedTuple):
    number: int
    # From 0, in reading order.
    place: int
    task: Exercise


class _Page(NamedTuple):
    version: int
    tasks: list[_Placed]


def draw_worksheets(pen: Pen, order: WorksheetOrder, seed: int, first_only: bool = False) -> None:
    """`first_only` leaves out all but the first sheet and the first page of the key."""
    example, sheets = sheets_for(order, seed)
    pages = [page for n, sheet in enumerate(sheets, 1) for page in _pages(n, sheet)]
    # Questions that were given may need a diagonal, whatever the order says.
    straight = order.straight and all(STRAIGHT.issuperset(task.lines) for task in sheets[0])
    layout = _Layout(pen, straight, example)
    title = printable(order.heading)
    if not any(map(str.isalnum, title)):
        title = pen.say(f"paper.{example.kind}" if example else "paper.mixed")
    key, rank = pen.say("paper.key"), []
    if order.difficulty and not order.questions:
        rank = [pen.say("paper.difficulty", n=order.difficulty)]
    recipe = " · ".join(
        [
            *rank,
            *([deck_title(pen, order)] if any(map(order.uses_deck, order.all_kinds)) else []),
            *([pen.say("paper.straight")] if straight else []),
            *([pen.say("paper.outlines")] if order.outlines and not order.questions else []),
            *([] if order.questions else [pen.say("paper.seed", seed=seed)]),
        ]
    )
    pen.name_document(title, recipe)

    for [(_, page)] in pen.pages(title, pages[:1] if first_only else pages, 1):
        version = [pen.say("paper.version", n=page.version)] if len(sheets) > 1 else []
        room = _name_line(pen, heading(pen, title, " · ".join(rank + version)))
        layout.whole(room, page, solved=False)
        footer(pen, "")

    several = "" if {*order.all_kinds} <= {*_ONE_ANSWER} else pen.say("paper.any")
    again = "" if order.questions else pen.say("paper.again")
    notes = [" ".join(filter(None, [pen.say("paper.teacher"), again, several]))]
    if not is_full(sheets[0], order):
        notes.append(pen.say("paper.short"))
    at_once = _VERSIONS_A_KEY if len(sheets) > 1 else 1
    keyed = pages[:at_once] if first_only else pages
    for number, shown in enumerate(pen.pages(key, keyed, at_once), len(pages) + 1):
        room = _key_heading(pen, f"{key} · {title}", recipe, notes)
        if len(sheets) == 1:
            layout.whole(room, shown[0][1], solved=True)
        else:
            for row, (_, page) in zip(room.split(1, at_once, 2), shown, strict=False):
                layout.half_key(row, page)
        footer(pen, str(number))


def _pages(version: int, sheet: Sequence[Exercise]) -> Iterator[_Page]:
    page, place = _Page(version, []), 0
    for number, task in enumerate(sheet, 1):
        # A picture starts a row.
        place += place % width(task.kind)
        if place == _COLUMNS * _ROWS:
            yield page
            page, place = _Page(version, []), 0
        page.tasks.append(_Placed(number, place, task))
        place += width(task.kind)
    yield page


def _key_heading(pen: Pen, title: str, recipe: str, notes: Sequence[str]) -> Box:
    room = heading(pen, title)
    pen.text((room.x, room.y + 1.5), recipe, 3.9, bold=True, within=room.width)
    for note in notes:
        pen.text((room.x, room.y + 6.5), note, 3.3, within=room.width)
        room = room.below(room.y + 5)
    return room.below(room.y + 7)


def _name_line(pen: Pen, room: Box) -> Box:
    y, split = room.y + 4, room.x + room.width * 0.68
    for key, start, end in (("paper.name", room.x, split - 6), ("paper.date", split, room.right)):
        taken = pen.text((start, y), pen.say(key), 4, bold=True, within=25)
        pen.line((start + taken + 2, y + 1.6), (end, y + 1.6), BLACK, FINE)
    return room.below(room.y + 9)


class _Layout:
    """A sheet that mixes kinds has no example, and names the kind of each exercise."""

    def __init__(self, pen: Pen, straight: bool, example: Exercise | None) -> None:
        self._pen, self._example = pen, example
        self._diagrams = Diagrams(pen, straight)

    def whole(self, room: Box, page: _Page, solved: bool) -> None:
        """The key needs no instructions, so its figures are larger."""
        room = room if solved else self._instructions(room, page)
        cells, rows = room.split(_COLUMNS, _ROWS, 4), room.split(1, _ROWS, 4)
        for n, place, task in page.tasks:
            if task.kind == "picture":
                self._beside_picture(self._caption(rows[place // _COLUMNS], task), task, n, solved)
            else:
                self._one_figure(self._caption(cells[place], task), task, n, solved)

    def half_key(self, box: Box, page: _Page) -> None:
        pen = self._pen
        pen.line((box.x, box.y), (box.right, box.y), BLACK, FINE)
        pen.text((box.x, box.y + 4), pen.say("paper.version", n=page.version), 4.4, bold=True)
        cells = box.below(box.y + 8).split(3, 2, 2)
        for cell, (n, _, task) in zip(cells, page.tasks, strict=False):
            badge(pen, (cell.x + 2.5, cell.y + 2.5), n, 2.5)
            if task.kind in _DRAWN:
                side = min(cell.height, cell.width - 6)
                self._diagrams.draw(Box(cell.x + 6, cell.y, side, side), task, solved=True)
                continue
            side, top = min(cell.height - 6, cell.width - 17), cell.y + 6
            self._diagrams.draw(Box(cell.x, top, side, side), task, solved=True)
            blanks(pen, Box(cell.x + side + 1, top, 15, side), task, solved=True)

    def _caption(self, box: Box, task: Exercise) -> Box:
        """Gives the room that is left."""
        if self._example:
            return box
        name = self._pen.say(f"paper.{task.kind}")
        self._pen.text((box.x, box.y + 2.2), name, 3.8, bold=True, within=box.width)
        return box.below(box.y + _CAPTION)

    def _left(self, box: Box, taken: float) -> float:
        """An exercise is centred, unless it stands under a caption."""
        return box.x + (box.width - taken) / 2 if self._example else box.x

    def _one_figure(self, box: Box, task: Exercise, n: int, solved: bool) -> None:
        beside = 0 if task.kind in _DRAWN else 24.5
        side = min(box.height, box.width - 8.5 - beside)
        left = self._left(box, 8.5 + side + beside)
        badge(self._pen, (left + 3.7, box.y + 3.2), n)
        self._diagrams.draw(Box(left + 8.5, box.y, side, side), task, solved)
        blanks(self._pen, Box(left + side + 10.5, box.y + 3, 20, side - 6), task, solved)

    def _beside_picture(self, box: Box, task: Exercise, n: int, solved: bool) -> None:
        side = min(box.height, (box.width - 34.5) / 2)
        left = self._left(box, 34.5 + 2 * side)
        badge(self._pen, (left + 3.7, box.y + 3.2), n)
        self._diagrams.draw(Box(left + 8.5, box.y, side, side), task, solved)
        self._diagrams.picture(Box(left + side + 11.5, box.y, side, side), task)
        beside = Box(left + 2 * side + 14.5, box.y + 3, 20, min(48, side - 3))
        blanks(self._pen, beside, task, solved)

    def _instructions(self, room: Box, page: _Page) -> Box:
        """Gives the room that is left."""
        pen = self._pen
        kinds = [*dict.fromkeys(placed.task.kind for placed in page.tasks)]
        y = self._with_example(room, self._example) if self._example else self._listed(room, kinds)
        if any(kind in _SCORED for kind in kinds):
            pen.paragraph(Box(room.x, y, room.width - 108, 9.5), pen.say("paper.sum"), 3.5)
            scoring_key(pen, Box(room.right - 104, y + 0.5, 104, 8), WHOLE_GAME)
            y += 9.5
        return room.below(y + 2)

    def _listed(self, room: Box, kinds: Sequence[SheetKind]) -> float:
        """Each kind's name, with its task on the right. Gives their bottom."""
        pen, y = self._pen, room.y
        size = 3.7 if len(kinds) <= 3 else 3.2
        for kind in kinds:
            pen.text((room.x, y + 2.2), pen.say(f"paper.{kind}"), size, bold=True, within=40)
            words = Box(room.x + 42, y, room.width - 42, 5.5 * size)
            y = pen.paragraph(words, pen.say(f"paper.{kind}.text"), size) + 1.5
        if any(kind in _SCORED for kind in kinds):
            y = pen.paragraph(Box(room.x, y, room.width, 9), pen.say("count.rule"), size) + 1
        return y

    def _with_example(self, room: Box, example: Exercise) -> float:
        """The task, with the worked example on its right. Gives their bottom."""
        pen, kind = self._pen, example.kind
        frame = Box(0, 0, _EXAMPLE_WIDTHS.get(kind, _USUAL_EXAMPLE_WIDTH), _EXAMPLE_SIDE + 4)
        words = room._replace(width=room.width - frame.width - 4, height=frame.height)
        text = pen.say(f"paper.{kind}.text")
        if kind in _SCORED:
            text += f" {pen.say('count.rule')}"
        pen.paragraph(words, text, 4)
        with pen.at((room.right - frame.width, room.y)):
            pen.stamp("example", lambda: self._worked(frame, example))
        return words.bottom + 2

    def _worked(self, frame: Box, task: Exercise) -> None:
        pen, side = self._pen, _EXAMPLE_SIDE
        pen.rect(frame, None, INK, 0.5, 2.5)
        self._diagrams.draw(Box(2, 2, side, side), task, solved=True, worked=True)
        x = side + 4.0
        if task.kind == "picture":
            self._diagrams.picture(Box(x, 2, side, side), task)
            x += side + 2
        if task.kind not in _DRAWN:
            blanks(pen, Box(x, 2, 15, side), task, solved=True)
            x += 17
        words = Box(x + 0.5, 8, frame.width - x - 2.5, side - 6)
        pen.text((words.x, 4.8), pen.say("paper.example"), 4, bold=True, within=words.width)
        if task.kind in _SCORED:
            words = words._replace(height=words.height - 6)
            at = words.x, words.bottom + 3
            pen.text(at, working(task.score), 3.8, bold=True, within=words.width)
        pen.paragraph(words, pen.say(f"paper.{task.kind}.example", line=int(task.lines[0])), 3.8)
