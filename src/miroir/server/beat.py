"""Rooms take their turns together: all decide, one commit stores it, and all tell their players.

A commit and a wake-up each cost more than a move, so turns are a beat apart unless someone hurries.
Waiting changes no race: commands are stamped as they come, and deadlines keep their time.
"""

import asyncio
from collections.abc import Sequence
from math import inf
from typing import Protocol

from miroir.server.clock import now_ms
from miroir.server.meter import Meter
from miroir.server.store import Store, Write

# With the claim queue's 50 ms or so, a claim on a LAN is still confirmed within 100 ms.
BEAT_MS = 20
_NEAR_MS = 100


class Caller(Protocol):
    """Neither method raises."""

    def decide(self) -> Write | None:
        """What must be stored before the players are told, if anything."""

    def stored(self, failure: Exception | None) -> None: ...


class Beat:
    def __init__(self, store: Store, meter: Meter) -> None:
        self._store = store
        self._meter = meter
        self._hurried: dict[Caller, None] = {}
        self._due: dict[Caller, float] = {}
        # A room that had the last turn to itself has nobody to wait for.
        self._alone: Caller | None = None
        self._next_beat = -inf
        self._bell = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf

    def hurry(self, room: Caller) -> None:
        """Take a turn at once, with this room first and all that are waiting after it."""
        self._hurried[room] = None
        self._bell.set()

    def call(self, room: Caller, due: float = -inf) -> None:
        """Give the room the first turn from `due` on, which is soon: every turn looks at it."""
        self._due[room] = due
        if self._timer_at > self._next_beat or room is self._alone:
            self._ring_at(due if room is self._alone else max(due, self._next_beat))

    async def run(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await self._bell.wait()
            self._bell.clear()
            if self._timer:
                self._timer.cancel()
            # No timer is set during a turn: only the last of them would count.
            self._timer_at = -inf
            await self._turn()
            self._timer_at = inf
            if self._due:
                self._ring_at(max(min(self._due.values()), self._next_beat))
            if self._alone in self._due:
                self._ring_at(self._due[self._alone])

    async def _turn(self) -> None:
        now = now_ms()
        rooms, self._hurried = self._hurried, {}
        rooms.update({room: None for room, due in self._due.items() if due <= now})
        if not rooms:
            return
        self._alone = next(iter(rooms)) if len(rooms) == 1 else None
        self._next_beat = now + BEAT_MS
        writers, writes = [], []
        for room in rooms:
            self._due.pop(room, None)
            if write := room.decide():
                writers.append(room)
                writes.append(write)
        if writes:
            for room, failure in zip(writers, await self._commit(writes), strict=True):
                room.stored(failure)

    async def _commit(self, writes: list[Write]) -> Sequence[Exception | None]:
        began = now_ms()
        try:
            return await self._store.append(writes)
        except Exception as error:  # whatever it is, every room that waits must hear of it
            return [error] * len(writes)
        finally:
            self._meter.commits.add(now_ms() - began)

    def _ring_at(self, at: float) -> None:
        if at >= self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        if (wait_ms := at - now_ms()) <= 0:
            self._bell.set()
        else:
            # Timers count whole milliseconds: round up, or wake early and spin.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later((wait_ms + 1) / 1000, self._bell.set)


class Alarm:
    """Gets a room its turn at its next deadline, however far off that is."""

    __slots__ = ("_at", "_beat", "_timer")

    def __init__(self, beat: Beat) -> None:
        self._beat = beat
        self._timer: asyncio.TimerHandle | None = None
        self._at = inf

    def set(self, room: Caller, due: float, now: float) -> None:
        """The room is not kept: in a cycle, it would stay until a rare full collection."""
        if due - now < _NEAR_MS:
            self._beat.call(room, due)
        # An earlier timer will do: waking too soon costs less than a new one at every move.
        elif due < self._at:
            self.cancel()
            self._timer = asyncio.get_running_loop().call_later(
                (due - now) / 1000, self._ring, room
            )
            self._at = due

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._at = None, inf

    def _ring(self, room: Caller) -> None:
        self._timer, self._at = None, inf
        self._beat.call(room)
