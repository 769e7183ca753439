"""An activity in memory, with its sockets. Each turn: take the commands, decide, store, tell."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from aiohttp import WSCloseCode, WSMsgType
from msgspec import Struct
from msgspec.json import Decoder

from miroir.protocol.activity import Activity, News
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.protocol.messages import Error, refused
from miroir.rules.refusal import Refusal
from miroir.server.clock import now_ms
from miroir.server.live.commits import Commits
from miroir.server.live.connection import Connection
from miroir.server.live.pauses import Pauses
from miroir.server.live.pings import Pings
from miroir.server.live.turns import Turns
from miroir.server.log import store_failed
from miroir.server.meter import Meter
from miroir.store import Loss, Store, StoreError, TableLost, Write

_log = logging.getLogger(__name__)
_MOST_WAITING = 256
_RELOAD_EVERY_S = 1.0
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Kind(Protocol):
    """What a room must know about one kind of activity."""

    # "table" or "class", as the protocol and its messages say it.
    noun: str
    decoder: Decoder[Any]
    # Commands that can wait for the next turn. Any other begins one at once.
    unhurried: Collection[type]

    async def load(self, code: str, events: list[Any], links: Collection[Link]) -> Activity:
        """Raises `Refusal` if the events are damaged, or another kind's."""

    async def follow_up(self, activity: Any) -> None:
        """Do any I/O that the activity has asked for, such as opening a table's rematch."""


@dataclass(frozen=True, slots=True)
class Services:
    """What all the rooms of a server share."""

    store: Store
    commits: Commits
    turns: Turns
    pings: Pings
    pauses: Pauses
    meter: Meter
    idle_ms: float


class State(Enum):
    OPEN = auto()
    # A write failed, so the activity may be ahead of the store. It is thrown away and loaded again.
    RELOADING = auto()
    # For good. Players who reconnect get a new room.
    CLOSED = auto()


class Presence(Enum):
    CAME = auto()
    WENT = auto()


# Who, what and when. A message that was refused on arrival is queued as its `Error`, so that
# answers keep the order of the messages.
Input = tuple[Connection, Struct | Presence, float]


class Room:
    def __init__(
        self, code: str, epoch: int, activity: Activity, stored: int, kind: Kind, services: Services
    ) -> None:
        self.code = code
        # A write made with an older epoch fails, so two nodes never both play on.
        self.epoch = epoch
        self.state = State.OPEN
        self.connections: set[Connection] = set()
        self.kind = kind
        self._services = services
        self._activity = activity
        # How many of its events the store has.
        self._stored = stored
        # A connection is a link, which is all that the activity sees of it. These it has heard of.
        self._known: dict[Link, Connection] = {}
        self._newcomers: list[Connection] = []
        self._inputs: list[Input] = []
        self._inputs_taken = asyncio.Event()
        self._turn = asyncio.Event()
        self._last_left_at = now_ms()
        # Done once the room has closed and has nothing more to store.
        self.ended = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while True:
                self._ask_for_turn()
                await self._turn.wait()
                self._turn.clear()
                now = now_ms()
                # If the computer has slept, this closes every room before a deadline can pass.
                self._services.pauses.check()
                if self.state is State.CLOSED:
                    return
                inputs = self._take_inputs()
                news = await self._decide(inputs, now)
                try:
                    if write := self._write_for(news):
                        await self._services.commits.write(write)
                except StoreError as error:
                    await self._reload(inputs, store_failed("A move could not be stored", error))
                else:
                    self._stored += len(news.events)
                    await self._tell(news)
        except TableLost as lost:
            self.lose(lost.how)
        except Exception:
            _log.exception("A table failed, and will be loaded again")
            self.close(WSCloseCode.INTERNAL_ERROR)

    def _ask_for_turn(self) -> None:
        """Wake at the next deadline, or to close an empty room. `_queue` asks for inputs' turns."""
        turns = self._services.turns
        if not self.connections and not self._inputs:
            idle_at = self._last_left_at + self._services.idle_ms
            if now_ms() >= idle_at:
                self.close(WSCloseCode.GOING_AWAY)
            turns.ask(self._turn, idle_at)
        if (deadline := self._activity.next_deadline()) is not None:
            turns.ask(self._turn, deadline)

    def _take_inputs(self) -> list[Input]:
        inputs, self._inputs = self._inputs, []
        self._inputs_taken.set()
        for sender, what, _ in inputs:
            if what is Presence.CAME:
                self._known[sender] = sender
                self._newcomers.append(sender)
            elif what is Presence.WENT:
                del self._known[sender]
        return inputs

    async def _decide(self, inputs: list[Input], now: float) -> News:
        activity = self._activity
        for sender, what, at in inputs:
            if what is Presence.CAME:
                activity.connect(sender, at)
            elif what is Presence.WENT:
                activity.disconnect(sender, at)
            elif isinstance(what, Error):
                activity.refuse(sender, what)
            else:
                activity.handle(sender, what, at)
        activity.advance(now)
        await self.kind.follow_up(activity)
        return activity.news()

    def _write_for(self, news: News) -> Write | None:
        # Another node may have played on, and then even an unchanged state would be untrue.
        if news.events or (self._services.store.shared and (news.changed or news.replies)):
            return Write(self.code, self._stored, news.events, self.epoch, news.erasures)
        return None

    async def _tell(self, news: News) -> None:
        for link, message in news.replies:
            if link in self._known:
                await self._known[link].send(message)
        if news.changed:
            now = now_ms()
            self._activity.told(now)
            for view, links in self._activity.views(now):
                connections = [self._known[link] for link in links]
                await Connection.send_to_all(connections, view, is_view=True)
        # Newcomers are let in last, so that a socket's first message is the state.
        while self._newcomers:
            await self._services.pings.ping(self._newcomers.pop())

    async def _reload(self, inputs: list[Input], refusal: Refusal) -> None:
        """Forget all that was not stored, and refuse every command until the store answers."""
        self._become(State.RELOADING)
        # A player who sent nothing may have had a claim held, which is forgotten too.
        senders = {sender for sender, what, _ in inputs if not isinstance(what, Presence | Error)}
        for connection in self.connections - senders:
            await connection.send(refused(refusal))
        await self._refuse(inputs, refusal)
        while self.state is State.RELOADING:
            # Without a pause, a deadline that is due would fail again at once, for ever.
            await asyncio.sleep(_RELOAD_EVERY_S)
            try:
                events = await self._services.store.load(self.code)
            except StoreError:
                await self._refuse(self._take_inputs(), refusal)
                if not self.connections:
                    self.close(WSCloseCode.GOING_AWAY)
                continue
            if not events:
                raise TableLost(Loss.DELETED)
            self._activity = await self.kind.load(self.code, events, self._known)
            self._stored = len(events)
            self._become(State.OPEN)
            self._services.turns.hurry(self._turn)

    async def _refuse(self, inputs: list[Input], refusal: Refusal) -> None:
        for sender, what, _ in inputs:
            if not isinstance(what, Presence):
                await sender.send(what if isinstance(what, Error) else refused(refusal, what))
        await self._tell(News())

    def _become(self, state: State) -> None:
        if self.state is not State.CLOSED:
            self.state = state

    # The rest is called from other tasks, at any point of a turn.

    async def serve(self, connection: Connection, already_read: Collection[bytes] = ()) -> None:
        """Queue all that a socket sends, until it closes."""
        self.connections.add(connection)
        self._queue(connection, Presence.CAME, now_ms())
        try:
            for text in already_read:
                self._receive(connection, text)
            while (message := await connection.socket.receive()).type in _DATA:
                self._receive(connection, message.data if message.type is WSMsgType.TEXT else None)
                if len(self._inputs) > _MOST_WAITING:
                    self._inputs_taken.clear()
                    await self._inputs_taken.wait()
        finally:
            self.connections.discard(connection)
            self._last_left_at = now_ms()
            self._queue(connection, Presence.WENT, self._last_left_at)

    def close(self, code: WSCloseCode, why: Refusal | None = None) -> None:
        self.state, self._inputs = State.CLOSED, []
        self._inputs_taken.set()
        for connection in self.connections:
            connection.close(code, why)
        self._services.turns.hurry(self._turn)

    def lose(self, how: Loss) -> None:
        """Another node has taken or deleted what this room hosts."""
        if self.state is not State.CLOSED:
            self._services.meter.tables_lost += 1
            if how is Loss.DELETED:
                self.close(WSCloseCode.OK, Refusal(Code.NO_SUCH_TABLE))
            else:
                self.close(WSCloseCode.SERVICE_RESTART)

    def _receive(self, sender: Connection, text: bytes | None) -> None:
        now = now_ms()
        if (command := sender.read(text, self.kind.decoder, now)) is not None:
            self._services.meter.actions += 1
            self._queue(sender, command, now)

    def _queue(self, sender: Connection, what: Struct | Presence, now: float) -> None:
        if self.state is not State.CLOSED:
            self._inputs.append((sender, what, now))
            if type(what) in self.kind.unhurried:
                self._services.turns.ask(self._turn)
            else:
                self._services.turns.hurry(self._turn)
