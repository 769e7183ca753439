"""Drives a class as the server does, on a made-up clock, with a list for a store.

Tests read only what crossed the wire, so that an untold change fails them.
"""

import json
from functools import cache
from itertools import count

import msgspec

from miroir.classroom import commands as cmd
from miroir.classroom.classroom import Classroom
from miroir.classroom.events import Event
from miroir.classroom.history import History
from miroir.classroom.opening import open_class
from miroir.classroom.report import report
from miroir.classroom.settings import read_request
from miroir.protocol.link import Link, hash_token

TEACHER = "the-token-of-the-teacher"
# On this card, line 4 facing east has the top score, 5. Facing west it scores -1.
CARD = "Y..../..G../...../....G/.G..."
RIGHT, WRONG_SIDE = [{"line": 4, "facing": "E"}], [{"line": 4, "facing": "W"}]


def plain(value):
    return json.loads(msgspec.json.encode(value))


@cache
def _opened(body):
    return open_class(read_request(body), hash_token(TEACHER), seed=1)


def opened(**settings):
    return list(_opened(json.dumps(settings).encode()))


class Device:
    def __init__(self, room):
        self.room, self.link, self.heard = room, Link(room.now), []
        self.token = None

    @property
    def state(self):
        return self.last("state")

    @property
    def you(self):
        return self.state["you"]

    def last(self, tag):
        return next(message for message in reversed(self.heard) if message["type"] == tag)

    def queue(self, tag, **fields):
        command = msgspec.json.decode(json.dumps({"type": tag, **fields}), type=cmd.Action)
        self.room.classroom.handle(self.link, command, self.room.now)

    def send(self, tag, **fields):
        """The code of the refusal, if there is one."""
        before = len(self.heard)
        self.queue(tag, **fields)
        self.room.turn()
        assert self.heard[before:], "every command is answered"
        return next((m["code"] for m in self.heard[before:] if m["type"] == "error"), None)

    def do(self, tag, **fields):
        assert self.send(tag, **fields) is None
        return self

    def answer(self, number, answer):
        return self.send("answer", number=number, answer=answer)

    def close(self):
        del self.room.devices[self.link]
        self.room.classroom.disconnect(self.link, self.room.now)
        self.room.turn()


class Room:
    def __init__(self, **settings):
        self.now = 0
        self.events = opened(**settings)
        self._tokens = (f"a-token-from-the-server-{number}-" for number in count())
        self.restart()

    @classmethod
    def same_card(cls, times=3, **settings):
        return cls(questions=[{"kind": "best", "card": CARD}] * times, **settings)

    @property
    def report(self):
        return plain(report(History.replay(self.stored())))

    def stored(self):
        return msgspec.json.decode(msgspec.json.encode(self.events), type=list[Event])

    def key(self, number):
        puzzle = self.events[0].puzzles[number - 1]
        return plain(puzzle.answer if puzzle.kind in ("axes", "image") else puzzle.answer[:1])

    def restart(self):
        """The server is killed, and the teacher's page comes back."""
        self.devices = {}
        self.reload()
        self.teacher = self.connect().do("lead", token=TEACHER)

    def reload(self):
        """A write failed: what was not stored is forgotten, and the sockets stay."""
        self.classroom = Classroom(
            History.replay(self.stored()),
            self.now,
            links=self.devices,
            new_token=self._tokens.__next__,
        )
        self.turn()

    def connect(self):
        device = Device(self)
        self.devices[device.link] = device
        self.classroom.connect(device.link, self.now)
        self.turn()
        return device

    def join(self, name, **fields):
        return self._as_pupil("join", name=name, **fields)

    def resume(self, token):
        return self._as_pupil("resume", token=token)

    def _as_pupil(self, tag, **fields):
        device = self.connect().do(tag, **fields)
        device.token = device.last("joined")["token"]
        return device

    def names(self):
        return [row["name"] for row in self.teacher.state["roster"]]

    def marks(self):
        return [row["marks"] for row in self.teacher.state["roster"]]

    def wait(self, ms):
        self.now += ms
        self.turn()

    def turn(self):
        self.classroom.advance(self.now)
        news = self.classroom.news()
        for number, blank in news.erasures.items():
            self.events[number - 1] = blank
        self.events += news.events
        for link, message in news.replies:
            self.devices[link].heard.append(plain(message))
        if news.changed:
            self.classroom.told(self.now)
            for view, links in self.classroom.views(self.now):
                for link in links:
                    self.devices[link].heard.append(plain(view))
