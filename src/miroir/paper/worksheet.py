"""The pupils' sheets, and then their key."""

from collections.abc import Sequence

from miroir.look import working
from miroir.paper.blanks import blanks
from miroir.paper.diagrams import FINE, Diagrams
from miroir.paper.exercises import PICTURES_A_SHEET, Exercise, is_full, sheets_for
from miroir.paper.figures import scoring_key
from miroir.paper.furniture import badge, deck_title, footer, heading
from miroir.paper.order import WorksheetOrder
from miroir.paper.pen import BLACK, INK, Box, Pen
from miroir.rules.variant import WHOLE_GAME

_VERSIONS_A_KEY = 2
_SCORED = ("best", "target", "count")
# These kinds are answered on the figure, and have no boxes beside it.
_DRAWN = ("image", "mend")
_EXAMPLE_WIDTHS = {"picture": 134, **dict.fromkeys(_DRAWN, 88)}
_USUAL_EXAMPLE_WIDTH = 104
_EXAMPLE_SIDE = 40


def draw_worksheets(pen: Pen, order: WorksheetOrder, seed: int, first_only: bool = False) -> None:
    """`first_only` leaves out all but the first sheet and the first page of the key."""
    example, sheets = sheets_for(order, seed)
    layout = _Layout(pen, order, example)
    title, key = layout.say(""), pen.say("paper.key")
    rank = [pen.say("paper.difficulty", n=order.difficulty)] if order.difficulty else []
    recipe = " · ".join(
        [
            *rank,
            *([deck_title(pen, order)] if order.uses_deck else []),
            *([pen.say("paper.straight")] if order.straight else []),
            pen.say("paper.seed", seed=seed),
        ]
    )
    pen.name_document(title, recipe)

    for [(n, sheet)] in pen.pages(title, sheets[:1] if first_only else sheets, 1):
        version = [pen.say("paper.version", n=n)] if len(sheets) > 1 else []
        room = _name_line(pen, heading(pen, title, " · ".join(rank + version)))
        layout.whole(room, sheet, solved=False)
        footer(pen, "")

    keyed = sheets[:_VERSIONS_A_KEY] if first_only else sheets
    for page, versions in enumerate(pen.pages(key, keyed, _VERSIONS_A_KEY), len(sheets) + 1):
        room = heading(pen, f"{key} · {title}")
        pen.text((room.x, room.y + 1.5), recipe, 3.9, bold=True, within=room.width)
        several = "" if order.kind in ("image", "axes", "count") else pen.say("paper.any")
        note = f"{pen.say('paper.again')} {several}".strip()
        pen.text((room.x, room.y + 6.5), note, 3.3, within=room.width)
        if not is_full(sheets[0], order.kind):
            room = room.below(room.y + 5)
            pen.text((room.x, room.y + 6.5), pen.say("paper.short"), 3.3, within=room.width)
        room = room.below(room.y + 12)
        if len(sheets) == 1:
            layout.whole(room, sheets[0], solved=True)
        else:
            for row, (n, sheet) in zip(room.split(1, _VERSIONS_A_KEY, 2), versions, strict=False):
                layout.half_key(row, sheet, n)
        footer(pen, str(page))


def _name_line(pen: Pen, room: Box) -> Box:
    y, split = room.y + 4, room.x + room.width * 0.68
    for key, start, end in (("paper.name", room.x, split - 6), ("paper.date", split, room.right)):
        taken = pen.text((start, y), pen.say(key), 4, bold=True, within=25)
        pen.line((start + taken + 2, y + 1.6), (end, y + 1.6), BLACK, FINE)
    return room.below(room.y + 9)


class _Layout:
    def __init__(self, pen: Pen, order: WorksheetOrder, example: Exercise) -> None:
        self._pen, self._kind, self._example = pen, order.kind, example
        self._diagrams = Diagrams(pen, self._kind, order.straight)

    def say(self, part: str, **fields: object) -> str:
        return self._pen.say(f"paper.{self._kind}{part}", **fields)

    def whole(self, room: Box, sheet: Sequence[Exercise], solved: bool) -> None:
        """The key needs no instructions, so its figures are larger."""
        pen = self._pen
        room = room if solved else self._instructions(room)
        cells = (
            room.split(1, PICTURES_A_SHEET, 4) if self._kind == "picture" else room.split(2, 3, 4)
        )
        for n, (box, task) in enumerate(zip(cells, sheet, strict=False), 1):
            if self._kind == "picture":
                self._beside_picture(box, task, n, solved)
                continue
            beside = 0 if self._kind in _DRAWN else 24.5
            side = min(box.height, box.width - 8.5 - beside)
            left = box.x + (box.width - 8.5 - beside - side) / 2
            badge(pen, (left + 3.7, box.y + 3.2), n)
            self._diagrams.draw(Box(left + 8.5, box.y, side, side), task, solved)
            blanks(pen, Box(left + side + 10.5, box.y + 3, 20, side - 6), self._kind, task, solved)

    def half_key(self, box: Box, sheet: Sequence[Exercise], version: int) -> None:
        pen = self._pen
        pen.line((box.x, box.y), (box.right, box.y), BLACK, FINE)
        pen.text((box.x, box.y + 4), pen.say("paper.version", n=version), 4.4, bold=True)
        cells = box.below(box.y + 8).split(3, 2, 2)
        for n, (cell, task) in enumerate(zip(cells, sheet, strict=False), 1):
            badge(pen, (cell.x + 2.5, cell.y + 2.5), n, 2.5)
            if self._kind in _DRAWN:
                side = min(cell.height, cell.width - 6)
                self._diagrams.draw(Box(cell.x + 6, cell.y, side, side), task, solved=True)
                continue
            side, top = min(cell.height - 6, cell.width - 17), cell.y + 6
            self._diagrams.draw(Box(cell.x, top, side, side), task, solved=True)
            blanks(pen, Box(cell.x + side + 1, top, 15, side), self._kind, task, solved=True)

    def _beside_picture(self, box: Box, task: Exercise, n: int, solved: bool) -> None:
        side = min(box.height, (box.width - 34.5) / 2)
        left = box.x + (box.width - 34.5) / 2 - side
        badge(self._pen, (left + 3.7, box.y + 3.2), n)
        self._diagrams.draw(Box(left + 8.5, box.y, side, side), task, solved)
        self._diagrams.picture(Box(left + side + 11.5, box.y, side, side), task)
        blanks(self._pen, Box(left + 2 * side + 14.5, box.y + 3, 20, 48), "picture", task, solved)

    def _instructions(self, room: Box) -> Box:
        """The task, with the worked example on its right. Gives the room that is left."""
        pen = self._pen
        width = _EXAMPLE_WIDTHS.get(self._kind, _USUAL_EXAMPLE_WIDTH)
        frame = Box(0, 0, width, _EXAMPLE_SIDE + 4)
        words = room._replace(width=room.width - width - 4, height=frame.height)
        text = self.say(".text")
        if self._kind in _SCORED:
            text += f" {pen.say('count.rule')}"
        pen.paragraph(words, text, 4)
        with pen.at((room.right - width, room.y)):
            pen.stamp("example", lambda: self._worked(frame))
        y = words.bottom + 2
        if self._kind in _SCORED:
            pen.paragraph(Box(room.x, y, room.width - 108, 9.5), pen.say("paper.sum"), 3.5)
            scoring_key(pen, Box(room.right - 104, y + 0.5, 104, 8), WHOLE_GAME)
            y += 9.5
        return room.below(y + 2)

    def _worked(self, frame: Box) -> None:
        pen, task, side = self._pen, self._example, _EXAMPLE_SIDE
        pen.rect(frame, None, INK, 0.5, 2.5)
        self._diagrams.draw(Box(2, 2, side, side), task, solved=True, worked=True)
        x = side + 4.0
        if self._kind == "picture":
            self._diagrams.picture(Box(x, 2, side, side), task)
            x += side + 2
        if self._kind not in _DRAWN:
            blanks(pen, Box(x, 2, 15, side), self._kind, task, solved=True)
            x += 17
        words = Box(x + 0.5, 8, frame.width - x - 2.5, side - 6)
        pen.text((words.x, 4.8), pen.say("paper.example"), 4, bold=True, within=words.width)
        if self._kind in _SCORED:
            words = words._replace(height=words.height - 6)
            at = words.x, words.bottom + 3
            pen.text(at, working(task.score), 3.8, bold=True, within=words.width)
        pen.paragraph(words, self.say(".example", line=int(task.lines[0])), 3.8)
