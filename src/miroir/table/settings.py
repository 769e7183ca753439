"""What can be chosen when a table is opened."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from miroir.decks.deal import DeckName, playable
from miroir.decks.generator import MAX_CARDS
from miroir.rules.card import Card, CardError
from miroir.rules.game import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from miroir.rules.lines import LINES, Line
from miroir.rules.refusal import Reason, Refusal
from miroir.rules.variant import variant_of

_DAY_MS = 86_400_000


class Settings(Struct, frozen=True):
    """What every player may know: neither the seed nor the cards."""

    rounds: int
    seats: int
    deck: DeckName | Literal["custom"]
    countdown_ms: int
    patience_ms: int | None
    # The lines in play. A game that was stored without them had all twelve.
    lines: tuple[Line, ...] = LINES


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/tables`."""

    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 10
    seats: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    deck: DeckName | tuple[str, ...] = "classic"
    seed: int | None = None
    countdown_ms: Annotated[int, Meta(ge=0, le=60_000)] = 1500
    patience_ms: Annotated[int, Meta(ge=500, le=_DAY_MS)] | None = 30_000

    @property
    def settings(self) -> Settings:
        deck = self.deck if isinstance(self.deck, str) else "custom"
        lines = variant_of(deck).lines
        return Settings(self.rounds, self.seats, deck, self.countdown_ms, self.patience_ms, lines)


def read_request(body: bytes) -> Request:
    """Decode and check settings. An empty body asks for the defaults."""
    try:
        request = msgspec.json.decode(body.strip() or b"{}", type=Request)
    except (ValueError, RecursionError) as error:
        hint = ""
        if "$.deck" in str(error):
            hint = f" (a deck is {', '.join(get_args(DeckName))}, or a list of card codes)"
        raise Refusal(Reason.BAD_SETTINGS, f"{error}{hint}") from None
    if not isinstance(request.deck, str):
        _check_cards(request.deck, request.rounds)
    return request


def _check_cards(codes: tuple[str, ...], rounds: int) -> None:
    for number, code in enumerate(codes, 1):
        try:
            Card(code)
        except CardError as error:
            raise Refusal(Reason.BAD_SETTINGS, f"deck: card {number}: {error}") from None
    if not rounds <= len(codes) <= MAX_CARDS:
        raise Refusal(
            Reason.BAD_SETTINGS,
            f"deck: {rounds} rounds need {rounds} to {MAX_CARDS} cards, not {len(codes)}",
        )
    if (with_balls := len(playable(map(Card, codes)))) < rounds:
        raise Refusal(
            Reason.BAD_SETTINGS,
            f"deck: a card with no ball is never dealt, which leaves {with_balls} "
            f"for {rounds} rounds",
        )
