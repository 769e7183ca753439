"""What a client may send. docs/programmers/protocol.md says what each one means."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from miroir.bots.bot import Level, Rival
from miroir.protocol.messages import Pong
from miroir.rules.game import MAX_STARTING_POINTS
from miroir.rules.lines import Facing, Line
from miroir.table.pawns import PawnStyle

# Longer than six players' mirrors take, one by one.
MAX_WATCH_MS = 60_000


def wire_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class _Command(Struct, frozen=True, tag=wire_name):
    pass


class Join(_Command, frozen=True):
    """With a `secret`, which becomes the seat's token, it is safe to repeat."""

    name: str
    secret: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    pawn: PawnStyle | None = None


class Resume(_Command, frozen=True):
    token: str


class Leave(_Command, frozen=True):
    seat: int


class AddBot(_Command, frozen=True):
    level: Level


class AddRival(_Command, frozen=True):
    rival: Rival


class Remove(_Command, frozen=True):
    seat: int


class HandOver(_Command, frozen=True):
    seat: int
    level: Level = "medium"


class StartingPoints(_Command, frozen=True):
    seat: int
    points: Annotated[int, Meta(ge=0, le=MAX_STARTING_POINTS)]


class Help(_Command, frozen=True):
    """Whether the seat's player may try the mirror before placing a pawn."""

    seat: int
    mirror: bool


class ChoosePawn(_Command, frozen=True):
    seat: int
    pawn: PawnStyle


class Start(_Command, frozen=True):
    first: int | None = None


class Ready(_Command, frozen=True):
    """Before the first card, a player who is not ready shows as `awaited`."""

    seat: int
    ready: bool


class Flip(_Command, frozen=True):
    seat: int
    round: int


class Claim(_Command, frozen=True):
    seat: int
    round: int
    line: Line
    elapsed_ms: Annotated[float, Meta(ge=0)]


class Pass(_Command, frozen=True):
    seat: int
    round: int


class Face(_Command, frozen=True):
    seat: int
    round: int
    facing: Facing


class Tick(_Command, frozen=True):
    """The facing that is to stand if time runs out before `face`."""

    seat: int
    round: int
    facing: Facing


class GoOn(_Command, frozen=True):
    """Stop waiting for the others. `seq` is that of the state which showed them idle."""

    seat: int
    round: int
    seq: int


class Display(_Command, frozen=True):
    """This socket is a screen for the whole room, and waits for no seat."""


class Watch(_Command, frozen=True):
    """Between rounds: this player needs `ms` more to see the mirrors. 0 means done."""

    seat: int
    round: int
    ms: Annotated[int, Meta(ge=0, le=MAX_WATCH_MS)]


class Pause(_Command, frozen=True):
    """Only for a socket that holds every person's seat. Safe to repeat, as `Unpause` is."""

    seat: int


class Unpause(_Command, frozen=True):
    seat: int


class Rematch(_Command, frozen=True):
    even: bool = False
    keep_points: bool = False


Seating = (
    Join
    | Resume
    | Leave
    | AddBot
    | AddRival
    | Remove
    | HandOver
    | ChoosePawn
    | StartingPoints
    | Help
    | Start
)
Move = Flip | Claim | Pass | Face | Tick | GoOn | Watch
Action = Seating | Move | Pause | Unpause | Ready | Display | Rematch
Command = Action | Pong
