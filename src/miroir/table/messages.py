"""What the server sends."""

from typing import Literal

from msgspec import Struct

from miroir.bots.bot import Level, Rival
from miroir.protocol.messages import Error, Ping
from miroir.rules.game import Round
from miroir.rules.lines import Line
from miroir.table.pawns import PawnStyle
from miroir.table.settings import Settings

Phase = Literal["lobby", "waiting", "countdown", "racing", "over"]


class Player(Struct, frozen=True, gc=False):
    seat: int
    name: str
    bot: Level | None
    connected: bool
    total: int
    starting_points: int
    rival: Rival | None = None
    pawn: PawnStyle | None = None
    missed: bool = False
    mirror: bool = False
    wins: int = 0
    bot_rounds: tuple[int, ...] = ()
    shares_screen: bool = False


class Offer(Struct, frozen=True):
    seat: int
    points: int


class Placed(Struct, frozen=True):
    seat: int
    line: Line


class State(Struct, frozen=True, tag="state"):
    seq: int
    settings: Settings
    phase: Phase
    round: int
    rounds: int
    host: int | None
    flipper: int | None
    may_flip: list[int]
    deadline_in_ms: int | None
    card: str | None
    claims: list[Placed]
    claims_closed: bool
    passed: list[int]
    faced: list[int]
    players: list[Player]
    watchers: int
    displays: int
    last: Round | None
    winners: list[int]
    offered_points: list[Offer]
    next: str | None
    opener: int | None
    awaited: list[int]
    scored_ms_ago: int | None
    watching_ms: int
    paused: bool


class Joined(Struct, frozen=True, tag="joined"):
    seat: int
    token: str


class Unseated(Struct, frozen=True, tag="unseated"):
    """This socket no longer holds the seat: its player left, or was removed."""

    seat: int


Message = State | Joined | Unseated | Ping | Error


class Record(Struct, frozen=True):
    """The answer to `GET /api/tables/{code}/record`."""

    version: Literal[1]
    settings: Settings
    players: list[Player]
    rounds: list[Round]
    winners: list[int]
    # A record in a saved file may have none.
    phase: Phase | None = None


class YourSeat(Struct, frozen=True):
    """The answer to `GET /api/tables/{code}/seat`."""

    seat: int
    opener: bool
    phase: Phase
    round: int
