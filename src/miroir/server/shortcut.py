"""A short way in for the messages that players nearly always send: one small, whole text frame.

aiohttp wakes a task for each message, which costs more than the move does. At the first bytes that
are anything else, the socket goes back to aiohttp for good: it alone knows the whole protocol.
"""

import asyncio
from collections.abc import Callable
from typing import cast

_FINAL_TEXT = 0x81
_MASKED = 0x80
_LONGEST = 125
_HEAD = 6


class Shortcut(asyncio.Protocol):
    """Make it between two frames. `deliver` takes a message, and says if there is room for more."""

    __slots__ = ("_deliver", "_transport", "_usual")

    def __init__(self, transport: asyncio.Transport, deliver: Callable[[bytes], bool]) -> None:
        self._transport = transport
        self._deliver = deliver
        self._usual = cast(asyncio.Protocol, transport.get_protocol())
        transport.set_protocol(self)

    def end(self) -> None:
        if self._transport.get_protocol() is self:
            self._transport.set_protocol(self._usual)

    def data_received(self, data: bytes) -> None:
        start, total = 0, len(data)
        while total - start >= _HEAD and data[start] == _FINAL_TEXT:
            size, body = data[start + 1] - _MASKED, start + _HEAD
            if not 0 <= size <= _LONGEST or body + size > total:
                break
            start = body + size
            mask = int.from_bytes((data[body - 4 : body] * 32)[:size])
            if not self._deliver((int.from_bytes(data[body:start]) ^ mask).to_bytes(size)):
                break
            if start == total:
                return
        self.end()
        self._usual.data_received(data[start:])

    def eof_received(self) -> bool | None:
        return self._usual.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._usual.connection_lost(exc)

    def pause_writing(self) -> None:
        self._usual.pause_writing()

    def resume_writing(self) -> None:
        self._usual.resume_writing()
