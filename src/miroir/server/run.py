"""Running the server until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from miroir.server.config import Config
from miroir.server.http.app import LISTENER, ROOMS, make_app
from miroir.server.http.page import Page
from miroir.server.listener import StartError, listen
from miroir.store.location import Location
from miroir.store.opening import open_store

_log = logging.getLogger(__name__)
_GC_EVERY = 10_000
# Beyond the players' sockets: what the server would like, and the least that it can work with.
_SPARE_FILES = 1024
_OWN_FILES = 64
_REMOTE_EVERY_S = 0.1


@dataclass(slots=True)
class Remote:
    """Shared with another thread, which may set `stop` and read the rest."""

    stop: bool = False
    on_wifi: bool = False
    others_playing: bool = False
    can_save: bool = True


def run(
    listener: socket.socket,
    db: Location,
    config: Config,
    on_ready: Callable[[], None],
    remote: Remote | None = None,
) -> None:
    """Until a signal comes or, given a `remote`, that says to stop.

    A server that cannot start raises `StartError` or `StoreError`.
    """
    _allow_open_files(config.max_sockets)
    if sys.platform == "win32":
        from miroir.server.windows import new_event_loop as factory
    else:
        from uvloop import new_event_loop as factory
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=factory) as runner:
        runner.run(_serve(listener, db, config, on_ready, remote))


async def _serve(
    listener: socket.socket,
    db: Location,
    config: Config,
    on_ready: Callable[[], None],
    remote: Remote | None,
) -> None:
    try:
        page = Page(is_program=config.is_program)
    except FileNotFoundError:
        raise StartError("the page has not been built: install Miroir again") from None
    store = await open_store(db)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    app = make_app(store, config, page)
    metrics_app = web.Application()
    if config.public_metrics or config.metrics_port:
        from miroir.server.metrics import Metrics

        answer = Metrics(app[ROOMS]).answer
        metrics_app.router.add_get("/metrics", answer)
        if config.public_metrics:
            app.router.add_get("/metrics", answer)
    until_stopped = partial(_follow, remote, app) if remote else _told_to_stop().wait
    async with AsyncExitStack() as serving:
        await app[LISTENER].start(await _runner(serving, app), listener)
        if config.metrics_port:
            private = listen(config.metrics_host, config.metrics_port, "--metrics-")
            await web.SockSite(await _runner(serving, metrics_app), private).start()
        # A full collection stops every race, and need not look at the program itself.
        gc.freeze()
        gc.set_threshold(_GC_EVERY)
        on_ready()
        await until_stopped()


async def _follow(remote: Remote, app: web.Application) -> None:
    listener, rooms = app[LISTENER], app[ROOMS]
    while not remote.stop:
        remote.on_wifi, remote.can_save = listener.on_wifi, rooms.ready
        # A tunnel's visitors seem to be on this computer, so a second socket counts too.
        remote.others_playing = bool(listener.other_devices()) or rooms.meter.sockets > 1
        await asyncio.sleep(_REMOTE_EVERY_S)


def _told_to_stop() -> asyncio.Event:
    """Closing the terminal is as good a way as Ctrl-C: the store must be closed properly."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform == "win32":
        from miroir.server.windows import on_console_close

        on_console_close(lambda: loop.call_soon_threadsafe(stop.set))
    else:
        loop.add_signal_handler(signal.SIGTERM, stop.set)
        # Under nohup, the server is meant to outlive its terminal.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


async def _runner(serving: AsyncExitStack, app: web.Application) -> web.AppRunner:
    # An access log would hold table codes, and a code alone guards a table.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=75)
    await runner.setup()
    # The port closes before the sockets do, so a proxy sends their players to another node.
    serving.push_async_callback(runner.cleanup)
    return runner


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp quotes a garbled request, which may hold a token; and anyone can send those."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _allow_open_files(sockets: int) -> None:
    """Each socket is an open file, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        wanted = sockets + _SPARE_FILES
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if allowed != resource.RLIM_INFINITY and allowed < sockets + _OWN_FILES:
            _log.warning(
                "The system allows only %d open files: enough for about %d players at once, "
                "not %d. Raise the hard limit (ulimit -Hn, or LimitNOFILE under systemd), "
                "or lower --max-sockets",
                allowed,
                max(allowed - _OWN_FILES, 0),
                sockets,
            )
