"""The game's port, which can be opened to the Wi-Fi and closed again while the server runs."""

import asyncio
import errno
import os
import socket
from dataclasses import replace

from aiohttp import web

from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.config import EVERY_ADAPTER, THIS_COMPUTER, Config

_BACKLOG = 1024


class StartError(Exception):
    """The server could not start. The message names the cause."""


class CannotListen(StartError):
    """The port is another program's, or the system keeps it."""


def listen(host: str, port: int, options: str = "--") -> socket.socket:
    """`options` is how the names of the options that gave `host` and `port` begin."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise StartError(f"{options}host {host} is not a known name or address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"port {port} is already in use, perhaps by another Miroir: "
                f"stop that program, or choose another port with {options}port"
            ) from None
        cause = os.strerror(error.errno) if error.errno else error
        raise CannotListen(f"cannot listen on {host}, port {port}: {cause}") from None


class Listener:
    """`config` is the host's, except that its `lan_port` follows each change."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self._changing = asyncio.Lock()

    @property
    def on_wifi(self) -> bool:
        return self.config.lan_port is not None

    async def start(self, runner: web.AppRunner, port: socket.socket) -> None:
        self._runner, self._number = runner, port.getsockname()[1]
        self._site = web.SockSite(runner, port, backlog=_BACKLOG)
        await self._site.start()

    async def set_on_wifi(self, wanted: bool) -> None:
        async with self._changing:
            if wanted == self.on_wifi:
                return
            # Linux lets only one of the two addresses have the port. Connections outlive this.
            await self._site.stop()
            try:
                await self._listen(wanted)
            except StartError as error:
                await self._listen(not wanted)
                raise Refusal(Code.CANNOT_LISTEN, str(error)) from None
            if not wanted:
                for transport in self.other_devices():
                    transport.abort()

    async def _listen(self, on_wifi: bool) -> None:
        host = EVERY_ADAPTER if on_wifi else THIS_COMPUTER
        await self.start(self._runner, listen(host, self._number))
        self.config = replace(self.config, lan_port=self._number if on_wifi else None)

    def other_devices(self) -> list[asyncio.Transport]:
        assert self._runner.server
        transports = (connection.transport for connection in self._runner.server.connections)
        return [
            transport
            for transport in transports
            if transport and transport.get_extra_info("sockname", [None])[0] != THIS_COMPUTER
        ]
