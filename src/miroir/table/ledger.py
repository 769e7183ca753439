"""A table's history, who is connected, and the news that has yet to be stored and told."""

from dataclasses import dataclass, field

from msgspec import Struct

from miroir.table.events import Event
from miroir.table.history import History
from miroir.table.link import Link
from miroir.table.messages import Message


class News(Struct):
    """Store `events`; only then send `replies` and, if `changed`, the state to everyone."""

    events: list[Event] = []
    replies: list[tuple[Link, Message]] = []
    changed: bool = False


@dataclass(slots=True)
class Ledger:
    history: History
    links: list[Link]
    news: News = field(default_factory=News)
    # The seats where a person is connected, in order, and their links.
    here: dict[int, list[Link]] = field(default_factory=dict)
    watchers: int = 0

    def write(self, event: Event) -> None:
        self.history = self.history.after(event)
        self.news.events.append(event)
        self.news.changed = True

    def reply(self, link: Link, message: Message) -> None:
        self.news.replies.append((link, message))

    def take_roll(self) -> None:
        """Call after any change of links, tokens or seats. Moves far outnumber those."""
        self.here = {
            seat.number: holders
            for seat in self.history.seats
            if (holders := [link for link in self.links if link.holds(seat)])
        }
        self.watchers = len(set(self.links).difference(*self.here.values()))
