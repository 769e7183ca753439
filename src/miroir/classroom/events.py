"""What happened in a class. Stored events are the class, so these shapes only ever gain fields."""

from msgspec import Struct

from miroir.classroom.settings import ClassSettings
from miroir.puzzles.puzzle import Item, Puzzle


def _tag(class_name: str) -> str:
    """Unlike any of a table's, since both are kept in one store."""
    return f"class_{class_name.lower()}"


class _Event(Struct, frozen=True, tag=_tag, omit_defaults=True):
    pass


class Opened(_Event, frozen=True):
    """Always first. `puzzles` are as dealt, and `names` are the made-up ones to hand out."""

    settings: ClassSettings
    teacher_hash: str
    puzzles: tuple[Puzzle, ...]
    names: tuple[str, ...]


class Joined(_Event, frozen=True):
    pupil: int
    name: str
    token_hash: str


class Renamed(_Event, frozen=True):
    pupil: int
    name: str


class Removed(_Event, frozen=True):
    pupil: int


class Moved(_Event, frozen=True):
    """The pupil has a new token. Whoever had it before was the same child, and is merged in."""

    pupil: int
    token_hash: str


class Locked(_Event, frozen=True):
    locked: bool


class Changed(_Event, frozen=True):
    settings: ClassSettings


class Asked(_Event, frozen=True):
    """Any earlier puzzle that was not revealed is skipped."""

    number: int


class Answered(_Event, frozen=True):
    pupil: int
    number: int
    answer: tuple[Item, ...]


class Revealed(_Event, frozen=True):
    number: int


class Ended(_Event, frozen=True):
    pass


class Invited(_Event, frozen=True):
    """A private link was made."""

    link_hash: str


class Admitted(_Event, frozen=True):
    """A device leads the class with this token, and the link that it came by is used."""

    token_hash: str
    link_hash: str


class GaveUp(_Event, frozen=True):
    token_hash: str


class Withdrawn(_Event, frozen=True):
    """Every other teacher's token is void, and so is every link."""

    kept_hash: str


OfTeachers = Invited | Admitted | GaveUp | Withdrawn
Event = (
    Opened
    | Joined
    | Renamed
    | Removed
    | Moved
    | Locked
    | Changed
    | Asked
    | Answered
    | Revealed
    | Ended
    | OfTeachers
)
