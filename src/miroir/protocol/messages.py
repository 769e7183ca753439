"""The messages of every socket."""

from msgspec import Struct

from miroir.rules.lines import Line
from miroir.rules.refusal import Refusal


class Ping(Struct, frozen=True, tag="ping"):
    """`build` names the page that the server ships, so that an older page can reload."""

    id: int
    build: str


class Pong(Struct, frozen=True, tag="pong"):
    id: int


class Beaten(Struct, frozen=True):
    """Who holds the line, and how much quicker they were, where that is known."""

    line: Line
    by: int
    margin_ms: int | None


class Error(Struct, frozen=True, tag="error"):
    code: str
    command: str | None
    seat: int | None
    message: str
    beaten: Beaten | None = None


def refused(refusal: Refusal, command: Struct | None = None) -> Error:
    name = str(command.__struct_config__.tag) if command else None
    return Error(refusal.reason, name, getattr(command, "seat", None), str(refusal))
