"""Events fold into a history: all that is true of a table whoever is connected."""

from collections.abc import Iterable
from typing import Self, assert_never

from msgspec import Struct
from msgspec.structs import replace

from miroir.bots.bot import Level, Rival
from miroir.rules.card import Card
from miroir.rules.game import Game
from miroir.rules.refusal import Reason, Refusal
from miroir.table import events as ev
from miroir.table.messages import Phase
from miroir.table.pawns import PawnStyle


class Seat(Struct, frozen=True):
    """A seat with both a token and a bot is a person's, kept warm until they return."""

    number: int
    name: str
    token_hash: str | None
    bot: Level | None
    starting_points: int = 0
    rival: Rival | None = None
    pawn: PawnStyle | None = None
    mirror: bool = False
    earlier_wins: int = 0


class History(Struct, frozen=True, gc=False):
    opened: ev.Opened
    seq: int = 1
    seats: tuple[Seat, ...] = ()
    host: int | None = None
    # People's seats, in the order in which they were taken.
    arrivals: tuple[int, ...] = ()
    # Seats kept at a rematch for people who have not come.
    expected: frozenset[int] = frozenset()
    # Each seat and round that a bot played for a person.
    minded: frozenset[tuple[int, int]] = frozenset()
    first_token_hash: str | None = None
    started: Game | None = None
    shown: bool = False
    passed: tuple[int, ...] = ()
    next: str | None = None
    paused: ev.Paused | None = None

    @classmethod
    def replay(cls, events: Iterable[ev.Event]) -> Self:
        opened, *rest = events
        if not isinstance(opened, ev.Opened):
            raise ValueError("a table's first event opens it")
        history = cls(opened)
        for event in rest:
            history = history.after(event)
        return history

    @property
    def game(self) -> Game:
        if self.started is None:
            raise Refusal(Reason.WRONG_PHASE)
        return self.started

    @property
    def phase(self) -> Phase:
        if self.started is None:
            return "lobby"
        if self.started.turned:
            return "racing" if self.shown else "countdown"
        return "over" if self.started.over else "waiting"

    @property
    def opener(self) -> int | None:
        """The seat that the table belongs to. Any other host only stands in.

        Someone who has not come to a rematch owns it only until another has become the host.
        """
        for seat in self.arrivals:
            if seat == self.host or seat not in self.expected:
                return seat
        return None

    def missed(self, seat: Seat) -> bool:
        """Whether a finished game is no result of the seat's person.

        That is when a bot ended it for them or played most of it, or they never placed a pawn.
        """
        if self.phase != "over" or seat.token_hash is None:
            return False
        rounds = self.game.scored
        own = [scored for scored in rounds if (seat.number, scored.round) not in self.minded]
        placed = any(r.seat == seat.number and r.line for scored in own for r in scored.results)
        return not placed or rounds[-1] not in own or 2 * len(own) < len(rounds)

    def wins(self, seat: Seat) -> int:
        """In this run of rematches."""
        has_won = self.phase == "over" and seat.number in self.game.winners
        return seat.earlier_wins + (has_won and not self.missed(seat))

    def bot_rounds(self, seat: Seat) -> tuple[int, ...]:
        """The rounds that a bot played for the seat's person."""
        return tuple(sorted(played for number, played in self.minded if number == seat.number))

    def seat_of(self, token_hash: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.token_hash == token_hash), None)

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refusal(Reason.NO_SUCH_SEAT)

    def may_delete(self, token_hash: str) -> bool:
        if token_hash == self.first_token_hash:
            return True
        seat = self.seat_of(token_hash)
        # When everyone has left a game to the bots it has no host, and any of them may delete it.
        return seat is not None and (seat.number in (self.opener, self.host) or self.host is None)

    def after(self, event: ev.Event) -> Self:
        """Raises `Refusal` where the rules forbid the event."""
        return replace(self, seq=self.seq + 1, **self._changes(event))

    def _changes(self, event: ev.Event) -> dict[str, object]:
        match event:
            # The commonest come first, and are not unpacked: that costs more than the move.
            case ev.Claimed():
                return {"started": self.game.claim(event.seat, event.line, event.reaction_ms)}
            case ev.Faced():
                return {"started": self.game.face(event.seat, event.facing, event.by_lot)}
            case ev.Flipped():
                return {"started": self.game.flip()}
            case ev.Shown():
                return {"shown": True}
            case ev.Scored(results):
                minded = [(s.number, self.game.round) for s in self.seats if s.bot and s.token_hash]
                return {
                    "started": self.game.write_down(results),
                    "shown": False,
                    "passed": (),
                    "minded": self.minded.union(minded) if minded else self.minded,
                }
            case ev.Passed(seat):
                return {"passed": (*self.passed, seat)}
            case ev.Joined(seat, name, token_hash, bot):
                taken = Seat(
                    seat,
                    name,
                    token_hash,
                    bot,
                    rival=event.rival,
                    pawn=event.pawn,
                    mirror=event.mirror,
                    earlier_wins=event.wins,
                )
                return {
                    "seats": self._with(taken),
                    "host": seat if self.host is None and bot is None else self.host,
                    "arrivals": (*self.arrivals, seat) if token_hash else self.arrivals,
                    "expected": self.expected | {seat} if event.expected else self.expected,
                    "first_token_hash": self.first_token_hash or token_hash,
                }
            case ev.Came(seat):
                return {"expected": self.expected - {seat}}
            case ev.Left(seat):
                return {
                    "seats": tuple(s for s in self.seats if s.number != seat),
                    "arrivals": tuple(number for number in self.arrivals if number != seat),
                    "expected": self.expected - {seat},
                }
            case ev.HandedOver(seat, bot):
                return {"seats": self._with(replace(self.seat(seat), bot=bot))}
            case ev.HostChanged(host):
                return {"host": host}
            case ev.Granted(seat, points):
                return {"seats": self._with(replace(self.seat(seat), starting_points=points))}
            case ev.Helped(seat, mirror):
                return {"seats": self._with(replace(self.seat(seat), mirror=mirror))}
            case ev.PawnChosen(seat, pawn):
                return {"seats": self._with(replace(self.seat(seat), pawn=pawn))}
            case ev.Started(first):
                cards = tuple(map(Card, self.opened.cards))
                starting = {s.number: s.starting_points for s in self.seats}
                lines = self.opened.settings.lines
                return {"started": Game.begin(tuple(starting), cards, first, starting, lines)}
            case ev.Paused():
                if self.game.over:
                    raise Refusal(Reason.WRONG_PHASE)
                return {"paused": event}
            case ev.Unpaused():
                return {"paused": None}
            case ev.Rematched(code):
                return {"next": code}
            case ev.Opened():
                raise ValueError("a table opens once")
            case _:
                assert_never(event)

    def _with(self, seat: Seat) -> tuple[Seat, ...]:
        others = (s for s in self.seats if s.number != seat.number)
        return tuple(sorted((*others, seat), key=lambda s: s.number))
