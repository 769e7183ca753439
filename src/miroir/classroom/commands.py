"""What a client may send to a class. docs/programmers/classes.md says what each one means."""

from typing import Annotated

from msgspec import Meta, Struct

from miroir.classroom.settings import TimerMs
from miroir.protocol.messages import Pong
from miroir.puzzles.puzzle import Answer

SHORTEST_SECRET = 16
Secret = Annotated[str, Meta(min_length=SHORTEST_SECRET, max_length=128)]


class Lead(Struct, frozen=True, tag="lead"):
    """With the key of a private `link`, a `token` that the device made up becomes a teacher's."""

    token: str
    link: str | None = None


class JoinClass(Struct, frozen=True, tag="join"):
    """With a `secret`, which becomes the pupil's token, it is safe to repeat."""

    name: str = ""
    secret: Secret | None = None


class ResumeClass(Struct, frozen=True, tag="resume"):
    token: str


class GiveAnswer(Struct, frozen=True, tag="answer"):
    """At their own pace, the next puzzle follows the result, unless they `stay`."""

    number: int
    answer: Answer
    stay: bool = False


class TurnTo(Struct, frozen=True, tag="turn_to"):
    """At their own pace. With no `number`, to the first puzzle that is still to do."""

    number: int | None = None


class LookBack(Struct, frozen=True, tag="look_back"):
    """Answered by `recap`. It changes nothing."""

    number: int


class Ask(Struct, frozen=True, tag="ask"):
    number: int


class Reveal(Struct, frozen=True, tag="reveal"):
    number: int


class Skip(Struct, frozen=True, tag="skip"):
    number: int


class End(Struct, frozen=True, tag="end"):
    pass


class SetTimer(Struct, frozen=True, tag="set_timer"):
    """From now on. The puzzle that is being asked gets the whole of the new time."""

    timer_ms: TimerMs | None


class Lock(Struct, frozen=True, tag="lock"):
    locked: bool = True


class MakeUpNames(Struct, frozen=True, tag="make_up_names"):
    """Turning it on also replaces the names that were typed."""

    on: bool = True


class Rename(Struct, frozen=True, tag="rename"):
    """With no `name`, to a made-up one."""

    pupil: int
    name: str | None = None


class RemovePupil(Struct, frozen=True, tag="remove"):
    pupil: int


class MovePupil(Struct, frozen=True, tag="move"):
    """To the device of the pupil `to`, who is the same child, or to a `device` that is waiting."""

    pupil: int
    to: int | None = None
    device: int | None = None


class Invite(Struct, frozen=True, tag="invite"):
    """Makes a private link, for one device. The sender makes up its `key`."""

    key: Secret


class GiveUp(Struct, frozen=True, tag="give_up"):
    pass


class Withdraw(Struct, frozen=True, tag="withdraw"):
    """Voids every link, and every teacher's token but this socket's."""


Entering = Lead | JoinClass | ResumeClass
Leading = Ask | Reveal | Skip | End | SetTimer
Managing = Lock | MakeUpNames | Rename | RemovePupil | MovePupil
Sharing = Invite | GiveUp | Withdraw
Action = Entering | Leading | Managing | Sharing | GiveAnswer | TurnTo | LookBack
Command = Action | Pong
