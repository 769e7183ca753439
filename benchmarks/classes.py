"""What an answer costs, and how soon the teacher sees it.

Run, on Linux: python -m benchmarks.classes
"""

import argparse
import asyncio
import gc
import os
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import aiohttp
import msgspec
import uvloop

from benchmarks.compare.processes import MIROIR, serving
from tests.oracle import FACINGS
from tests.support.classes import view

WINDOW_S = 2
GIVE_UP_S = 120


class State(msgspec.Struct):
    """Only what the driver needs of a message, since it shares the machine with the server."""

    type: str
    id: int = 0
    code: str = ""
    phase: str = ""
    number: int = 0
    answered: int = 0
    round: int = 0
    flipper: int | None = None
    players: list[msgspec.Raw] = []
    claims: list[msgspec.Raw] = []


class Socket:
    def __init__(self, socket):
        self.socket, self.state, self.changed = socket, State(""), asyncio.Event()
        self.on_state = None

    async def read(self):
        decode = msgspec.json.Decoder(State).decode
        async for frame in self.socket:
            message = decode(frame.data)
            assert message.type != "error", frame.data
            if message.type == "ping":
                await self.send("pong", id=message.id)
            elif message.type == "state":
                self.state = message
                self.changed.set()
                if self.on_state:
                    self.on_state(message)
        raise ConnectionError("the server closed a socket")

    async def send(self, kind, **fields):
        text = msgspec.json.encode({"type": kind, **fields})
        await self.socket.send_frame(text, aiohttp.WSMsgType.TEXT)

    async def until(self, condition):
        while not condition(self.state):
            self.changed.clear()
            await self.changed.wait()


class Lesson:
    """Each round, every pupil answers at a random moment of the window."""

    def __init__(self, size):
        self.size, self.actions, self.delays_ms = size, size, []

    async def open(self, post, connect, rounds):
        opened = await post("classes", count=rounds + 1, level=3)
        self.teacher = await connect("classes", opened["code"], "lead", token=opened["token"])
        self.pupils = [
            await connect("classes", opened["code"], "join", name=f"Pupil {number}")
            for number in range(self.size)
        ]
        await self._ask(1)

    async def play(self, number, begin, lots):
        sent, seen = [], []

        def note(state):
            seen.extend([time.perf_counter()] * (state.answered - len(seen)))

        self.teacher.on_state = note
        for pupil, at in zip(self.pupils, moments(begin, self.size, lots), strict=True):
            await sleep_until(at)
            sent.append(time.perf_counter())
            await pupil.send("answer", number=number, answer=view(lots.randint(1, 12)))
        await self.teacher.until(lambda state: state.answered == self.size)
        self.teacher.on_state = None
        self.delays_ms += [1000 * (b - a) for a, b in zip(sent, seen, strict=True)]

    async def go_on(self, number):
        await self.teacher.send("reveal", number=number)
        await self.teacher.until(lambda state: state.phase == "shown")
        await self._ask(number + 1)

    async def _ask(self, number):
        await self.teacher.send("ask", number=number)
        for pupil in self.pupils:
            await pupil.until(lambda state: state.number == number)


class Game:
    """Each round, a flip, four claims and four facings, at random moments of the window."""

    def __init__(self, size):
        self.size, self.actions, self.delays_ms = size, 1 + 2 * size, []

    async def open(self, post, connect, rounds):
        code = (await post("tables", rounds=rounds + 1, countdown_ms=0))["code"]
        self.players = []
        for seat in range(self.size):
            self.players.append(await connect("tables", code, "join", name=f"Player {seat}"))
            await self.players[-1].until(lambda state: len(state.players) == len(self.players))
        await self.players[0].send("start")
        await self.players[0].until(lambda state: state.phase == "waiting")

    async def play(self, number, begin, lots):
        at, first = iter(moments(begin, self.actions, lots)), self.players[0]

        async def move(kind, seat, **fields):
            await sleep_until(next(at))
            await self.players[seat].send(kind, seat=seat, round=number, **fields)

        await move("flip", first.state.flipper)
        await first.until(lambda state: state.phase == "racing")
        for seat in range(self.size):
            await move("claim", seat, line=seat + 1, elapsed_ms=1e9)
        await first.until(lambda state: len(state.claims) == self.size)
        for seat in range(self.size):
            await move("face", seat, facing=FACINGS[seat + 1][0])
        await first.until(lambda state: state.round == number + 1)

    async def go_on(self, number):
        """The flip and the scoring are among a round's actions."""


class Load(NamedTuple):
    room: type
    rooms: int
    size: int

    def __str__(self):
        noun = "tables" if self.room is Game else "classes" if self.rooms > 1 else "class"
        return f"{self.rooms} {noun} of {self.size}"


SCHOOL, ALONE = Load(Lesson, 25, 40), Load(Lesson, 1, 40)
# As many answers a second in both.
LARGE, SMALL = Load(Lesson, 16, 60), Load(Lesson, 160, 6)
# As many actions a second as SCHOOL has answers.
TABLES = Load(Game, 111, 4)


def moments(begin, count, lots):
    return sorted(begin + lots.uniform(0, WINDOW_S) for _ in range(count))


async def sleep_until(at):
    await asyncio.sleep(at - time.perf_counter())


@asynccontextmanager
async def connected(url):
    """Gives `post` and `connect`. An error on any socket ends the run."""
    readers = []

    async def post(route, **settings):
        async with session.post(f"api/{route}", json=settings, raise_for_status=True) as answer:
            return await answer.json()

    async def connect(route, code, kind, **fields):
        socket = Socket(await session.ws_connect(f"ws/{route}/{code}", decode_text=False))
        readers.append(tasks.create_task(socket.read()))
        await socket.send(kind, **fields)
        return socket

    connector = aiohttp.TCPConnector(limit=0)
    async with (
        asyncio.timeout(GIVE_UP_S),
        aiohttp.ClientSession(url, connector=connector) as session,
        asyncio.TaskGroup() as tasks,
    ):
        yield post, connect
        for reader in readers:
            reader.cancel()


async def measure(load, server, rounds, lots):
    """Microseconds of CPU for each action, without and with `go_on`, and each answer's delay."""
    rooms = [load.room(load.size) for _ in range(load.rooms)]
    async with connected(server.url) as (post, connect):
        await asyncio.gather(*(room.open(post, connect, rounds) for room in rooms))
        # The driver's own pauses would be counted as the server's.
        gc.collect()
        gc.disable()
        playing_s, at_first = 0, server.cpu_s()
        for number in range(1, rounds + 1):
            begin, before = time.perf_counter(), server.cpu_s()
            await asyncio.gather(*(room.play(number, begin, lots) for room in rooms))
            playing_s += server.cpu_s() - before
            await asyncio.gather(*(room.go_on(number) for room in rooms))
        all_s = server.cpu_s() - at_first
        gc.enable()
    actions = rounds * sum(room.actions for room in rooms)
    delays_ms = [ms for room in rooms for ms in room.delays_ms]
    return 1e6 * playing_s / actions, 1e6 * all_s / actions, delays_ms


def speed(runs, rounds):
    cpu_us, all_us, delays_ms = defaultdict(list), defaultdict(list), defaultdict(list)
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[1:] or cores)
    for run in range(runs):
        for load in (SCHOOL, TABLES, ALONE, LARGE, SMALL):
            with serving(MIROIR, wrap=("taskset", "-c", str(cores[0]))) as server:
                cost, whole_cost, delays = uvloop.run(measure(load, server, rounds, Random(run)))
            cpu_us[load].append(cost)
            all_us[load].append(whole_cost)
            delays_ms[load] += delays
    os.sched_setaffinity(0, cores)

    def p99(load):
        return quantiles(delays_ms[load], n=100, method="inclusive")[98]

    def cpu_ratio(one, other, costs=cpu_us):
        return median(a / b for a, b in zip(costs[one], costs[other], strict=True))

    for load, costs in cpu_us.items():
        line = f"{load}: {median(costs):.0f} µs each ({min(costs):.0f} to {max(costs):.0f})"
        if delays := delays_ms[load]:
            line += f", or {median(all_us[load]):.0f} with the reveal and the next question"
            line += f"; to the teacher, median {median(delays):.1f} ms, p99 {p99(load):.1f} ms"
        print(line)
    for name, ratio, target in (
        ("CPU for an answer, against a table's action", cpu_ratio(SCHOOL, TABLES), 1),
        ("The same, with the reveal and the next question", cpu_ratio(SCHOOL, TABLES, all_us), 1),
        ("CPU for an answer in a class of 60, against 6", cpu_ratio(LARGE, SMALL), 1.5),
        ("99th percentile, 25 classes against one", p99(SCHOOL) / p99(ALONE), 3),
    ):
        print(f"{name}: {ratio:.2f}, target {target} {'met' if ratio <= target else 'MISSED'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    speed(options.runs, options.rounds)


if __name__ == "__main__":
    main()
