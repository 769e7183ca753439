"""What a room hosts: commands and the time go in, events and views come out.

An activity never sleeps and reads no clock. Times are milliseconds on any clock that does not go
back. Its driver repeats these steps:

1. Call `connect`, `disconnect` and `handle` in the order of their times, then `advance`.
2. Take the `news` and store its events and erasures together. If that fails, load a new activity.
3. Send the replies. If anything has `changed`, call `told` and send the `views`.
4. Wait for more, but no later than `next_deadline`.
"""

from collections.abc import Iterable
from typing import Any, Protocol

from msgspec import Struct

from miroir.protocol.link import Link
from miroir.protocol.messages import Error


class News(Struct):
    events: list[Any] = []
    replies: list[tuple[Link, Struct]] = []
    changed: bool = False
    # What overwrites events that are stored already, by their numbers from 1.
    erasures: dict[int, Any] = {}


class Activity(Protocol):
    def connect(self, link: Link, now: float) -> None: ...

    def disconnect(self, link: Link, now: float) -> None: ...

    def handle(self, link: Link, command: Any, now: float) -> None:
        """`now` is when the command was received. A refusal becomes a reply to `link`."""

    def refuse(self, link: Link, error: Error) -> None:
        """Reply with the driver's own refusal, so that it keeps its place among the answers."""

    def advance(self, now: float) -> None:
        """Do all that falls due up to `now`, each thing at its own time."""

    def news(self) -> News:
        """What has happened since the last call."""

    def told(self, now: float) -> None:
        """The news is stored, and the views are about to be sent."""

    def views(self, now: float) -> Iterable[tuple[Struct, Iterable[Link]]]:
        """Each message that shows the present state, and who may see it."""

    def next_deadline(self) -> float | None: ...
