"""Cards dealt beforehand, so that practice and the daily card need not wait for Python."""

from datetime import date, timedelta
from typing import get_args

import msgspec

from miroir.api import jobs
from miroir.decks.deal import DeckName

_DECKS_A_LEVEL = 3
# From last month, which the calendar offers. Python deals any other day.
_DAYS = range(-62, 400)


class Stock(msgspec.Struct):
    """Several decks for each name, and a card for each date."""

    decks: dict[str, list[list[str]]]
    days: dict[str, str]


def stock(today: date | None) -> bytes:
    """With no date, it holds no daily card."""
    decks = {
        name: [jobs.cards(name, seed) for seed in range(_DECKS_A_LEVEL)]
        for name in get_args(DeckName)
    }
    days = (jobs.daily(today + timedelta(offset)) for offset in _DAYS) if today else ()
    return msgspec.json.encode(Stock(decks, {day["date"]: day["card"] for day in days}))
