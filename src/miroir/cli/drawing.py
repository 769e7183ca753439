"""A card and its results, drawn for a terminal. Colour only repeats what the letters say."""

from collections.abc import Sequence

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from miroir.look import LOOK
from miroir.rules.card import SIDE, Card, Colour
from miroir.rules.lines import Line
from miroir.rules.scoring import Score, best_views, by_line, rank

_GRID = range(SIDE + 2)
_BALLS = {colour: f"bold {ball.mark} on {ball.fill}" for colour, ball in LOOK.balls.items()}
_BEST = "bold reverse"


def show(cards: Sequence[Card], lines: Sequence[Line]) -> None:
    console = Console(highlight=False)
    plain = console.options.ascii_only
    for number, card in enumerate(cards, 1):
        best = best_views(card, lines)
        heading = Text(f"Card {number}  " if len(cards) > 1 else "").append(card.code, "bold")
        if number > 1:
            console.print()
        console.print(heading)
        picture, results = _picture(card, lines, best, plain), _results(card, lines, best)
        console.print(Columns([picture, results], padding=(0, 2)))
        console.print(_verdict(rank(card, lines), best))


def _picture(card: Card, lines: Sequence[Line], best: Sequence[Score], plain: bool) -> Panel:
    balls = {(ball.x, ball.y): ball.colour for ball in card.balls}
    numbers = {end: line for line in lines for end in line.ends}
    best_lines = {result.line for result in best}

    def cell(x: int, y: int) -> Text:
        if colour := balls.get((x, y)):
            return Text(f" {colour} ", _BALLS[colour])
        if line := numbers.get((x, y)):
            return Text(f"{line:>2} ", _BEST if line in best_lines else "")
        return Text(" . " if plain else " · ", "dim")

    rows = (Text(" ").join(cell(x, y) for x in _GRID) for y in _GRID)
    # A terminal's cells are twice as tall as wide: empty lines make the card square.
    return Panel(Text("\n\n").join(rows), box.ROUNDED, expand=False, padding=0, border_style="dim")


def _results(card: Card, lines: Sequence[Line], best: Sequence[Score]) -> Table:
    table = Table(box=None, padding=0, header_style="bold")
    for heading in ("Line", *(" Face", *Colour, "Pts ") * 2):
        name = Text(f" {heading} ", _BALLS[heading]) if isinstance(heading, Colour) else heading
        table.add_column(name, justify="right", no_wrap=True)
    for sides in by_line(card, lines):
        cells = [Text(f"{sides[0].line:d}")]
        for side in sides:
            cells.append(Text(side.facing))
            cells += [Text(f"{count} ", "dim") for count in side.counts]
            mark, style = ("*", _BEST) if side in best else (" ", "bold")
            cells.append(Text.assemble((f"{side.points}{mark}", style)))
        table.add_row(*cells)
    return table


def _verdict(ranked: Sequence[Score], best: Sequence[Score]) -> str:
    top = ranked[0].points
    worth = f"{top} point{'' if abs(top) == 1 else 's'}"
    if lead := top - ranked[1].points:
        facings = " or ".join(result.facing for result in best)
        return f"* Best: line {ranked[0].line} facing {facings}, {worth}, {lead} ahead of the next."
    lines = ", ".join(f"{result.line:d}" for result in ranked if result.points == top)
    return f"* Best: a tie at {worth} between lines {lines}."
