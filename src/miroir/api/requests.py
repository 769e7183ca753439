"""The quick half of each request: checking it, and giving the arguments of its job."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar, get_args

import msgspec

from miroir.classroom.handed_in import HandedIn
from miroir.decks.deal import DeckName
from miroir.paper.order import SHEET_KINDS, KitOrder, WorksheetOrder
from miroir.puzzles.order import PuzzleOrder
from miroir.puzzles.puzzle import KINDS
from miroir.rules.refusal import Reason, Refusal

_T = TypeVar("_T")
_DECKS: dict[str, DeckName] = {name: name for name in get_args(DeckName)}


def deck_and_seed(query: Mapping[str, str]) -> tuple[DeckName, int | None]:
    _allow_only(query, "deck", "seed")
    deck = _DECKS.get(query.get("deck", "classic"))
    if deck is None:
        raise Refusal(Reason.BAD_SETTINGS, f"deck is one of {', '.join(_DECKS)}")
    return deck, _seed(query["seed"]) if "seed" in query else None


def day(query: Mapping[str, str]) -> date:
    _allow_only(query, "date")
    text = query.get("date", "")
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise Refusal(Reason.BAD_SETTINGS, "date is a day of the calendar, written YYYY-MM-DD")


def order(kind: str, body: bytes) -> KitOrder | WorksheetOrder:
    return worksheet_order(body) if kind == "worksheet" else _decoded(body, KitOrder, ())


def worksheet_order(body: bytes) -> WorksheetOrder:
    return _decoded(body, WorksheetOrder, SHEET_KINDS)


def puzzle_order(body: bytes) -> PuzzleOrder:
    return _decoded(body, PuzzleOrder, KINDS)


def handed_in(body: bytes) -> HandedIn:
    return _decoded(body, HandedIn, KINDS)


def _decoded(body: bytes, shape: type[_T], kinds: Sequence[str]) -> _T:
    try:
        return msgspec.json.decode(body.strip() or b"{}", type=shape)
    except (ValueError, RecursionError) as error:
        about_kind = kinds and re.search(r"`(\$\.)?kind|\.kind`", str(error))
        hint = f" (a kind is one of {', '.join(kinds)})" if about_kind else ""
        raise Refusal(Reason.BAD_SETTINGS, f"{error}{hint}") from None


def _allow_only(query: Mapping[str, str], *names: str) -> None:
    for name in query:
        if name not in names:
            known = " and ".join(names)
            raise Refusal(Reason.BAD_SETTINGS, f"{name[:40]!r} is unknown here: give {known}")


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,19}", text):
        raise Refusal(Reason.BAD_SETTINGS, "seed is a whole number of 19 digits at most")
    return int(text)
