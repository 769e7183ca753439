"""A table: one game, its seats and its deadlines. protocol/activity.py says how to drive it."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from random import Random

from miroir.bots.bot import Bot
from miroir.protocol.activity import News
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.protocol.messages import Error, refused
from miroir.rules.refusal import Reason, Refusal
from miroir.table import commands as cmd
from miroir.table import events as ev
from miroir.table import seating, view
from miroir.table.history import History
from miroir.table.ledger import Ledger
from miroir.table.messages import State
from miroir.table.rounds import Due, Rounds

HOST_GRACE_MS = 10_000


class Table:
    """`lots` settles ties. `bots` replaces the built-in bot at some seats."""

    def __init__(
        self,
        history: History,
        now: float,
        *,
        lots: Random,
        bots: Mapping[int, Bot] | None = None,
        links: Iterable[Link] = (),
        new_token: Callable[[], str] = secrets.token_urlsafe,
    ) -> None:
        self._ledger = Ledger(history, {link: link.token_hashes for link in links})
        self._rounds = Rounds(self._ledger, now, lots, bots or {})
        self._new_token = new_token
        self._now = now
        self._anyone_here = False
        self._rematch: tuple[Link, cmd.Rematch] | None = None
        self._host_away_since: float | None = None
        # Worked out again by `_plan` after every change, and only then.
        self._due: Due | None = None
        self._seats_changed()
        # Links that are already there hold a state from the table that this one replaces.
        self._ledger.news.changed = bool(self._ledger.links)
        # A race that was stored goes on at once: a claim may come before the next state is sent.
        self.told(now)

    @property
    def history(self) -> History:
        return self._ledger.history

    def connect(self, link: Link, now: float) -> None:
        self.advance(now)
        self._ledger.links[link] = link.token_hashes
        self._ledger.news.changed = True
        self._seats_changed()

    def disconnect(self, link: Link, now: float) -> None:
        self.advance(now)
        del self._ledger.links[link]
        self._ledger.news.changed = True
        self._seats_changed()

    def handle(self, link: Link, command: cmd.Action, now: float) -> None:
        self.advance(now)
        try:
            if isinstance(command, cmd.Move):
                seat = seating.own_seat(self._ledger, link, command.seat)
                self._rounds.handle(link, seat, command, self._not_before_card(now))
                self._plan()
            elif isinstance(command, cmd.Pause):
                seating.own_seat(self._ledger, link, command.seat)
                self._rounds.pause(link, self._not_before_card(now))
                self._plan()
            elif isinstance(command, cmd.Unpause):
                seating.own_seat(self._ledger, link, command.seat)
                self._rounds.unpause()
            elif isinstance(command, cmd.Ready):
                seat = seating.own_seat(self._ledger, link, command.seat)
                self._rounds.set_ready(seat.number, command.ready)
            elif isinstance(command, cmd.Display):
                self._ledger.add_display(link)
            elif isinstance(command, cmd.Rematch):
                self._ask_for_rematch(link, command)
            else:
                seating.handle(self._ledger, link, command, self._new_token)
                if isinstance(command, cmd.Start):
                    self._rounds.restart_patience(self._now)
                self._seats_changed()
        except Refusal as refusal:
            self.refuse(link, refused(refusal, command))

    def refuse(self, link: Link, error: Error) -> None:
        self._ledger.reply(link, error)

    def turn_card(self, now: float) -> None:
        """Flip on nobody's behalf, for a simulation."""
        self._rounds.flip(now)
        self._plan()
        self.advance(now)

    def take_rematch(self) -> tuple[Link, cmd.Rematch] | None:
        """Who has asked for one. Unless `history.next` is a game still to be finished, store a
        new one and call `rematched`.
        """
        asked, self._rematch = self._rematch, None
        return asked

    def rematched(self, code: str) -> None:
        self._ledger.write(ev.Rematched(code))

    def advance(self, now: float) -> None:
        if self._due and self._due[0] <= now:
            # A pong may have lengthened an allowance since the plan was made.
            self._plan()
            while self._due and self._due[0] <= now:
                at, act = self._due
                self._now = max(self._now, at)
                act(self._now)
                self._plan()
        if now > self._now:
            self._now = now

    def next_deadline(self) -> float | None:
        return self._due[0] if self._due else None

    def news(self) -> News:
        news, self._ledger.news = self._ledger.news, News()
        return news

    def told(self, now: float) -> None:
        for link, token_hashes in self._ledger.links.items():
            link.token_hashes = token_hashes
        if self.history.paused:
            return
        # A race is timed from here, not from before its storing.
        if self._rounds.paused_at is not None:
            self._rounds.end_pause(now)
            self._plan()
        if self._ledger.history.shown and self._rounds.race is None:
            self._rounds.begin_race(now)
            self._plan()

    def state(self, now: float) -> State:
        return view.state(self._ledger, self._rounds, now)

    def views(self, now: float) -> Iterable[tuple[State, Iterable[Link]]]:
        return [(self.state(now), self._ledger.links)]

    def _ask_for_rematch(self, link: Link, command: cmd.Rematch) -> None:
        if not any(link in holders for holders in self._ledger.here.values()):
            raise Refusal(Code.NOT_YOUR_SEAT)
        if self.history.phase != "over":
            raise Refusal(Reason.WRONG_PHASE)
        self._ledger.news.changed = True
        self._rematch = self._rematch or (link, command)

    def _not_before_card(self, now: float) -> float:
        race = self._rounds.race
        return max(now, race.sent_at) if race else now

    def _plan(self) -> None:
        self._due = self._rounds.next_due(self._now)
        # A finished game needs nobody to stand in.
        if self._host_away_since is not None and self._anyone_here and self.history.phase != "over":
            change_at = self._host_away_since + HOST_GRACE_MS
            if self._due is None or change_at < self._due[0]:
                self._due = change_at, self._change_host

    def _change_host(self, now: float) -> None:
        self._ledger.write(ev.HostChanged(min(self._ledger.here)))
        self._host_away_since = None

    def _seats_changed(self) -> None:
        self._ledger.take_roll()
        here, opener = self._ledger.here, self.history.opener
        if opener in here and opener != self.history.host:
            self._ledger.write(ev.HostChanged(opener))
        seating.take_back_shared_mirrors(self._ledger)
        self._rounds.yet_to_come &= {s.number for s in self.history.seats if not s.bot} - {*here}
        self._rounds.not_ready &= {*here}
        if here and not self._anyone_here:
            self._rounds.restart_patience(self._now)
        self._anyone_here = bool(here)
        if self.history.host in here:
            self._host_away_since = None
        elif self._host_away_since is None:
            self._host_away_since = self._now
        self._rounds.seat_bots(self._now)
        self._plan()
