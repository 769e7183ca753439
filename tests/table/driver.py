"""Drives a table as the server does, on a made-up clock, with a list for a store."""

from itertools import count
from random import Random

from miroir.protocol.link import Link
from miroir.protocol.messages import Error
from miroir.rules.lines import Facing, Line
from miroir.store import codec
from miroir.table import commands as cmd
from miroir.table.history import History
from miroir.table.opening import open_rematch, open_table
from miroir.table.settings import Request
from miroir.table.table import Table

LINES = (1, 4, 7, 10, 3, 12)


class Driver:
    """`links[seat]` is the socket that last sat down there."""

    def __init__(self, bots=None, lots=0, **settings):
        self.now = 0
        self.events = open_table(Request(**{"countdown_ms": 0, **settings}), seed=1)
        self.links = {}
        self.tokens = {}
        self.replies = []
        self.states = []
        numbers = count()
        self._options = {"lots": Random(lots), "bots": bots}
        self._options["new_token"] = lambda: f"secret-{next(numbers)}"
        self.restart()

    @classmethod
    def started(cls, *round_trips, levels=(), first=None, **settings):
        """A person for each round trip, then a bot for each level."""
        driver = cls(**settings)
        for round_trip in round_trips:
            driver.join(driver.connect(round_trip))
        for level in levels:
            driver.do(0, cmd.AddBot(level))
        driver.do(0, cmd.Start(first))
        return driver

    @classmethod
    def racing(cls, *round_trips, **options):
        driver = cls.started(*round_trips, **options)
        driver.flip()
        return driver

    @property
    def state(self):
        """The last state that players were sent, so that an untold change fails a test."""
        return self.states[-1]

    @property
    def claims(self):
        return [(claim.seat, claim.line) for claim in self.state.claims]

    def restart(self):
        stored = codec.decode(map(codec.encode, self.events))
        self.table = Table(History.replay(stored), self.now, **self._options)
        self.open_links = []

    def rematch(self, even=False, keep_points=False, first=None):
        """Everyone moves on to the next table, or only the seats in `first`."""
        self.events = open_rematch(self.table.history, self.state, even, keep_points)
        self.replies, self.states = [], []
        self.restart()
        for seat in first or self.tokens:
            self.resume(seat)

    def connect(self, round_trip=0):
        link = Link(self.now)
        if round_trip is not None:
            link.measured(round_trip)
        self.open_links.append(link)
        self.table.connect(link, self.now)
        self._tell()
        return link

    def disconnect(self, link):
        self.open_links.remove(link)
        self.table.disconnect(link, self.now)
        self._tell()

    def send(self, link, command):
        """The code of the refusal that comes straight back, if any."""
        seen = len(self.replies)
        self.table.handle(link, command, self.now)
        self._tell()
        errors = (m for to, m in self.replies[seen:] if to is link and isinstance(m, Error))
        return next((error.code for error in errors), None)

    def do(self, seat, command):
        assert self.send(self.links[seat], command) is None

    def join(self, link, name="Zoé", secret=None, pawn=None):
        return self._sit(link, cmd.Join(name, secret, pawn))

    def share_screen(self, *seats):
        """One new socket takes these seats from their own."""
        screen = self.connect()
        for seat in seats:
            if self.links[seat] in self.open_links:
                self.disconnect(self.links[seat])
        for seat in seats:
            self._sit(screen, cmd.Resume(self.tokens[seat]))

    def go_on(self, seat):
        return self.send(self.links[seat], cmd.GoOn(seat, self.state.round, self.state.seq))

    def resume(self, seat, round_trip=0):
        return self._sit(self.connect(round_trip), cmd.Resume(self.tokens[seat]))

    def flip(self):
        seat = self.state.may_flip[0]
        self.do(seat, cmd.Flip(seat, self.state.round))

    def claim(self, seat, line, elapsed_ms=1e9):
        return self.send(
            self.links[seat], cmd.Claim(seat, self.state.round, Line(line), elapsed_ms)
        )

    def face(self, seat, facing=None):
        facing = Facing(facing or dict(self.claims)[seat].facings[0])
        return self.send(self.links[seat], cmd.Face(seat, self.state.round, facing))

    def play_round(self):
        """Every person claims and faces, before any bot."""
        self.flip()
        seats = [player.seat for player in self.state.players if not player.bot]
        for seat in seats:
            assert self.claim(seat, LINES[seat]) is None
        self.wait(400)
        for seat in seats:
            assert self.face(seat) is None

    def wait(self, ms):
        until = self.now + ms
        while (due := self.table.next_deadline()) is not None and due <= until:
            self.now = max(self.now, due)
            self._tell()
        self.now = until

    def errors(self, seat):
        return [m for to, m in self.replies if to is self.links[seat] and isinstance(m, Error)]

    def _sit(self, link, command):
        if refusal := self.send(link, command):
            return refusal
        joined = next(m for to, m in reversed(self.replies) if to is link)
        self.links[joined.seat], self.tokens[joined.seat] = link, joined.token
        return None

    def _tell(self):
        self.table.advance(self.now)
        news = self.table.news()
        self.events += news.events
        self.replies += news.replies
        if news.changed:
            self.table.told(self.now)
            self.states.append(self.table.state(self.now))
            self._tell()
