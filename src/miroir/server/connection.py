"""One socket: reads and stamps its messages, sends without ever waiting, and times its pings."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSCloseCode, web

from miroir.rules.refusal import Reason, Refusal
from miroir.server import limits
from miroir.server.clock import now_ms
from miroir.server.config import Rate
from miroir.table.commands import Command, Pong
from miroir.table.link import Link
from miroir.table.messages import Error, Message, refused

SILENCE_MS = 7000
_PINGS_REMEMBERED = 4
# Past its rate a socket is answered with errors; past this many of those, it is closed.
_REFUSALS = Rate(50, 1000)

_ENCODER = msgspec.json.Encoder()
_DECODER: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


def frame(message: Message) -> bytes:
    """A whole WebSocket text frame, so that one encoding serves every socket at a table."""
    body = _ENCODER.encode(message)
    if len(body) < 126:
        return bytes((0x81, len(body))) + body
    return b"\x81\x7e" + len(body).to_bytes(2) + body


class Connection(Link):
    __slots__ = (
        "_bucket",
        "_closing",
        "_heard_at",
        "_pings",
        "_refusals",
        "_socket",
        "_transport",
        "address",
    )

    def __init__(
        self,
        websocket: web.WebSocketResponse[Any],
        transport: asyncio.Transport,
        address: str,
        rate: Rate | None,
    ) -> None:
        super().__init__(opened_at=now_ms())
        self.address = address
        self._socket = websocket
        self._transport = transport
        self._bucket = limits.Bucket(rate) if rate else None
        self._refusals = limits.Bucket(_REFUSALS)
        self._heard_at = self.opened_at
        self._pings: dict[int, float] = {}
        self._closing: asyncio.Task[bool] | None = None
        with suppress(OSError):
            # The kernel would otherwise keep megabytes for a player who has stopped reading.
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.SEND_BUFFER_BYTES)

    def send(self, data: bytes) -> None:
        """Send a `frame`. A player who does not read is dropped, and holds nobody up."""
        if self._closing or self._socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self._transport.abort()
        else:
            self._transport.write(data)

    def read(self, data: bytes | None, now: float) -> Command | Error | None:
        """Turn a text message into a command or its refusal. Pongs end here."""
        if self._closing:
            return None
        self._heard_at = now
        command = _decode(data)
        if self._bucket and not self._bucket.take(now):
            if not self._refusals.take(now):
                self.close(WSCloseCode.POLICY_VIOLATION)
                return None
            refusal = Refusal(Reason.RATE_LIMITED, "too many messages: slow down")
            return refused(refusal, None if isinstance(command, Error) else command)
        if isinstance(command, Pong):
            if (sent_at := self._pings.pop(command.id, None)) is not None:
                self.measured(now - sent_at)
            return None
        return command

    def close(self, code: WSCloseCode) -> None:
        self._closing = self._closing or asyncio.create_task(self._socket.close(code=code))

    def ping(self, number: int, data: bytes, now: float) -> bool:
        """Send the `frame` of a ping. False once the socket has closed, or is dropped as silent."""
        if self._transport.is_closing():
            return False
        # Counting pings as well as time forgives a pause that was the server's own.
        if now - self._heard_at > SILENCE_MS and number - 2 in self._pings:
            self._transport.abort()
            return False
        self._pings.pop(number - _PINGS_REMEMBERED, None)
        self._pings[number] = now
        self.send(data)
        return True


class _Envelope(msgspec.Struct):
    type: object = None
    seat: object = None


def _decode(data: bytes | None) -> Command | Error:
    if data is None:
        return Error(Reason.BAD_MESSAGE, None, None, "messages are JSON text, not binary")
    try:
        return _DECODER.decode(data)
    except (ValueError, RecursionError) as error:
        cause = str(error)[:200]
    # Echo what can be read, so that the sender knows which message this answers.
    envelope = _Envelope()
    with suppress(ValueError, RecursionError):
        envelope = msgspec.json.decode(data, type=_Envelope)
    command = envelope.type[:40] if isinstance(envelope.type, str) else None
    seat = envelope.seat if type(envelope.seat) is int else None
    return Error(Reason.BAD_MESSAGE, command, seat, cause)
