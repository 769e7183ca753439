"""Who sits where, and who hosts."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from miroir.bots.bot import Level
from miroir.bots.rivals import NEAREST_LEVELS
from miroir.protocol.errors import Code
from miroir.protocol.link import Link, hash_token
from miroir.protocol.names import checked_name
from miroir.rules.refusal import Reason, Refusal
from miroir.table import commands as cmd
from miroir.table import events as ev
from miroir.table import messages, pawns
from miroir.table.history import Seat
from miroir.table.ledger import Ledger

_BOT_NAMES: dict[Level, str] = {"easy": "Bip", "medium": "Zig", "hard": "Nova", "perfect": "Quartz"}
_BOT_FOR_LEAVERS: Level = "medium"
# Several times the longest game. Past it, sitting down and getting up would only fill the disk.
_MAX_EVENTS = 3000


def handle(ledger: Ledger, link: Link, command: cmd.Seating, new_token: Callable[[], str]) -> None:
    match command:
        case cmd.Join(secret=str(secret)) if ledger.history.seat_of(hash_token(secret)):
            _resume(ledger, link, secret)
        case cmd.Join(name, secret, pawn):
            _join(ledger, link, name, secret or new_token(), pawn)
        case cmd.Resume(token):
            _resume(ledger, link, token)
        case cmd.Leave(number):
            _leave(ledger, own_seat(ledger, link, number))
        case cmd.AddBot(level):
            require_host(ledger, link)
            _sit(ledger, ev.Joined(_free_seat(ledger), _BOT_NAMES[level], bot=level))
        case cmd.AddRival(rival):
            require_host(ledger, link)
            level = NEAREST_LEVELS[rival]
            _sit(ledger, ev.Joined(_free_seat(ledger), rival.title(), bot=level, rival=rival))
        case cmd.Remove(number):
            require_host(ledger, link)
            _require_lobby(ledger)
            _leave(ledger, ledger.history.seat(number))
        case cmd.HandOver(number, level):
            require_host(ledger, link)
            _hand_over(ledger, ledger.history.seat(number), level)
        case cmd.ChoosePawn(number, pawn):
            _choose_pawn(ledger, link, own_seat(ledger, link, number), pawn)
        case cmd.StartingPoints(number, points):
            _give_a_hand(ledger, link, ev.Granted(number, points))
        case cmd.Help(number, mirror):
            _give_a_hand(ledger, link, ev.Helped(number, mirror))
        case cmd.Start(first):
            host = require_host(ledger, link)
            _require_lobby(ledger)
            ledger.write(ev.Started(host if first is None else first))
        case _:
            assert_never(command)


def own_seat(ledger: Ledger, link: Link, number: int) -> Seat:
    if not ledger.holds(link, number):
        raise Refusal(Code.NOT_YOUR_SEAT)
    return ledger.history.seat(number)


def require_host(ledger: Ledger, link: Link) -> int:
    """The host's seat."""
    host = ledger.history.host
    if host is None or not ledger.holds(link, host):
        raise Refusal(Code.NOT_HOST)
    return host


def take_back_shared_mirrors(ledger: Ledger) -> None:
    """A mirror cannot be tried on a shared screen, so nobody starts a game with one there."""
    if ledger.history.phase != "lobby":
        return
    for seat in ledger.history.seats:
        if seat.mirror and seat.number in ledger.sharing:
            ledger.write(ev.Helped(seat.number, False))


def _require_lobby(ledger: Ledger) -> None:
    if ledger.history.phase != "lobby":
        raise Refusal(Reason.WRONG_PHASE)


def _require_game_in_play(ledger: Ledger) -> None:
    if ledger.history.game.over:
        raise Refusal(Reason.WRONG_PHASE)
    require_room_for_changes(ledger)


def require_room_for_changes(ledger: Ledger) -> None:
    if ledger.history.seq > _MAX_EVENTS:
        raise Refusal(Code.RATE_LIMITED, "the seats at this table have changed too often")


def _free_seat(ledger: Ledger) -> int:
    _require_lobby(ledger)
    require_room_for_changes(ledger)
    taken = {seat.number for seat in ledger.history.seats}
    for number in range(ledger.history.opened.settings.seats):
        if number not in taken:
            return number
    raise Refusal(Reason.TABLE_FULL)


def _pawn_at(seat: Seat) -> pawns.PawnStyle:
    return seat.pawn or pawns.usual(seat.number)


def _sit(ledger: Ledger, joined: ev.Joined) -> None:
    taken = {_pawn_at(seat).colour for seat in ledger.history.seats}
    ledger.write(replace(joined, pawn=pawns.on_joining(joined.seat, joined.pawn, taken)))


def _choose_pawn(ledger: Ledger, link: Link, seat: Seat, pawn: pawns.PawnStyle) -> None:
    """A bot, or someone at the same screen, swaps colours. Anyone else keeps theirs."""
    _require_lobby(ledger)
    require_room_for_changes(ledger)
    for other in ledger.history.seats:
        if other is seat or _pawn_at(other).colour != pawn.colour:
            continue
        if not other.bot and not ledger.holds(link, other.number):
            raise Refusal(Code.COLOUR_TAKEN)
        swapped = replace(_pawn_at(other), colour=_pawn_at(seat).colour)
        ledger.write(ev.PawnChosen(other.number, swapped))
    ledger.write(ev.PawnChosen(seat.number, pawn))


def _join(ledger: Ledger, link: Link, name: str, token: str, pawn: pawns.PawnStyle | None) -> None:
    number = _free_seat(ledger)
    token_hash = hash_token(token)
    _sit(ledger, ev.Joined(number, checked_name(name), token_hash, pawn=pawn))
    ledger.links[link] |= {token_hash}
    ledger.reply(link, messages.Joined(number, token))


def _resume(ledger: Ledger, link: Link, token: str) -> None:
    token_hash = hash_token(token)
    seat = ledger.history.seat_of(token_hash)
    if seat is None:
        raise Refusal(Code.BAD_TOKEN)
    if seat.number in ledger.history.expected and ledger.history.phase != "over":
        ledger.write(ev.Came(seat.number))
    if seat.bot:
        ledger.write(ev.HandedOver(seat.number, None))
    if ledger.history.host is None:
        ledger.write(ev.HostChanged(seat.number))
    ledger.links[link] |= {token_hash}
    ledger.reply(link, messages.Joined(seat.number, token))
    ledger.news.changed = True


def _leave(ledger: Ledger, seat: Seat) -> None:
    holders = ledger.here.get(seat.number, [])
    if ledger.history.phase == "lobby":
        ledger.write(ev.Left(seat.number))
    else:
        _require_game_in_play(ledger)
        ledger.write(ev.HandedOver(seat.number, _BOT_FOR_LEAVERS))
    for link in holders:
        ledger.links[link] -= {seat.token_hash}
        ledger.reply(link, messages.Unseated(seat.number))
    if ledger.history.host == seat.number:
        ledger.take_roll()
        people = list(ledger.here) or [s.number for s in ledger.history.seats if not s.bot]
        ledger.write(ev.HostChanged(people[0] if people else None))


def _give_a_hand(ledger: Ledger, link: Link, hand: ev.Granted | ev.Helped) -> None:
    require_host(ledger, link)
    _require_lobby(ledger)
    require_room_for_changes(ledger)
    ledger.write(hand)


def _hand_over(ledger: Ledger, seat: Seat, level: Level) -> None:
    _require_game_in_play(ledger)
    if seat.bot or seat.number in ledger.here:
        raise Refusal(Code.SEAT_IN_USE)
    ledger.write(ev.HandedOver(seat.number, level))
