"""`miroir print`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from miroir.cli.deck_option import read_deck_option, spare_deck
from miroir.locales import DEFAULT, languages
from miroir.paper.order import (
    MAX_SEED,
    MAX_VERSIONS,
    SHEET_KINDS,
    KitOrder,
    Paper,
    PaperError,
    WorksheetOrder,
)
from miroir.puzzles.puzzle import LEVELS

_OPTIONS = (
    click.option("-o", "--output", metavar="FILE", required=True, help="The PDF to write."),
    click.option(
        "--deck",
        metavar="NAME_OR_FILE",
        default="classic",
        help="classic, easy, standard, expert, junior (a kit only) or a file.",
    ),
    click.option("--lang", type=click.Choice(languages(), False), default=DEFAULT),
    click.option("--paper", type=click.Choice(get_args(Paper), False), default="a4"),
    click.option(
        "--seed",
        type=click.IntRange(-MAX_SEED, MAX_SEED),
        metavar="N",
        help="Make the same PDF again, with the seed that is printed in it.",
    ),
)


def _common_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def _kinds(context: click.Context, option: click.Parameter, typed: str) -> tuple[str, ...]:
    choice = click.Choice(SHEET_KINDS, False)
    return tuple(choice.convert(kind.strip(), option, context) for kind in typed.split(","))


@click.group(context_settings={"show_default": True})
def print() -> None:  # noqa: A001
    """Write a print-and-play kit or a worksheet, as a PDF."""


@print.command()
@_common_options
@click.option("--cards-only", is_flag=True, help="Only the cards and their answers.")
def kit(**options: Any) -> None:
    """Cards, pawns, score sheets, rules and answers."""
    _write(KitOrder, **options)


@print.command()
@_common_options
@click.option(
    "--kind",
    "kinds",
    metavar="KIND[,KIND]",
    callback=_kinds,
    default="image",
    help=f"What the pupils do: {', '.join(SHEET_KINDS)}. Several make a mixed sheet.",
)
@click.option(
    "--difficulty",
    type=click.IntRange(LEVELS[0], LEVELS[-1]),
    metavar="N",
    help="New puzzles of this level, instead of the deck's from gentle to hard.",
)
@click.option("--straight", is_flag=True, help="Upright and level axes only.")
@click.option("--outlines", is_flag=True, help="Outlines only: for axes and image.")
@click.option(
    "--versions",
    type=click.IntRange(1, MAX_VERSIONS),
    metavar="N",
    default=1,
    help="Different sheets, for neighbours.",
)
def worksheet(**options: Any) -> None:
    """Six exercises on a sheet (three for picture), then the key."""
    _write(WorksheetOrder, **options)


def _write(order: type[KitOrder | WorksheetOrder], output: str, deck: str, **options: Any) -> None:
    from miroir.paper.pdf import make_pdf

    cards = read_deck_option(deck)
    if isinstance(cards, str):
        options["deck"] = cards
    else:
        spare_deck(deck, output)
        options["deck"] = tuple(map(str, cards))
        # The page saves a deck as miroir-NAME.txt.
        options["title"] = "" if deck == "-" else Path(deck).stem.removeprefix("miroir-")
    try:
        pdf = make_pdf(order(**options))
    except PaperError as error:
        raise click.ClickException(str(error)) from None
    if output == "-":
        click.echo(pdf, nl=False)
        return
    name = click.format_filename(output)
    try:
        _save(Path(output), pdf)
    except OSError as error:
        cause = "it is a folder" if isinstance(error, IsADirectoryError) else error.strerror
        raise click.ClickException(f"cannot write {name}: {cause}") from None
    click.echo(f"Wrote {name}")


def _save(path: Path, content: bytes) -> None:
    """All or nothing: a failure leaves an older file as it was."""
    if path.is_dir():
        raise IsADirectoryError
    if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".miroir-{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
