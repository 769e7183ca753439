"""A socket, from the handshake to its room. Those who take part come before watchers."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Protocol

from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct
from msgspec.json import Decoder

from miroir.classroom.stored import StoredClass
from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.clock import now_ms
from miroir.server.config import Config
from miroir.server.http.answers import as_refusal
from miroir.server.http.finder import Finder
from miroir.server.http.visitor import address_of, check_origin
from miroir.server.live.connection import Connection, new_socket
from miroir.server.live.room import Kind, Room
from miroir.server.live.rooms import Rooms
from miroir.store import StoreError

WAIT_S = 2.0
_MOST_MESSAGES = 32
# Beyond a class's other places, which pupils' tokens could fill.
_KEPT_FOR_THE_TEACHER = 8
_FINAL = (Code.NO_SUCH_TABLE, Code.TABLE_DAMAGED, Code.WRONG_KIND)


class Places(NamedTuple):
    """The sockets in a room past which it takes no more of each of these."""

    watchers: int
    joiners: int
    token_holders: int


class SocketKind(Kind, Protocol):
    """What a socket must know about a kind of room, to let people in."""

    places: Places
    # Whether a socket that is behind is sent only the latest view, instead of being dropped.
    skips_views: bool
    # The commands that ask to take part. Each may have a `token`, a `secret` or a `link`.
    entering: Decoder[Any]

    def first_view(self, code: str, stored: Any) -> Struct | None:
        """What a newcomer sees, if one may still join."""


class Sockets:
    def __init__(self, rooms: Rooms, finder: Finder, config: Config) -> None:
        self._rooms = rooms
        self._finder = finder
        self._config = config
        self._by_address: Counter[str] = Counter()

    async def serve(self, kind: SocketKind, request: web.Request) -> web.StreamResponse:
        check_origin(request, self._config)
        # Before the handshake, so that a proxy can try another node.
        await self._rooms.watch.require_store()
        socket = new_socket()
        try:
            await socket.prepare(request)
        except ConnectionError:
            # A node that wakes from a freeze finds many requests that were given up.
            return web.Response()
        if request.transport is None:
            return socket
        address, rate = address_of(request, self._config), self._config.message_rate
        connection = Connection(
            socket, request.transport, address, rate, self._rooms.meter, kind.skips_views
        )
        try:
            with self._counted(address):
                code = request.match_info["code"]
                room, already_read = await self._admit(kind, code, connection)
                await room.serve(connection, already_read)
        except (Refusal, StoreError) as error:
            if self._rooms.stopping:
                await connection.close(WSCloseCode.SERVICE_RESTART)
                return socket
            # A browser cannot read why a handshake failed, so refusals come as messages.
            why = as_refusal(error)
            final = why.reason in _FINAL
            await connection.close(WSCloseCode.OK if final else WSCloseCode.TRY_AGAIN_LATER, why)
        return socket

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        most, meter = self._config.sockets_an_address, self._rooms.meter
        if meter.sockets >= self._config.max_sockets:
            raise Refusal(Code.SERVER_FULL, "this server has all the sockets it can take")
        if most is not None and self._by_address[address] >= most:
            raise Refusal(Code.TOO_MANY_SOCKETS, "too many sockets from this address")
        meter.sockets += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            meter.sockets -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _admit(
        self, kind: SocketKind, code: str, connection: Connection
    ) -> tuple[Room, list[bytes]]:
        """The room, and any messages that were read on the way in."""
        try:
            room = await self._finder.room(code, kind, connection.address)
            return _with_space(room, kind.places.watchers), []
        except Refusal as refusal:
            if refusal.reason not in (Code.RATE_LIMITED, Code.TOO_MANY_SOCKETS):
                raise
            return await self._admit_player(kind, code, connection, refusal)

    async def _admit_player(
        self, kind: SocketKind, code: str, connection: Connection, refusal: Refusal
    ) -> tuple[Room, list[bytes]]:
        """A socket that may not watch has a moment to show that it comes to take part.

        Otherwise `refusal` stands. That always takes `WAIT_S`, so as not to betray a right code.
        """
        until = now_ms() + WAIT_S * 1000
        stored = await self._finder.read(code)
        crowded = refusal.reason is Code.TOO_MANY_SOCKETS
        # A page asks for a name only once it has a state.
        if offer := kind.first_view(code, stored) if crowded and stored else None:
            await connection.send(offer)
        texts: list[bytes] = []
        async for text in _texts(connection, until):
            texts.append(text)
            try:
                command = kind.entering.decode(text)
            except (ValueError, RecursionError):
                continue
            shown = [getattr(command, name, None) for name in ("token", "secret", "link")]
            if stored and (token := next(filter(stored.knows, filter(None, shown)), None)):
                most = kind.places.token_holders
                if isinstance(stored, StoredClass) and stored.is_teacher(token):
                    most += _KEPT_FOR_THE_TEACHER
                return _with_space(await self._finder.room(code, kind), most), texts
            if offer and command.__struct_config__.tag == "join":
                return _with_space(await self._finder.room(code, kind), kind.places.joiners), texts
        if not connection.socket.closed:
            await asyncio.sleep((until - now_ms()) / 1000)
        raise refusal


def _with_space(room: Room, most_sockets: int) -> Room:
    if len(room.connections) >= most_sockets:
        detail = f"this {room.kind.noun} has all the sockets it can take"
        raise Refusal(Code.TOO_MANY_SOCKETS, detail)
    return room


async def _texts(connection: Connection, until: float) -> AsyncIterator[bytes]:
    with suppress(TimeoutError):
        for _ in range(_MOST_MESSAGES):
            async with asyncio.timeout((until - now_ms()) / 1000):
                message = await connection.socket.receive()
            if message.type is not WSMsgType.TEXT:
                return
            yield message.data
