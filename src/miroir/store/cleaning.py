"""Erasing from stored classes the names and answers that an earlier release left in them."""

from collections.abc import Sequence
from typing import Any

from miroir.classroom.erasing import overdue
from miroir.store import Store, codec


async def clean_classes(store: Store) -> None:
    """One class at a time, and safe beside the room or node that has the class open."""
    for code in await store.class_codes():
        try:
            events: list[Any] = await store.load(code)
        except codec.UnreadableEvents as error:
            events = error.events
        if erasures := overdue(events):
            await store.erase(code, erasures)


def overdue_bodies(bodies: Sequence[str | bytes]) -> dict[int, str]:
    """The same for a class that is being copied: new bodies, by the number of their event."""
    erasures = overdue(codec.decode_class(bodies))
    return {number: codec.encode(blank) for number, blank in erasures.items()}
