"""A class's history, who is connected, and the news that has yet to be stored and told."""

from dataclasses import dataclass, field

from miroir.classroom import events as ev
from miroir.classroom.erasing import Erasures
from miroir.classroom.history import History, Pupil
from miroir.classroom.messages import Message, WaitingDevice
from miroir.classroom.roster import Roster
from miroir.protocol.activity import News
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.rules.refusal import Refusal

# Several times the longest class. Past it, only the lesson itself goes on.
_MAX_EVENTS = 10_000


@dataclass(slots=True)
class Place:
    """A pupil at one socket. At their own pace, `number` is the puzzle on its screen."""

    pupil: Pupil
    number: int | None
    # What this socket was told in `joined`, and the name that it asked for, to answer a repeat.
    token: str | None = None
    typed: str | None = None


@dataclass(frozen=True, slots=True)
class Waiting:
    """A socket that could not join, and the token that it would have had."""

    listed: WaitingDevice
    token: str


@dataclass(slots=True)
class Ledger:
    history: History
    news: News = field(default_factory=News)
    # Every link is in one of these three. A teacher's has the hash of its token.
    teachers: dict[Link, str] = field(default_factory=dict)
    places: dict[Link, Place] = field(default_factory=dict)
    visitors: set[Link] = field(default_factory=set)
    # The visitors who could not join, and wait for the teacher.
    waiting: dict[Link, Waiting] = field(default_factory=dict)
    # The pupils who are connected, and their links.
    here: dict[int, set[Link]] = field(default_factory=dict)
    # The links whose state has changed.
    to_tell: set[Link] = field(default_factory=set)
    roster: Roster = field(default_factory=Roster)

    def write(self, event: ev.Event) -> None:
        erasures = self.history.add(event)
        self.news.events.append(event)
        self._erase(erasures)
        if isinstance(event, ev.Answered | ev.Renamed):
            self.roster.change(event.pupil)
            self.tell(*self.here.get(event.pupil, ()), *self.teachers)
        else:
            self.roster.change_all()
            self.tell(*self.visitors, *self.places, *self.teachers)

    def _erase(self, erasures: Erasures) -> None:
        """An event that has yet to be stored is never stored as it was."""
        stored = self.history.seq - len(self.news.events)
        for number, blank in erasures.items():
            if number <= stored:
                self.news.erasures[number] = blank
            else:
                self.news.events[number - stored - 1] = blank

    def tell(self, *links: Link) -> None:
        self.to_tell.update(links)
        self.news.changed = True

    def reply(self, link: Link, message: Message) -> None:
        self.news.replies.append((link, message))

    def enter(self, link: Link, token_hash: str | None = None) -> None:
        """Give a link the role of this token, in place of any that it had."""
        self.leave(link)
        if token_hash in self.history.teachers.tokens:
            self.teachers[link] = token_hash
        elif token_hash and (pupil := self.history.by_token.get(token_hash)):
            self.places[link] = Place(pupil, pupil.first_to_do)
            self.here.setdefault(pupil.number, set()).add(link)
            self.roster.change(pupil.number)
        else:
            self.visitors.add(link)
        self.tell(link)

    def leave(self, link: Link) -> None:
        for links in (self.visitors, self.to_tell):
            links.discard(link)
        self.teachers.pop(link, None)
        self.waiting.pop(link, None)
        if place := self.places.pop(link, None):
            number = place.pupil.number
            self.here[number].remove(link)
            if not self.here[number]:
                del self.here[number]
            self.roster.change(number)
        self.tell(*self.teachers)

    def token_hashes(self, link: Link) -> frozenset[str]:
        if link in self.teachers:
            return frozenset([self.teachers[link]])
        place = self.places.get(link)
        return frozenset([place.pupil.token_hash] if place else [])

    def place(self, link: Link) -> Place:
        if link not in self.places:
            raise Refusal(Code.NOT_PUPIL, "join the class first")
        return self.places[link]

    def require_teacher(self, link: Link) -> None:
        if link not in self.teachers:
            raise Refusal(Code.NOT_TEACHER, "only the teacher may do that")

    def require_room_for_changes(self) -> None:
        if self.history.seq > _MAX_EVENTS:
            raise Refusal(Code.RATE_LIMITED, "this class has changed too often: open a new one")
