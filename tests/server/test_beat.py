"""The clock is made up, so these say which rooms share a commit and never how fast."""

import asyncio

import pytest

from miroir.server.beat import BEAT_MS, Beat
from miroir.server.meter import Meter
from miroir.server.store import StoreError, Write
from tests.support.loop import LOOP, eventually, run

# So long, on the real clock, that a room left to wait for it would fail its test.
HOUR_MS = 3_600_000


class Room:
    def __init__(self, code):
        self.code, self.heard = code, []

    def decide(self):
        return Write(self.code, 0, [])

    def stored(self, failure):
        self.heard.append(failure)


class Rig:
    def __init__(self):
        self.now, self.commits, self.failure = 0, [], None
        self.beat = Beat(self, Meter())

    async def append(self, writes):
        self.commits.append("".join(write.code for write in writes))
        if self.failure:
            raise self.failure
        return [None] * len(writes)

    def next_commit(self, *calls):
        async def call():
            for method, *arguments in calls:
                getattr(self.beat, method)(*arguments)

        before = len(self.commits)
        run(call())
        return eventually(lambda: self.commits[before:])[0]


@pytest.fixture
def rig(monkeypatch):
    rig = Rig()
    monkeypatch.setattr("miroir.server.beat.now_ms", lambda: rig.now)
    running = asyncio.run_coroutine_threadsafe(rig.beat.run(), LOOP)
    yield rig
    running.cancel()


@pytest.fixture
def slow_beat(monkeypatch):
    monkeypatch.setattr("miroir.server.beat.BEAT_MS", HOUR_MS)


@pytest.mark.usefixtures("slow_beat")
def test_a_room_with_the_server_to_itself_never_waits(rig):
    a = Room("a")
    assert [rig.next_commit(("call", a)) for _ in range(3)] == ["a"] * 3


@pytest.mark.usefixtures("slow_beat")
def test_rooms_wait_for_the_beat_until_one_hurries_and_goes_first(rig):
    a, b, c, d = map(Room, "abcd")
    assert rig.next_commit(("call", a)) == "a"
    for room in (b, c):
        LOOP.call_soon_threadsafe(rig.beat.call, room)
        run(asyncio.sleep(0))
    assert rig.next_commit(("hurry", d)) == "dbc"


def test_the_beat_comes_by_itself_and_takes_no_room_before_its_time(rig):
    a, b, c, d = map(Room, "abcd")
    assert rig.next_commit(("call", a)) == "a"
    assert rig.next_commit(("call", b), ("call", c), ("call", d, 3 * BEAT_MS)) == "bc"
    rig.now = 3 * BEAT_MS
    assert eventually(lambda: rig.commits[2:]) == ["d"]


def test_every_room_hears_of_a_failed_commit_and_the_beat_goes_on(rig):
    a, b = map(Room, "ab")
    failure = rig.failure = StoreError("away")
    rig.next_commit(("hurry", a), ("hurry", b))
    eventually(lambda: b.heard)
    rig.failure = None
    rig.next_commit(("hurry", a))
    eventually(lambda: a.heard[1:])
    assert (a.heard, b.heard) == ([failure, None], [failure])
