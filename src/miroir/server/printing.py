"""PDFs for the page. Each is made in a process of its own, so that no race waits for it."""

import asyncio
import logging
import subprocess
import sys
from contextlib import suppress

import msgspec

from miroir.paper.order import ORDERS
from miroir.rules.refusal import Reason, Refusal
from miroir.server.config import Config
from miroir.server.limits import AddressLimit

_log = logging.getLogger(__name__)
# -P keeps the folder that the server was started in off the module path.
_WORKER = (sys.executable, "-P", "-m", "miroir.paper.worker")


class Printer:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._limit = AddressLimit(config.print_rate, "requests to print")
        self._one_at_a_time = asyncio.Lock()
        self._in_hand = 0

    async def pdf(self, kind: str, body: bytes, address: str) -> bytes:
        self._limit.count(address)
        try:
            order = msgspec.json.decode(body.strip() or b"{}", type=ORDERS[kind])
        except (ValueError, RecursionError) as error:
            raise Refusal(Reason.BAD_SETTINGS, str(error)) from None
        if self._in_hand >= self._config.max_prints:
            raise Refusal(Reason.SERVER_FULL, "too many PDFs are being made: try again shortly")
        self._in_hand += 1
        try:
            async with asyncio.timeout(self._config.print_s), self._one_at_a_time:
                answer = await _work(kind, msgspec.json.encode(order))
        except TimeoutError:
            raise Refusal(Reason.SERVER_FULL, "the PDF took too long: try again shortly") from None
        except OSError as error:
            _log.error("A PDF could not be made: %s", error)
            raise Refusal(Reason.SERVER_FULL, "the server cannot make a PDF just now") from None
        finally:
            self._in_hand -= 1
        if not answer.startswith(b"%PDF"):
            why = msgspec.json.decode(answer)
            raise Refusal(Reason.BAD_SETTINGS, why["message"], why["params"])
        return answer


async def _work(kind: str, order: bytes) -> bytes:
    # In threads, because the loop's own way to start a process stops it for the whole fork.
    starting = asyncio.create_task(asyncio.to_thread(_start, kind))
    try:
        return await asyncio.to_thread(_converse, await asyncio.shield(starting), order)
    finally:
        starting.add_done_callback(_end)


def _end(started: asyncio.Task[subprocess.Popen[bytes]]) -> None:
    if not started.cancelled() and not started.exception():
        started.result().kill()


def _start(kind: str) -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [*_WORKER, kind], stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags
    )


def _converse(worker: subprocess.Popen[bytes], order: bytes) -> bytes:
    assert worker.stdin
    assert worker.stdout
    # Its input stays open to the end: that is how the worker knows that we are still here.
    with suppress(BrokenPipeError), worker:
        worker.stdin.write(order + b"\n")
        worker.stdin.flush()
        answer = worker.stdout.read()
        if worker.wait() == 0:
            return answer
    raise OSError(f"the worker ended with status {worker.wait()}")
