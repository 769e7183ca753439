"""What a code leads to. Tables and classes share the codes, and the limit on wrong ones."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from miroir.classroom.stored import StoredClass
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.rules.refusal import Refusal
from miroir.server.clock import now_ms
from miroir.server.codes import is_code
from miroir.server.config import Config
from miroir.server.http.limits import WrongCodes
from miroir.server.live.room import Kind, Room
from miroir.server.live.rooms import Rooms
from miroir.store import codec
from miroir.table.stored import StoredTable

_log = logging.getLogger(__name__)
# Longer than reading any table or class takes.
_SAME_DELAY_MS = 250

Stored = StoredTable | StoredClass
_Wanted = TypeVar("_Wanted", StoredTable, StoredClass)


class Asker(NamedTuple):
    address: str
    token: str = ""


class Finder:
    def __init__(self, rooms: Rooms, config: Config) -> None:
        self._rooms = rooms
        self._wrong_codes = WrongCodes(config.wrong_code_rate)
        self._logged_as_damaged: set[str] = set()

    async def noun(self, code: str, asker: Asker) -> str:
        """Refuses one that is damaged. One in memory is not read: a whole class asks at once."""
        if (room := self._rooms.in_memory(code)) and not asker.token:
            self._wrong_codes.check(asker.address)
            return room.kind.noun
        stored = await self._find(code, asker)
        if stored.damaged_at:
            raise stored.damage()
        return _noun_of(stored)

    async def require(self, code: str, asker: Asker, wanted: str) -> None:
        if (noun := await self.noun(code, asker)) != wanted:
            raise _wrong_kind(noun)

    async def find(self, code: str, asker: Asker, wanted: type[_Wanted]) -> _Wanted:
        return _only(wanted, await self._find(code, asker))

    async def read(self, code: str) -> Stored | None:
        """From the store, which never runs ahead of what players were told. No limit applies."""
        try:
            events = await self._rooms.store.load(code) if is_code(code) else []
        except codec.UnreadableEvents as error:
            return await self._examine(code, error.events, error.is_class)
        return await self._examine(code, events, codec.is_class(events)) if events else None

    async def replay(self, code: str, events: list[Any], wanted: type[_Wanted]) -> _Wanted:
        """Refuses events of the other kind."""
        return _only(wanted, await self._examine(code, events, codec.is_class(events)))

    async def room(self, code: str, kind: Kind, limited_address: str = "") -> Room:
        """If an address is given, the limit on wrong codes applies to it, as in `_find`."""
        self._wrong_codes.check(limited_address)
        try:
            room = await self._rooms.open(code, kind)
        except codec.UnreadableEvents as error:
            stored = await self._examine(code, error.events, error.is_class)
            noun = _noun_of(stored)
            raise stored.damage() if noun == kind.noun else _wrong_kind(noun) from None
        finally:
            self._wrong_codes.check(limited_address)
        if room is None:
            if limited_address:
                self._wrong_codes.count(limited_address, code)
            raise Refusal(Code.NO_SUCH_TABLE)
        if room.kind is not kind:
            raise _wrong_kind(room.kind.noun)
        return room

    def links_at(self, code: str) -> Collection[Link]:
        room = self._rooms.in_memory(code)
        return room.connections if room else ()

    async def _find(self, code: str, asker: Asker) -> Stored:
        """Past the limit on wrong codes only a token finds anything. Other right codes are
        refused like wrong ones, or the limit would not slow a search down.
        """
        if not asker.token:
            self._wrong_codes.check(asker.address)
        began = now_ms()
        stored = await self.read(code)
        if stored and stored.knows(asker.token):
            return stored
        try:
            # After reading, because guesses sent all at once pass an earlier check together.
            self._wrong_codes.check(asker.address)
        except Refusal:
            await asyncio.sleep((began + _SAME_DELAY_MS - now_ms()) / 1000)
            raise
        if stored is None:
            self._wrong_codes.count(asker.address, code)
            raise Refusal(Code.NO_SUCH_TABLE)
        return stored

    async def _examine(self, code: str, events: Sequence[Any], is_class: bool) -> Stored:
        # In a thread: on the event loop, a slow replay would stop every room, and look like sleep.
        stored: Stored
        if is_class:
            stored = await asyncio.to_thread(StoredClass, events)
        else:
            stored = await asyncio.to_thread(StoredTable, events)
        if stored.damaged_at and code not in self._logged_as_damaged:
            self._logged_as_damaged.add(code)
            # The only code that is ever logged: it no longer opens anything.
            noun = _noun_of(stored).title()
            _log.error("%s %s is damaged at its stored event %d", noun, code, stored.damaged_at)
        return stored


def _noun_of(stored: Stored) -> str:
    return "class" if isinstance(stored, StoredClass) else "table"


def _only(wanted: type[_Wanted], stored: Stored) -> _Wanted:
    if not isinstance(stored, wanted):
        raise _wrong_kind(_noun_of(stored))
    return stored


def _wrong_kind(noun: str) -> Refusal:
    return Refusal(Code.WRONG_KIND, f"this is the code of a {noun}: use the routes of a {noun}")
