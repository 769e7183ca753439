"""A table's history, who is connected, and the news that has yet to be stored and told."""

from collections import Counter
from dataclasses import dataclass, field

from miroir.protocol.activity import News
from miroir.protocol.link import Link
from miroir.table.events import Event
from miroir.table.history import History
from miroir.table.messages import Message


@dataclass(slots=True)
class Ledger:
    history: History
    # Every link, with the hashes of its tokens.
    links: dict[Link, frozenset[str]]
    news: News = field(default_factory=News)
    # The seats where a person is connected, in order, and their links.
    here: dict[int, list[Link]] = field(default_factory=dict)
    # Those of them whose person has no screen to herself.
    sharing: frozenset[int] = frozenset()
    watchers: int = 0
    displays: int = 0

    def write(self, event: Event) -> None:
        self.history = self.history.after(event)
        self.news.events.append(event)
        self.news.changed = True

    def reply(self, link: Link, message: Message) -> None:
        self.news.replies.append((link, message))

    def holds(self, link: Link, seat: int) -> bool:
        return link in self.here.get(seat, ())

    def add_display(self, link: Link) -> None:
        link.is_display = self.news.changed = True
        self.take_roll()

    def take_roll(self) -> None:
        """Call after any change of links, tokens or seats. Moves far outnumber those."""
        self.here = {
            seat.number: holders
            for seat in self.history.seats
            if not seat.bot
            and (holders := [link for link, held in self.links.items() if seat.token_hash in held])
        }
        seats_at = Counter(link for holders in self.here.values() for link in holders)
        self.sharing = frozenset(
            seat for seat, holders in self.here.items() if all(seats_at[h] > 1 for h in holders)
        )
        seatless = set(self.links).difference(*self.here.values())
        self.displays = sum(link.is_display for link in seatless)
        self.watchers = len(seatless) - self.displays
