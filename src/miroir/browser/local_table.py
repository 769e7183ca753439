"""A table with one link, the page's. The page stores each turn's events before it shows any."""

import secrets
from random import Random

from msgspec import Struct
from msgspec.json import Decoder

from miroir.protocol.link import Link
from miroir.protocol.messages import Pong
from miroir.store import codec
from miroir.table.commands import Command
from miroir.table.events import Event
from miroir.table.history import History
from miroir.table.opening import open_rematch
from miroir.table.table import Table

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_COMMANDS: Decoder[Command] = Decoder(Command)


class NewTable(Struct):
    code: str
    events: list[str]


class Turn(Struct):
    """Store `rematch` and `events`, pass on `messages`, and take another turn by `deadline`."""

    rematch: NewTable | None
    events: list[str]
    messages: list[Struct]
    deadline: float | None


def new_table(events: list[Event]) -> NewTable:
    # A server's codes never hold an L, so the page can tell whose table it is.
    code = "L" + "".join(secrets.choice(CODE_LETTERS) for _ in range(7))
    return NewTable(code, [codec.encode(event) for event in events])


class LocalTable:
    def __init__(self, history: History, now: float) -> None:
        self._table = Table(history, now, lots=Random())
        self._link = Link(now)
        self._link.measured(0)
        self._table.connect(self._link, now)
        # A page asks again for a rematch that it made earlier only if that is deleted or over.
        self._has_made_rematch = False

    def turn(self, commands: list[tuple[str, float]], now: float) -> Turn:
        """Each command comes with the time at which it was sent."""
        table = self._table
        for text, at in commands:
            if not isinstance(command := _COMMANDS.decode(text), Pong):
                table.handle(self._link, command, at)
        table.advance(now)
        rematch = self._rematch(now)
        news = table.news()
        messages = [message for _, message in news.replies]
        if news.changed:
            table.told(now)
            messages.append(table.state(now))
        return Turn(rematch, list(map(codec.encode, news.events)), messages, table.next_deadline())

    def _rematch(self, now: float) -> NewTable | None:
        asked = self._table.take_rematch()
        if asked is None or self._has_made_rematch:
            return None
        _, command = asked
        history, state = self._table.history, self._table.state(now)
        rematch = new_table(open_rematch(history, state, command.even, command.keep_points))
        self._table.rematched(rematch.code)
        self._has_made_rematch = True
        return rematch
