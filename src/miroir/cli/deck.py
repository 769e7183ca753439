"""`miroir deck`."""

from typing import get_args

import click

import miroir
from miroir.decks.deal import DeckName
from miroir.decks.generator import DECK_SIZE, MAX_CARDS


@click.command()
@click.argument("name", type=click.Choice(get_args(DeckName), False), default="classic")
@click.option(
    "--cards",
    type=click.IntRange(1, MAX_CARDS),
    metavar="N",
    default=DECK_SIZE,
    show_default=True,
    help="How many cards.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed makes the same deck again.")
def deck(name: DeckName, cards: int, seed: int | None) -> None:
    """Print a deck, one card code a line.

    The default, classic, is always the same thirty cards in the same order. The other decks are
    made afresh: easy has 6 to 8 balls a card, standard 9 to 13, and expert 14 to 18. Junior has
    4 to 6, green and yellow, for lines 4, 5, 6, 10, 11 and 12 only: score it with --junior.
    """
    try:
        click.echo("\n".join(card.code for card in miroir.deck(name, cards, seed=seed)))
    except ValueError as error:
        raise click.ClickException(str(error)) from None
