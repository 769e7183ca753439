"""What happened at a table. Stored events are the game, so these shapes only ever gain fields."""

from msgspec import Struct

from miroir.bots.bot import Level, Rival
from miroir.rules.game import Result
from miroir.rules.lines import Facing, Line
from miroir.table.pawns import PawnStyle
from miroir.table.settings import Settings


class _Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Opened(_Event, frozen=True):
    """Always first. `cards` were dealt, one a round; `own_deck` is kept for rematches."""

    settings: Settings
    seed: int
    cards: tuple[str, ...]
    own_deck: tuple[str, ...] = ()


class Joined(_Event, frozen=True):
    """An `expected` person has a seat kept at a rematch, and has yet to come.

    `wins` are those of the earlier games in a run of rematches.
    """

    seat: int
    name: str
    token_hash: str | None = None
    bot: Level | None = None
    rival: Rival | None = None
    pawn: PawnStyle | None = None
    expected: bool = False
    mirror: bool = False
    wins: int = 0


class Came(_Event, frozen=True):
    """A person who was expected took the seat."""

    seat: int


class Left(_Event, frozen=True):
    """A seat was emptied in the lobby."""

    seat: int


class HandedOver(_Event, frozen=True):
    """A bot takes a person's seat or, with no `bot`, gives it back."""

    seat: int
    bot: Level | None


class HostChanged(_Event, frozen=True):
    seat: int | None


class Granted(_Event, frozen=True):
    """A seat's starting points were set."""

    seat: int
    points: int


class Helped(_Event, frozen=True):
    """A seat was given a mirror to try, or had it taken away."""

    seat: int
    mirror: bool


class PawnChosen(_Event, frozen=True):
    seat: int
    pawn: PawnStyle


class Started(_Event, frozen=True):
    first: int


class Flipped(_Event, frozen=True):
    """The countdown began."""


class Shown(_Event, frozen=True):
    """The countdown ended, and the race began."""


class Claimed(_Event, frozen=True):
    seat: int
    line: Line
    reaction_ms: int | None


class Passed(_Event, frozen=True):
    seat: int


class Faced(_Event, frozen=True):
    seat: int
    facing: Facing
    by_lot: bool = False


class Scored(_Event, frozen=True):
    results: tuple[Result, ...]


class Paused(_Event, frozen=True):
    """`seen_ms` is how long the card had been in sight, or `None` if a restart lost that."""

    seen_ms: int | None


class Unpaused(_Event, frozen=True):
    pass


class Rematched(_Event, frozen=True):
    code: str


Event = (
    Opened
    | Joined
    | Came
    | Left
    | HandedOver
    | HostChanged
    | Granted
    | Helped
    | PawnChosen
    | Started
    | Flipped
    | Shown
    | Claimed
    | Passed
    | Faced
    | Scored
    | Paused
    | Unpaused
    | Rematched
)
