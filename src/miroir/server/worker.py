"""Slow work, in a process of lower priority. In a thread it would hold the interpreter, and a
claim that came meanwhile would be stamped late.
"""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.config import IS_PROGRAM

_log = logging.getLogger(__name__)
# -P keeps the folder that the server was started in off the module path.
_AS_MODULE = ("-P", "-m", "miroir.server.worker_main")
# The program to double-click has no -m.
_COMMAND = (sys.executable, "--worker") if IS_PROGRAM else (sys.executable, *_AS_MODULE)
_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Worker:
    """One job at a time. Each may wait `limit_s` for its turn, and take as long again.

    The process starts with the first job, and again after one that ended it.
    """

    def __init__(self, limit_s: float) -> None:
        self._limit_s = limit_s
        self._busy = asyncio.Lock()
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._shared: dict[object, asyncio.Task[Any]] = {}
        # The loop's own way to start a process would stop it for the whole fork.
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None

    async def run(
        self, address: str, job: Callable[[*_Arguments], _T], *arguments: *_Arguments
    ) -> _T:
        """`job`, its arguments and its result are pickled. So is a `Refusal` that it raises."""
        order = pickle.dumps((job, arguments))
        # Each address's jobs of each kind queue apart, and the queues take turns.
        queue = self._queues.setdefault((address, job), asyncio.Lock())
        async with AsyncExitStack() as turn:
            try:
                async with asyncio.timeout(self._limit_s):
                    await turn.enter_async_context(queue)
                    await turn.enter_async_context(self._busy)
            except TimeoutError:
                raise Refusal(Code.SERVER_FULL, "the server is busy: try again shortly") from None
            loop = asyncio.get_running_loop()
            turn.callback(loop.call_later(self._limit_s, self._kill).cancel)
            try:
                result = await loop.run_in_executor(self._thread, self._ask, order)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                _log.error("The job %s failed or took too long: %s", job.__name__, error)
                raise Refusal(Code.SERVER_FULL, "the server cannot do this just now") from None
        if isinstance(result, Refusal):
            raise result
        return cast(_T, result)

    async def share(
        self, address: str, job: Callable[[*_Arguments], _T], *arguments: *_Arguments
    ) -> _T:
        """Like `run`, but all who ask the same from an address meanwhile get the one result."""
        key = address, job, arguments
        if key not in self._shared:
            self._shared[key] = asyncio.create_task(self.run(address, job, *arguments))
            self._shared[key].add_done_callback(lambda _: self._shared.pop(key))
        return cast(_T, await asyncio.shield(self._shared[key]))

    async def close(self) -> None:
        self._kill()
        await asyncio.wrap_future(self._thread.submit(self._end))
        self._thread.shutdown()

    def _ask(self, order: bytes) -> object:
        if self._process and self._process.poll() is not None:
            self._end()
        process = self._process = self._process or _start()
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(order, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except Exception:
            self._end()
            raise

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags
    )
