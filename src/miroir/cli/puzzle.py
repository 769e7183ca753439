"""`miroir puzzle`."""

import json
from collections.abc import Iterable
from typing import Any

import click

import miroir
from miroir.puzzles.making import MAX_COUNT
from miroir.puzzles.puzzle import GRID, KINDS, LEVELS, PuzzleError

_TASKS = {
    "best": "Which mirror scores the most?",
    "target": "Which mirror scores exactly {points}?",
    "picture": "Which mirror, if any, makes the picture on the right?",
    "axes": "Find every axis of symmetry.",
    "image": "Complete the image, with the mirror on line {line} facing {facing}.",
    "mend": "Add one ball to make the card symmetric.",
}


@click.command(context_settings={"show_default": True})
@click.argument("kind", type=click.Choice(KINDS, False), metavar="KIND")
@click.option("--level", type=click.IntRange(LEVELS[0], LEVELS[-1]), metavar="N", default=1)
@click.option("--count", type=click.IntRange(1, MAX_COUNT), metavar="N", default=1)
@click.option("--seed", type=int, metavar="N", help="The same seed makes the same puzzles again.")
@click.option("--straight", is_flag=True, help="Upright and level lines only.")
@click.option("--outlines", is_flag=True, help="Outlines only: for axes and image, from level 2.")
@click.option("--json", "as_json", is_flag=True, help="Print data, for programs.")
def puzzle(kind: str, as_json: bool, **options: Any) -> None:
    """Print puzzles, with their answers.

    \b
    KIND is one of:
      best     the mirror that scores the most
      target   a mirror that scores exactly N
      picture  the mirror that makes a picture, if one can
      axes     every axis of symmetry
      image    the balls that a mirror would show
      mend     one ball that makes the card symmetric
    """
    try:
        made = miroir.puzzle(kind, **options)
    except PuzzleError as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps([each.as_json() for each in made]))
    else:
        click.echo("\n\n".join(_in_words(n, each) for n, each in enumerate(made, 1)))


def _in_words(number: int, made: miroir.Puzzle) -> str:
    data = made.as_json()
    grids = [_grid(made.card.balls)]
    if picture := data.get("picture"):
        grids.append(_grid({(ball["x"], ball["y"]): ball["colour"] for ball in picture}))
    joiner = " and " if made.kind in ("axes", "image") else " or "
    return "\n".join(
        [
            f"{number}. {_TASKS[made.kind].format(**data)}  {made.card}",
            *("    ".join(["", *rows]) for rows in zip(*grids, strict=True)),
            *([f"Outline: {_corners(data['outline'])}"] if "outline" in data else []),
            f"Answer: {joiner.join(map(_item, made.answer)) or 'none'}",
        ]
    )


def _grid(balls: dict[tuple[int, int], str]) -> Iterable[str]:
    yield " ".join([" ", *map(str, GRID)])
    for y in GRID:
        yield " ".join([str(y), *(balls.get((x, y), ".") for x in GRID)])


def _corners(outline: list[list[int]]) -> str:
    return " ".join(f"({x}, {y})" for x, y in outline)


def _item(item: dict[str, Any]) -> str:
    if "colour" in item:
        return "{colour} at ({x}, {y})".format(**item)
    return ("line {line} facing {facing}" if "facing" in item else "line {line}").format(**item)
