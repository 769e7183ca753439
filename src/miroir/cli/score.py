"""`miroir score`."""

import json
import re
from contextlib import suppress
from dataclasses import asdict

import click

from miroir.cli.deck_option import read_file, spare_deck
from miroir.decks.files import DeckFileError, read_deck
from miroir.library import drawing
from miroir.rules.card import EXAMPLE, Card, CardError
from miroir.rules.scoring import rank, scores
from miroir.rules.typed import read_card
from miroir.rules.variant import JUNIOR, WHOLE_GAME, Variant

# An ending such as ".txt" that the last row of a card, even mistyped, is unlikely to have.
_FILE_NAME = re.compile(r"\w\.(?![a-z]*[rbgy])[a-z]{3,4}$")


# A code may start with a dash, for an empty place.
@click.command(
    epilog=f"Example: miroir score {EXAMPLE}", context_settings={"ignore_unknown_options": True}
)
@click.argument("card_or_file")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--junior", is_flag=True, help="Keep to the six lines of Junior cards.")
@click.option(
    "--svg",
    type=click.Path(dir_okay=False, allow_dash=True),
    metavar="FILE",
    help="Also save a picture of each card beside its best view.",
)
def score(card_or_file: str, as_json: bool, junior: bool, svg: str | None) -> None:
    """Draw each card with its 24 results.

    A card code is five rows from the top, joined by "/", with R, B, G, Y and "." for an empty
    place. A deck file holds codes or five-row grids; "-" reads one from standard input.
    """
    cards = read_file(card_or_file) or _typed(card_or_file)
    variant = JUNIOR if junior else WHOLE_GAME
    if svg:
        spare_deck(card_or_file, svg)
        _save_picture(cards, svg, variant)
    if svg == "-":
        return
    if as_json:
        click.echo("[\n" + ",\n".join(_as_json(card, variant) for card in cards) + "\n]")
    else:
        from miroir.cli.drawing import show

        show(cards, variant.lines)


def _save_picture(cards: tuple[Card, ...], file: str, variant: Variant) -> None:
    rows = [
        [drawing.card(card, variant), drawing.view(card, best.line, best.facing, variant)]
        for card in cards
        for best in rank(card, variant.lines)[:1]
    ]
    try:
        with click.open_file(file, "wb", atomic=file != "-") as saved:
            saved.write(drawing.picture(rows).encode())
    except OSError as error:
        raise click.ClickException(f"cannot write {file}: {error.strerror}") from None


def _as_json(card: Card, variant: Variant) -> str:
    views = scores(card, variant.lines)
    results = (json.dumps({**asdict(view), "points": view.points}) for view in views)
    return f' {{"card": "{card}", "scores": [\n  ' + ",\n  ".join(results) + "]}"


def _typed(argument: str) -> tuple[Card, ...]:
    """One code, or a deck file's text. The message is the code's, which speaks of no line."""
    try:
        return (read_card(argument),)
    except CardError as error:
        cause = str(error)
    with suppress(DeckFileError):
        return read_deck(argument)
    if _FILE_NAME.search(argument):
        raise click.ClickException(f"cannot read {argument}: no such file")
    raise click.ClickException(f"{argument!r} is neither a file nor a card code: {cause}")
