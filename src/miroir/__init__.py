"""Miroir: an unofficial software edition of Ivan Moscovich's mirror game.

The names here are the whole public library, described in docs/programmers/library.md.
Submodules are private.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from miroir.library.cards import Card, View, deck, read_deck
    from miroir.library.games import Game, Move, Result, Round, Sight, Standing, play, simulate
    from miroir.library.puzzles import Mark, Puzzle, puzzle

# Written here, since the browser's Python has no package metadata. The build reads this line.
__version__ = "0.1.0"

__all__ = [
    "Card",
    "Game",
    "Mark",
    "Move",
    "Puzzle",
    "Result",
    "Round",
    "Sight",
    "Standing",
    "View",
    "deck",
    "play",
    "puzzle",
    "read_deck",
    "simulate",
]


def __getattr__(name: str) -> object:
    """Loads the library on first use, so that importing a submodule does not pay for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from miroir.library import cards, games, puzzles

    return next(getattr(part, name) for part in (cards, games, puzzles) if hasattr(part, name))


def __dir__() -> list[str]:
    return [*globals(), *__all__]
