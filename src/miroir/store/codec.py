"""Events as stored: one JSON object each."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from msgspec import json

from miroir.classroom.events import Event as ClassEvent
from miroir.table.events import Event as TableEvent
from miroir.table.events import Started

Event = TableEvent | ClassEvent
_OF_A_TABLE: json.Decoder[Any] = json.Decoder(TableEvent)
_OF_A_CLASS: json.Decoder[Any] = json.Decoder(ClassEvent)
_CLASS_EVENTS = frozenset(get_args(ClassEvent))


class UnreadableEvents(Exception):
    """`events` has all of the table's, with `None` for each that cannot be read."""

    def __init__(self, events: list[Any], is_class: bool) -> None:
        super().__init__(f"stored event {events.index(None) + 1} cannot be read")
        self.events = events
        self.is_class = is_class


def encode(event: Event) -> str:
    return json.encode(event).decode()


def decode(bodies: Iterable[str | bytes], is_class: bool = False) -> list[Any]:
    decoder = _OF_A_CLASS if is_class else _OF_A_TABLE
    events = [_decode(body, decoder) for body in bodies]
    readable = list(filter(None, events))
    if len(readable) < len(events):
        raise UnreadableEvents(events, is_class)
    return readable


def decode_class(bodies: Iterable[str | bytes]) -> list[Any]:
    """With `None` for each event that cannot be read."""
    return [_decode(body, _OF_A_CLASS) for body in bodies]


def decode_rows(rows: Sequence[tuple[str | bytes, bool]]) -> list[Event]:
    """Each row has a body, and whether it is a class's."""
    return decode((body for body, _ in rows), bool(rows and rows[0][1]))


def _decode(body: str | bytes, decoder: json.Decoder[Event]) -> Event | None:
    try:
        return decoder.decode(body)
    except (ValueError, TypeError, RecursionError):
        return None


def is_class(events: Sequence[Event]) -> bool:
    return bool(events) and type(events[0]) in _CLASS_EVENTS


def starts_game(events: Iterable[Event]) -> bool:
    return Started in map(type, events)
