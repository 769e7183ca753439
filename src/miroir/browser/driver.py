"""The page's requests, each a name and a list of arguments. It reads no clock and stores nothing.

web/src/backend/local/python.ts is the only caller, and comes from the same build.
"""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import convert, json

from miroir.api import jobs, requests
from miroir.browser.adoption import events_from
from miroir.browser.local_table import LocalTable, NewTable, Turn, new_table
from miroir.classroom.handed_in import report_of
from miroir.protocol.errors import Code
from miroir.protocol.link import hash_token
from miroir.rules.refusal import Refusal
from miroir.store import codec
from miroir.table import view
from miroir.table.history import History
from miroir.table.messages import Record
from miroir.table.opening import open_table
from miroir.table.settings import read_request
from miroir.table.stored import StoredTable

_tables: dict[str, LocalTable] = {}


def answer(name: str, arguments: str, file: bytes | None = None) -> str | bytes:
    """A PDF, or JSON that holds either a `value` or a `refusal`."""
    try:
        value = _REQUESTS[name](*json.decode(arguments), *([] if file is None else [file]))
    except Refusal as refusal:
        why = {"code": refusal.reason, "params": refusal.params or {}}
        return json.encode({"refusal": why}).decode()
    return value if isinstance(value, bytes) else json.encode({"value": value}).decode()


def _open_table(settings: object) -> NewTable:
    return new_table(open_table(read_request(json.encode(settings)), secrets.randbits(128)))


def _adopt(record: object, tokens: list[str], own_deck: Sequence[str] = ()) -> list[str]:
    try:
        events = events_from(convert(record, Record), tokens, own_deck)
    except (ValueError, IndexError):
        raise Refusal(Code.TABLE_DAMAGED) from None
    return [codec.encode(event) for event in events]


def _history(events: list[str]) -> History:
    try:
        table = StoredTable(codec.decode(events))
    except codec.UnreadableEvents as error:
        table = StoredTable(error.events)
    return table.history()


def _load(code: str, events: list[str], now: float) -> None:
    # A page shows one table at a time.
    _tables.clear()
    _tables[code] = LocalTable(_history(events), now)


def _turn(code: str, commands: list[tuple[str, float]], now: float) -> Turn:
    return _tables[code].turn(commands, now)


_REQUESTS: dict[str, Callable[..., Any]] = {
    "ready": lambda: None,
    "open_table": _open_table,
    "adopt": _adopt,
    "load": _load,
    "turn": _turn,
    "record": lambda events: view.record(_history(events)),
    "seat": lambda events, token: view.your_seat(_history(events), hash_token(token)),
    "cards": lambda query: jobs.cards(*requests.deck_and_seed(query)),
    "daily": lambda query: jobs.daily(requests.day(query)),
    "puzzles": lambda order: jobs.puzzles(requests.puzzle_order(json.encode(order))),
    "report": lambda work: report_of(requests.handed_in(json.encode(work))),
    "deck_file": jobs.deck_file,
    "preview": lambda order: jobs.preview(requests.worksheet_order(json.encode(order))),
    "pdf": lambda kind, order: jobs.pdf(requests.order(kind, json.encode(order))),
}
