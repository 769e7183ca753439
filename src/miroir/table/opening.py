"""The first events of a new table."""

from random import Random

from msgspec.structs import replace

from miroir.decks.deal import deal, playable
from miroir.rules.card import Card
from miroir.table import events as ev
from miroir.table.history import History
from miroir.table.messages import State
from miroir.table.settings import Request, Settings


def open_table(request: Request, seed: int) -> list[ev.Event]:
    """`seed` is used unless the request has its own."""
    own_deck = () if isinstance(request.deck, str) else request.deck
    return [_opened(request.settings, seed if request.seed is None else request.seed, own_deck)]


def open_rematch(
    history: History, state: State, even: bool = False, keep_points: bool = False
) -> list[ev.Event]:
    """The same seats with new cards, under way at once unless the seating may need a change."""
    last = history.opened
    seed = Random(f"{last.seed}/rematch").getrandbits(128)
    events: list[ev.Event] = [_opened(_dealable(last), seed, last.own_deck, last.cards)]
    # The opener joins first, and so stays the opener.
    seats = sorted(history.seats, key=lambda seat: seat.number != history.opener)
    events += [
        ev.Joined(s.number, s.name, s.token_hash, s.bot, rival=s.rival, pawn=s.pawn) for s in seats
    ]
    if even:
        events += [ev.Granted(offer.seat, offer.points) for offer in state.offered_points]
    elif keep_points:
        events += [ev.Granted(s.number, s.starting_points) for s in seats if s.starting_points]
    here = [player.seat for player in state.players if player.connected and not player.bot]
    events.append(ev.HostChanged(history.host if history.host in here else here[0]))
    someone_missing = not all(player.connected for player in state.players)
    seat_to_give = len(history.seats) < last.settings.seats or len(here) < len(history.seats)
    if not someone_missing and not (state.watchers and seat_to_give):
        events.append(ev.Started(history.game.first))
    return events


def _dealable(last: ev.Opened) -> Settings:
    """A stored game may have counted cards with no ball among its rounds."""
    if last.settings.deck != "custom":
        return last.settings
    cards = playable(map(Card, last.own_deck))
    if not cards:
        return replace(last.settings, deck="classic")
    return replace(last.settings, rounds=min(last.settings.rounds, len(cards)))


def _opened(
    settings: Settings, seed: int, own_deck: tuple[str, ...], avoid: tuple[str, ...] = ()
) -> ev.Opened:
    deck = tuple(map(Card, own_deck)) if settings.deck == "custom" else settings.deck
    cards = deal(deck, settings.rounds, seed, avoid=tuple(map(Card, avoid)))
    return ev.Opened(settings, seed, tuple(card.code for card in cards), own_deck)
