"""Every room in memory: loaded when first wanted, and dropped when it closes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from aiohttp import WSCloseCode

from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.codes import is_code
from miroir.server.config import Config
from miroir.server.live.commits import Commits
from miroir.server.live.pauses import Pauses
from miroir.server.live.pings import Pings
from miroir.server.live.room import Kind, Room, Services, State
from miroir.server.live.turns import Turns
from miroir.server.live.watch import Watch
from miroir.server.meter import Meter
from miroir.store import Store, StoreError
from miroir.store.cleaning import clean_classes

_log = logging.getLogger(__name__)
_DAY_S = 86_400
_PRUNE_EVERY_S = 3600
_CLEAN_AGAIN_S = 60
_AGAIN_S = 5


class Rooms:
    def __init__(self, store: Store, config: Config, build: str) -> None:
        self.store = store
        self.meter = meter = Meter()
        self.stopping = False
        self._config = config
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, tuple[Kind, asyncio.Task[Room | None]]] = {}
        self.watch = Watch(store, self._rooms.values(), self._restart_all)
        commits, pauses = Commits(store, meter.commits), Pauses(self._restart_all)
        idle_ms = config.idle_s * 1000
        self._services = Services(store, commits, Turns(), Pings(build), pauses, meter, idle_ms)

    def __len__(self) -> int:
        return len(self._rooms)

    @property
    def ready(self) -> bool:
        return self.watch.store_answers and not (self.watch.cut_off or self.stopping)

    def in_memory(self, code: str) -> Room | None:
        return self._rooms.get(code)

    async def open(self, code: str, kind: Kind) -> Room | None:
        """None if the store has no such code. Enter the room before the next `await`.

        A room that is open already may be of another kind.
        """
        if self.store.shared and code in self._rooms:
            # If it has just been lost, this player should get it back rather than be sent away.
            await self.watch.drop_lost([self._rooms[code]])
        room = self._rooms.get(code)
        while room is None or room.state is State.CLOSED:
            if code not in self._loading:
                self._loading[code] = kind, asyncio.create_task(self._load(code, kind))
            loading_as, loading = self._loading[code]
            if loading_as is not kind:
                # Two visitors ask for this code as different kinds: each needs their own answer.
                await asyncio.wait([loading])
                room = self._rooms.get(code)
            elif (room := await asyncio.shield(loading)) is None:
                break
        return room

    async def delete(self, code: str) -> None:
        await self.store.delete(code)
        if code in self._loading:
            # A load under way may have read the events already, and would still make a room.
            _, loading = self._loading[code]
            await asyncio.wait([loading])
        if room := self._rooms.pop(code, None):
            room.close(WSCloseCode.OK, Refusal(Code.NO_SUCH_TABLE))

    async def run(self) -> None:
        """The work that no request starts. Runs until it is cancelled."""
        chores = [self._services.pings.run, self._services.pauses.run, self._prune]
        if self.store.shared:
            chores.append(self.watch.run)
        async with asyncio.TaskGroup() as running:
            running.create_task(self._clean())
            for chore in chores:
                running.create_task(_keep_running(chore))

    async def close(self) -> None:
        self.stopping = True
        self._restart_all()
        await asyncio.gather(*(room.ended for room in self._rooms.values()))

    def _restart_all(self) -> None:
        """Players reconnect, and find their table as it was stored."""
        for room in self._rooms.values():
            room.close(WSCloseCode.SERVICE_RESTART)

    async def _load(self, code: str, kind: Kind) -> Room | None:
        try:
            if closing := self._rooms.get(code):
                await closing.ended
            if not is_code(code):
                return None
            # A node with no space must not take the table from one that has.
            self._room_to_unload()
            epoch, events = await self.store.take(code)
            if not events:
                return None
            activity = await kind.load(code, events, ())
        finally:
            del self._loading[code]
        if unused := self._room_to_unload():
            unused.close(WSCloseCode.GOING_AWAY)
        # So that a pause which is over by now does not restart the new room.
        self._services.pauses.check()
        room = self._rooms[code] = Room(code, epoch, activity, len(events), kind, self._services)
        room.ended.add_done_callback(lambda _: self._forget(room))
        return room

    def _room_to_unload(self) -> Room | None:
        """The one that must go to make space for another, if any must."""
        if self.stopping:
            raise Refusal(Code.SERVER_FULL, "this server is stopping")
        if len(self._rooms) < self._config.max_tables:
            return None
        for room in self._rooms.values():
            if not room.connections and room.state is not State.CLOSED:
                return room
        raise Refusal(Code.SERVER_FULL, "this server has all the tables it can take")

    def _forget(self, room: Room) -> None:
        if self._rooms.get(room.code) is room:
            del self._rooms[room.code]

    async def _clean(self) -> None:
        """Once is enough: every later erasure is in the commit that causes it."""
        while True:
            try:
                await clean_classes(self.store)
            # No failure of one chore may end the others.
            except Exception as error:
                _log.error("Stored classes could not be cleaned: %s", error)
            else:
                return
            await asyncio.sleep(_CLEAN_AGAIN_S)

    async def _prune(self) -> None:
        while True:
            now, days = time.time(), self._config.keep_days
            games_before = 0 if days is None else now - days * _DAY_S
            classes_before = now - self._config.class_days * _DAY_S
            try:
                await self.store.prune(now - _DAY_S, games_before, self._rooms.keys())
                await self.store.prune_classes(classes_before, self._rooms.keys())
            except StoreError as error:
                _log.error("Old tables could not be deleted: %s", error)
            await asyncio.sleep(_PRUNE_EVERY_S)


async def _keep_running(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            _log.exception("A chore failed, and will start again")
        await asyncio.sleep(_AGAIN_S)
