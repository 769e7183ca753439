"""What the server sends from a class."""

from typing import Literal

from msgspec import Struct

from miroir.classroom.settings import ClassSettings
from miroir.protocol.messages import Error, Ping
from miroir.puzzles.puzzle import Item, MistakeName, Puzzle, Question

Phase = Literal["lobby", "asking", "shown", "over"]


class ClassScore(Struct, frozen=True, gc=False):
    """What some answers earned, and the most that they could have."""

    points: int = 0
    best: int = 0
    right: int = 0
    answers: int = 0

    def __add__(self, other: "ClassScore") -> "ClassScore":
        return ClassScore(
            self.points + other.points,
            self.best + other.best,
            self.right + other.right,
            self.answers + other.answers,
        )

    def __sub__(self, other: "ClassScore") -> "ClassScore":
        return self + ClassScore(-other.points, -other.best, -other.right, -other.answers)


class You(Struct, frozen=True):
    """`marks` has a letter a puzzle: r right, w wrong, a answered and not marked, . no answer."""

    pupil: int
    name: str
    answer: tuple[Item, ...] | None
    right: bool | None
    mistake: MistakeName | None
    marks: str


class RosterRow(Struct, frozen=True):
    """`answered` is about the present puzzle or, at their own pace, all of them."""

    pupil: int
    name: str
    connected: bool
    answered: bool
    marks: str


class WaitingDevice(Struct, frozen=True):
    """It could not join. The teacher may move a pupil to it."""

    device: int
    name: str


class ItemCount(Struct, frozen=True):
    item: Item
    count: int


class AnswerCount(Struct, frozen=True):
    answer: tuple[Item, ...]
    count: int
    right: bool
    mistake: MistakeName | None


class MistakeCount(Struct, frozen=True):
    """`answer` is the commonest one with this mistake."""

    name: MistakeName
    count: int
    answer: tuple[Item, ...]


class ClassTally(Struct, frozen=True):
    """What the class made of one puzzle. It names nobody, and lists the commonest first."""

    pawns: list[ItemCount]
    answers: list[AnswerCount]
    mistake: MistakeCount | None
    score: ClassScore


class ClassState(Struct, frozen=True, tag="state"):
    seq: int
    settings: ClassSettings
    phase: Phase
    number: int
    count: int
    # A whole `Puzzle`, with its key, once the phase is `shown`.
    puzzle: Question | None
    pupils: int
    answered: int
    locked: bool
    ended: bool
    skipped: tuple[int, ...]
    deadline_in_ms: int | None
    score: ClassScore | None
    you: You | None
    # For a socket that could not join: its number in the teacher's `waiting`.
    device: int | None
    # The rest is for the teacher.
    roster: list[RosterRow] | None
    waiting: list[WaitingDevice] | None
    visitors: int | None
    tally: ClassTally | None


class PupilJoined(Struct, frozen=True, tag="joined"):
    pupil: int
    token: str


class Dismissed(Struct, frozen=True, tag="dismissed"):
    """This socket is no longer that pupil, and its token is void."""

    pupil: int
    why: Literal["removed", "moved"]


class Confirmed(Struct, frozen=True, tag="confirmed"):
    """For a command whose effect no state shows."""

    command: str


class Recap(Struct, frozen=True, tag="recap"):
    """An earlier puzzle, with `you` for a pupil and `tally` for the teacher."""

    number: int
    puzzle: Puzzle
    you: You | None
    tally: ClassTally | None


Message = ClassState | PupilJoined | Dismissed | Confirmed | Recap | Ping | Error
