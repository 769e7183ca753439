"""What can be chosen when a class is opened."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from miroir.decks.deal import DeckName
from miroir.decks.generator import MAX_CARDS
from miroir.locales import DEFAULT, languages
from miroir.puzzles.order import Count, Questions
from miroir.puzzles.puzzle import KINDS, Kind, Level
from miroir.rules.refusal import Reason, Refusal

MAX_PUPILS = 60
MAX_TITLE = 60

Pace = Literal["led", "own"]
TimerMs = Annotated[int, Meta(ge=1000, le=600_000)]
_Cards = Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_CARDS)]
_HINTS = {
    "$.kind": f" (a kind is one of {', '.join(KINDS)})",
    "$.pace": " (a pace is led or own)",
    "$.deck": " (a deck is classic, easy, standard, expert, or a list of card codes)",
}


class ClassSettings(Struct, frozen=True):
    """What every pupil may know: neither the seed nor the puzzles."""

    title: str
    pace: Pace
    kinds: tuple[Kind, ...]
    language: str
    made_up_names: bool
    timer_ms: int | None
    # Every answer keeps to upright and level lines, so no other line need be shown.
    straight: bool = False


class ClassRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/classes`. It uses `questions`, or `deck`, or else `level`."""

    kind: Kind = "best"
    # A mix, in place of `kind`.
    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=len(KINDS))] | None = None
    level: Level = 1
    count: Count = 10
    pace: Pace = "led"
    deck: DeckName | _Cards | None = None
    seed: int | None = None
    straight: bool = False
    outlines: bool = False
    questions: Questions | None = None
    timer_ms: TimerMs | None = None
    made_up_names: bool = False
    language: str = DEFAULT
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""


def read_request(body: bytes) -> ClassRequest:
    """Decode and check settings. An empty body asks for the defaults."""
    try:
        request = msgspec.json.decode(body.strip() or b"{}", type=ClassRequest)
    except (ValueError, RecursionError) as error:
        hint = "".join(hint for field, hint in _HINTS.items() if field in str(error))
        raise Refusal(Reason.BAD_SETTINGS, f"{error}{hint}") from None
    if request.deck == "junior":
        raise Refusal(
            Reason.BAD_SETTINGS,
            "the deck junior is for games: for a gentle class, leave out deck and give level 1",
        )
    if request.language not in languages():
        raise Refusal(Reason.BAD_SETTINGS, f"language is one of {', '.join(languages())}")
    if request.timer_ms and request.pace == "own":
        raise Refusal(Reason.BAD_SETTINGS, "timer_ms is only for the pace led")
    return request
