"""Puzzles, and marking answers to them."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

import msgspec

from miroir.library.cards import Card
from miroir.puzzles import marking
from miroir.puzzles import puzzle as data
from miroir.puzzles.making import make


@dataclass(frozen=True, slots=True)
class Mark:
    """`mistake` names a wrong answer's mistake, if it is a known one."""

    right: bool
    mistake: str | None


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle with its key. `puzzle()` makes them."""

    kind: str
    level: int
    card: Card
    _data: data.Puzzle = field(repr=False)

    @property
    def answer(self) -> list[dict[str, Any]]:
        """Every right line, view or ball."""
        return list(self.as_json()["answer"])

    def as_json(self) -> dict[str, Any]:
        """All of it, as `miroir puzzle --json` prints it."""
        return dict(msgspec.json.decode(msgspec.json.encode(self._data)))

    def mark(self, answer: Iterable[Mapping[str, Any]]) -> Mark:
        """`answer` is a list in the shape of the key, even if it is one item."""
        items = msgspec.convert(list(answer), tuple[data.Item, ...])
        marking.check_shape(self._data.kind, items)
        result = marking.mark(self._data, items)
        return Mark(result.right, result.mistake)


def puzzle(
    kind: str,
    level: int = 1,
    count: int = 1,
    *,
    seed: int | None = None,
    straight: bool = False,
    outlines: bool = False,
) -> list[Puzzle]:
    """Different puzzles of one kind. `straight` keeps to upright and level lines.

    `outlines` keeps to outlines, which `axes` and `image` have from level 2.
    """
    seed = secrets.randbits(64) if seed is None else seed
    made = make([cast(data.Kind, kind)], level, count, seed, straight=straight, outlines=outlines)
    return [Puzzle(each.kind, each.level, Card(each.card), each) for each in made]
