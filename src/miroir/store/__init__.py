"""Where events are kept. A call that returns has survived a power cut.

A class is stored as a table is, in the same space of codes. Here "table" means either.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from miroir.store.codec import Event


class StoreError(Exception):
    """The message names the cause. A write that raised this may or may not have happened."""


class InUse(StoreError):
    """A server is running on this SQLite file."""


class ReadOnly(StoreError):
    """The SQLite file, its folder or its disk cannot be written to."""


class TooNew(StoreError):
    """A newer Miroir has saved this SQLite file."""


class Loss(Enum):
    TAKEN = auto()
    DELETED = auto()


class TableLost(Exception):
    """Another node has taken or deleted the table. Nothing was written."""

    def __init__(self, how: Loss) -> None:
        self.how = how


class Write(Struct):
    """Events to add to a table that has `stored` events so far.

    In a shared store, adding none checks that the table is still as its owner thinks.
    `erasures` overwrite stored events, by their numbers from 1. Only new events bring them.
    """

    code: str
    stored: int
    events: Sequence[Event]
    epoch: int = 0
    erasures: Mapping[int, Event] = {}


class Store(Protocol):
    """A table's owner is whoever holds its current epoch, which is 0 until it is first taken."""

    @property
    def shared(self) -> bool:
        """Whether other nodes use it. If not, epochs stay at 0 and no table is ever lost."""

    @property
    def faulty(self) -> bool:
        """Whether it knows, without being called, that it cannot store a move just now."""

    async def create(self, code: str, events: Sequence[Event]) -> None:
        """Store a new table. A code that is in use is an error."""

    async def take(self, code: str) -> tuple[int, list[Event]]:
        """Become the owner: the new epoch, and all that earlier owners will ever have stored."""

    async def append(self, writes: Sequence[Write]) -> Sequence[Exception | None]:
        """Make each write, to a different table, whole or not at all. They share one commit.

        Gives what failed each, or `None`. What fails them all may be raised instead.
        """

    async def erase(self, code: str, erasures: Mapping[int, Event]) -> None:
        """Overwrite events that the table's own later events have erased.

        This changes neither its state nor its age, so it needs no epoch.
        """

    async def lost(self, epochs: Mapping[str, int]) -> dict[str, Loss]:
        """Which of these tables have gone. Asking keeps the rest from other nodes' pruning."""

    async def load(self, code: str) -> list[Event]:
        """A table's events in order, or none if there is no such table. Takes nothing over."""

    async def class_codes(self) -> list[str]:
        """Of every class, the oldest first."""

    async def changed_at(self, code: str) -> float | None:
        """The Unix time of a table's last event, by which it is pruned."""

    async def delete(self, code: str) -> None: ...

    async def prune(self, lobbies_before: float, games_before: float, keep: Collection[str]) -> int:
        """Delete lobbies and games whose last event is older than a Unix time, and say how many."""

    async def prune_classes(self, before: float, keep: Collection[str]) -> int:
        """The same for classes, begun or not."""

    async def close(self) -> None: ...
