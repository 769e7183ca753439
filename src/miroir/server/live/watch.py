"""A node's watch on a shared store: which tables it has lost, and whether it can still tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection

from miroir.server.live.room import Room
from miroir.store import Store, StoreError

_log = logging.getLogger(__name__)
_EVERY_S = 0.5
# With the pause between two questions, this is within the 2 s that a lost table's sockets may last.
SILENCE_S = 1.3
# A database that refuses is most likely restarting, and then no other node can take a table either.
RESTART_S = 10


class Watch:
    """`rooms` is a live view. While the node is `cut_off`, other nodes may be playing on."""

    def __init__(
        self, store: Store, rooms: Collection[Room], close_all: Callable[[], None]
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._close_all = close_all
        self._answers = True
        self.cut_off = False

    @property
    def store_answers(self) -> bool:
        return self._answers and not self._store.faulty

    async def run(self) -> None:
        """An idle table writes nothing, so nothing else would tell it that it has been lost."""
        answered_at = time.monotonic()
        while True:
            try:
                await self._ask()
            except StoreError as error:
                if self._answers:
                    _log.error("The database is away: %s", error)
                self._answers = False
                if time.monotonic() - answered_at > RESTART_S:
                    self._send_players_away()
            else:
                if not self._answers or self.cut_off:
                    _log.warning("The database is back")
                self._answers, self.cut_off = True, False
                answered_at = time.monotonic()
            await asyncio.sleep(_EVERY_S)

    async def require_store(self) -> None:
        if self.cut_off:
            raise StoreError("this node is cut off from its database")
        if not self.store_answers:
            # The store may have come back since the last check.
            await self.drop_lost([])

    async def drop_lost(self, rooms: list[Room]) -> None:
        lost = await self._store.lost({room.code: room.epoch for room in rooms})
        for room in rooms:
            if room.code in lost:
                room.lose(lost[room.code])

    async def _ask(self) -> None:
        asking = asyncio.create_task(self.drop_lost(list(self._rooms)))
        try:
            # In two halves, so that one pause of the node's own is not taken for silence.
            for _ in range(2):
                await asyncio.wait([asking], timeout=SILENCE_S / 2)
            if not asking.done():
                self._send_players_away()
            await asking
        finally:
            asking.cancel()

    def _send_players_away(self) -> None:
        if not self.cut_off:
            _log.error("The database does not answer: players are sent to another node")
        self.cut_off = True
        self._close_all()
