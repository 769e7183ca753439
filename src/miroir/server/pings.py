"""Every socket's pings, on one timer: sent in small bunches, they share their wake-ups."""

import asyncio
from collections import deque

from miroir.server.clock import now_ms
from miroir.server.connection import Connection, frame
from miroir.table.messages import Ping

PING_EVERY_MS = 2500
_BUNCH_MS = 40
# After a pause all are due at once, and sending them all would hold up the races.
_MOST_A_BUNCH = 64
_BREATH_MS = 2


class Pings:
    def __init__(self, build: str) -> None:
        self._build = build
        # In order of time, since the period is the same for all.
        self._queue: deque[tuple[float, Connection, int]] = deque()

    def start(self, connection: Connection) -> None:
        """Ping now, and again and again until the socket closes."""
        if not self._queue:
            asyncio.get_running_loop().call_later(PING_EVERY_MS / 1000, self._ping_all_due)
        now = now_ms()
        connection.ping(1, frame(Ping(1, self._build)), now)
        self._queue.append((now + PING_EVERY_MS, connection, 2))

    def _ping_all_due(self) -> None:
        queue, began = self._queue, now_ms()
        frames: dict[int, bytes] = {}
        for _ in range(min(len(queue), _MOST_A_BUNCH)):
            if queue[0][0] > began + _BUNCH_MS:
                break
            _due, connection, number = queue.popleft()
            if number not in frames:
                frames[number] = frame(Ping(number, self._build))
            if connection.ping(number, frames[number], now_ms()):
                queue.append((began + PING_EVERY_MS, connection, number + 1))
        if queue:
            wait_ms = max(queue[0][0] - now_ms(), _BREATH_MS)
            asyncio.get_running_loop().call_later(wait_ms / 1000, self._ping_all_due)
