"""The first events of a new table."""

from random import Random

from msgspec.structs import replace

from miroir.decks.deal import deal, playable
from miroir.rules.card import Card
from miroir.table import events as ev
from miroir.table.history import History, Seat
from miroir.table.messages import State
from miroir.table.settings import Request, Settings


def open_table(request: Request, seed: int) -> list[ev.Event]:
    """`seed` is used unless the request has its own."""
    own_deck = () if isinstance(request.deck, str) else request.deck
    return [_opened(request.settings, seed if request.seed is None else request.seed, own_deck)]


def open_rematch(
    history: History, state: State, even: bool = False, keep_points: bool = False
) -> list[ev.Event]:
    """New cards for those who stayed, under way at once unless the seating may need a change."""
    last = history.opened
    # A second rematch of one game must not have the cards of the first.
    seed = Random(f"{last.seed}/rematch{history.next or ''}").getrandbits(128)
    here = [player.seat for player in state.players if player.connected and not player.bot]
    host = history.host if history.host in here else here[0]
    seats = {s.number: s for s in history.seats if s.number in here or not history.missed(s)}
    # The table belongs to whoever joins first.
    order = sorted(seats, key=lambda number: (number != history.opener, number != host))
    events: list[ev.Event] = [_opened(_dealable(last), seed, last.own_deck, last.cards)]
    events += [_kept_for(seats[number], history.wins(seats[number])) for number in order]
    if even:
        events += [ev.Granted(o.seat, o.points) for o in state.offered_points if o.seat in seats]
    elif keep_points:
        events += [ev.Granted(n, s.starting_points) for n, s in seats.items() if s.starting_points]
    events.append(ev.HostChanged(host))
    someone_away = any(s.token_hash and n not in here for n, s in seats.items())
    watcher_could_sit = state.watchers and len(here) < last.settings.seats
    if len(seats) > 1 and not someone_away and not watcher_could_sit:
        events.append(ev.Started(history.game.first if history.game.first in seats else host))
    return events


def _dealable(last: ev.Opened) -> Settings:
    """A stored game may have counted cards with no ball among its rounds."""
    if last.settings.deck != "custom":
        return last.settings
    cards = playable(map(Card, last.own_deck))
    if not cards:
        return replace(last.settings, deck="classic")
    return replace(last.settings, rounds=min(last.settings.rounds, len(cards)))


def _kept_for(seat: Seat, wins: int) -> ev.Joined:
    return ev.Joined(
        seat.number,
        seat.name,
        seat.token_hash,
        seat.bot,
        seat.rival,
        seat.pawn,
        expected=seat.token_hash is not None,
        mirror=seat.mirror,
        wins=wins,
    )


def _opened(
    settings: Settings, seed: int, own_deck: tuple[str, ...], avoid: tuple[str, ...] = ()
) -> ev.Opened:
    deck = tuple(map(Card, own_deck)) if settings.deck == "custom" else settings.deck
    cards = deal(deck, settings.rounds, seed, avoid=tuple(map(Card, avoid)))
    return ev.Opened(settings, seed, tuple(card.code for card in cards), own_deck)
