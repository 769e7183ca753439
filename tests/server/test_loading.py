"""A load costs in proportion to its events. However slow, it happens once and stops no room."""

import asyncio
import cProfile
import pstats
import threading

import pytest

from miroir.classroom.history import History as ClassHistory
from miroir.server.live import pauses
from miroir.table.history import History as TableHistory
from tests.support import longest
from tests.support.games import begin, play_round
from tests.support.loop import LOOP, eventually

GIVE_UP_S = 20


def calls_to_load(events):
    """Unlike time, this is the same on a busy machine."""
    profile = cProfile.Profile()
    profile.runcall(longest.loader(events))
    return pstats.Stats(profile).total_calls


def test_600_removals_at_most_triple_the_work_of_loading_a_full_class():
    plain = calls_to_load(longest.full_class())
    assert calls_to_load(longest.class_with_removals(600)) <= 3 * plain


@pytest.mark.tier("usual")
@pytest.mark.parametrize(
    ("full", "at_the_limit"),
    [(longest.full_class, longest.longest_classes), (longest.full_game, longest.longest_games)],
)
def test_no_kind_of_event_costs_much_more_than_those_of_plain_play(full, at_the_limit):
    plain = full()
    an_event = calls_to_load(plain) / len(plain)
    for name, events in at_the_limit().items():
        assert calls_to_load(events) / len(events) <= 3 * an_event, name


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
