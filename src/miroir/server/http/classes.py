"""Classes as a server has them: opened, reported on and deleted, within each address's limits."""

import secrets
import time
from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from miroir.classroom.classroom import Classroom
from miroir.classroom.commands import Command, Entering, GiveAnswer
from miroir.classroom.events import Event, Opened
from miroir.classroom.history import History
from miroir.classroom.opening import open_class
from miroir.classroom.settings import ClassRequest
from miroir.classroom.stored import StoredClass
from miroir.protocol.errors import Code
from miroir.protocol.link import Link, hash_token
from miroir.rules.refusal import Refusal
from miroir.server.clock import now_ms
from miroir.server.codes import new_code
from miroir.server.http.finder import Asker, Finder
from miroir.server.http.limits import AddressLimit
from miroir.server.http.sockets import Places
from miroir.server.live.rooms import Rooms
from miroir.server.worker import Worker


class Classes:
    """Also the `Kind` of the rooms that host them."""

    noun = "class"
    decoder: Decoder[Any] = Decoder(Command)
    unhurried: Collection[type] = frozenset([GiveAnswer])
    # When the Wi-Fi comes back, each of 60 pupils has a new socket and a dead one.
    places = Places(watchers=140, joiners=170, token_holders=200)
    # The teacher gets the whole roster with each answer, and a moment's bad Wi-Fi is common.
    skips_views = True
    entering: Decoder[Any] = Decoder(Entering)

    def __init__(self, rooms: Rooms, finder: Finder, worker: Worker, new: AddressLimit) -> None:
        self._rooms = rooms
        self._finder = finder
        self._worker = worker
        self._new_classes = new

    async def load(self, code: str, events: list[Event], links: Collection[Link]) -> Classroom:
        stored = await self._finder.replay(code, events, StoredClass)
        return Classroom(stored.history(), now_ms(), links=links)

    async def follow_up(self, classroom: Classroom) -> None:
        """A class asks for no I/O."""

    def first_view(self, code: str, stored: StoredClass) -> Struct:
        """Even a locked or full class takes a `join`: the teacher may move a pupil there."""
        visitor, now = Link(now_ms()), now_ms()
        return Classroom(stored.history(), now, links=[visitor]).state(visitor, now)

    async def create(self, request: ClassRequest, address: str) -> tuple[str, str]:
        """The code, and the teacher's token."""
        code, token, seed = new_code(), secrets.token_urlsafe(), secrets.randbits(63)
        with self._new_classes.spending(address):
            events = await self._worker.run(address, open_class, request, hash_token(token), seed)
            await self._rooms.store.create(code, events)
        return code, token

    async def history(self, code: str, asker: Asker) -> History:
        stored = await self._finder.find(code, asker, StoredClass)
        _require_teacher(stored, asker)
        return stored.history()

    async def age_s(self, code: str) -> float:
        """The time since its last change."""
        if (changed_at := await self._rooms.store.changed_at(code)) is None:
            raise Refusal(Code.NO_SUCH_TABLE)
        return time.time() - changed_at

    async def delete(self, code: str, asker: Asker) -> None:
        _require_teacher(await self._finder.find(code, asker, StoredClass), asker)
        await self._rooms.delete(code)


def _require_teacher(stored: StoredClass, asker: Asker) -> None:
    # If damage hides whose class it is, it has no report, and its code is enough to delete it.
    has_teacher = any(isinstance(event, Opened) for event in stored.events[:1])
    if has_teacher and not stored.is_teacher(asker.token):
        raise Refusal(Code.BAD_TOKEN, "this needs the teacher's token, in Authorization: Bearer")
