"""However long a table or a class takes to load, it loads once, and other rooms play on."""

import asyncio
import threading

import pytest

from miroir.classroom.history import History as ClassHistory
from miroir.server.live import pauses
from miroir.table.history import History as TableHistory
from tests.support.games import begin, play_round
from tests.support.loop import LOOP, eventually

GIVE_UP_S = 20


class SlowLoad:
    """A new table or class. Its first replay lasts until `finish` is called."""

    def __init__(self, site, route, monkeypatch):
        self.site, self.route = site, route
        self.code = site.request("POST", f"api/{route}", json={}).json["code"]
        self.replays = 0
        self._finished = threading.Event()
        history = ClassHistory if route == "classes" else TableHistory
        self._replay = history.replay
        monkeypatch.setattr(history, "replay", self._held)

    def _held(self, events):
        self.replays += 1
        if self.replays == 1:
            assert self._finished.wait(GIVE_UP_S)
        return self._replay(events)

    def begin(self):
        socket = self.site.connect(self.code, route=self.route)
        eventually(lambda: self.replays)
        return socket

    def finish(self):
        self._finished.set()


@pytest.fixture(params=["classes", "tables"])
def route(request):
    return request.param


def test_other_rooms_play_on_during_a_load_which_replays_once(serve, route, monkeypatch):
    site = serve()
    players = begin(site, site)
    load = SlowLoad(site, route, monkeypatch)
    first, second = load.begin(), load.begin()
    play_round(players)
    assert not first.of("state")
    load.finish()
    first.until(phase="lobby")
    second.until(phase="lobby")
    assert load.replays == 1


def test_sleep_during_a_load_does_not_start_it_again(serve, route, monkeypatch):
    load = SlowLoad(serve(), route, monkeypatch)
    socket = load.begin()
    real = pauses.seconds_with_sleep
    monkeypatch.setattr(pauses, "seconds_with_sleep", lambda: real() + 60)
    load.finish()
    socket.until(phase="lobby")
    assert load.replays == 1


def test_what_is_deleted_during_its_load_does_not_stay_open(serve, route, monkeypatch):
    site = serve()
    load = SlowLoad(site, route, monkeypatch)
    socket = load.begin()
    deleting = asyncio.run_coroutine_threadsafe(site.rooms.delete(load.code), LOOP)
    eventually(lambda: site.get(f"api/codes/{load.code}").status == 404)
    load.finish()
    deleting.result(GIVE_UP_S)
    assert socket.next("error")["code"] == "no_such_table"
    assert site.rooms.in_memory(load.code) is None
