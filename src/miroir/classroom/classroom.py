"""A class: its puzzles, its pupils and their answers. protocol/activity.py says how to drive it."""

import secrets
from collections.abc import Callable, Iterable

from miroir.classroom import commands as cmd
from miroir.classroom import entering, managing, sharing, view
from miroir.classroom.history import History
from miroir.classroom.ledger import Ledger, Place
from miroir.classroom.lesson import Lesson
from miroir.classroom.messages import ClassState
from miroir.protocol.activity import News
from miroir.protocol.link import Link
from miroir.protocol.messages import Error, refused
from miroir.rules.refusal import Refusal


class Classroom:
    """Unlike a table, it tells each link its own state, and only when that has changed."""

    def __init__(
        self,
        history: History,
        now: float,
        *,
        links: Iterable[Link] = (),
        new_token: Callable[[], str] = secrets.token_urlsafe,
    ) -> None:
        self._ledger = Ledger(history)
        self._lesson = Lesson(self._ledger)
        self._new_token = new_token
        self._telling: set[Link] = set()
        # Results that a pupil has already moved on from, and must be told first.
        self._results: list[tuple[Link, Place, ClassState]] = []
        self._results_telling: list[tuple[ClassState, Iterable[Link]]] = []
        for link in links:
            self.connect(link, now)

    @property
    def history(self) -> History:
        return self._ledger.history

    def connect(self, link: Link, now: float) -> None:
        self.advance(now)
        self._ledger.enter(link, next(iter(link.token_hashes), None))

    def disconnect(self, link: Link, now: float) -> None:
        self.advance(now)
        self._ledger.leave(link)

    def handle(self, link: Link, command: cmd.Action, now: float) -> None:
        self.advance(now)
        try:
            if isinstance(command, cmd.GiveAnswer):
                self._lesson.answer(link, command.number, command.answer)
                if not (self.history.led or command.stay):
                    self._move_on(link, now)
            elif isinstance(command, cmd.TurnTo):
                self._lesson.turn_to(link, command.number)
            elif isinstance(command, cmd.LookBack):
                self._ledger.reply(link, view.recap(self._ledger, link, command.number))
            elif isinstance(command, cmd.Entering):
                entering.handle(self._ledger, link, command, self._new_token)
            else:
                self._ledger.require_teacher(link)
                if isinstance(command, cmd.Leading):
                    self._lesson.lead(command)
                elif isinstance(command, cmd.Sharing):
                    sharing.handle(self._ledger, link, command)
                else:
                    managing.handle(self._ledger, command)
                # A command that changes nothing still gets the state in reply.
                self._ledger.tell(link)
        except Refusal as refusal:
            self.refuse(link, refused(refusal, command))

    def _move_on(self, link: Link, now: float) -> None:
        place = self._ledger.place(link)
        if place.pupil.first_to_do and not self.history.ended:
            self._results.append((link, place, self.state(link, now)))
            place.number = place.pupil.first_to_do

    def refuse(self, link: Link, error: Error) -> None:
        self._ledger.reply(link, error)

    def advance(self, now: float) -> None:
        self._lesson.advance(now)

    def next_deadline(self) -> float | None:
        return self._lesson.deadline

    def news(self) -> News:
        news, self._ledger.news = self._ledger.news, News()
        return news

    def told(self, now: float) -> None:
        self._telling, self._ledger.to_tell = self._ledger.to_tell, set()
        for link in self._telling:
            link.token_hashes = self._ledger.token_hashes(link)
        results, self._results = self._results, []
        # The socket may since have closed, or become someone else's.
        self._results_telling = [
            (state, (link,))
            for link, place, state in results
            if self._ledger.places.get(link) is place
        ]
        # The time runs from when the puzzle is sent, not from before its storing.
        self._lesson.start_timer(now)

    def state(self, link: Link, now: float) -> ClassState:
        deadline = self._lesson.deadline
        left_ms = None if deadline is None else max(round(deadline - now), 0)
        return view.state(self._ledger, link, left_ms)

    def views(self, now: float) -> Iterable[tuple[ClassState, Iterable[Link]]]:
        return self._results_telling + [(self.state(link, now), (link,)) for link in self._telling]
