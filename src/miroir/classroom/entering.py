"""How a socket becomes the teacher's or a pupil's. Only a token does it, never a name."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import assert_never

from miroir.classroom import commands as cmd
from miroir.classroom import events as ev
from miroir.classroom import names, sharing
from miroir.classroom.history import History
from miroir.classroom.ledger import Ledger, Waiting
from miroir.classroom.messages import PupilJoined, WaitingDevice
from miroir.classroom.settings import MAX_PUPILS
from miroir.protocol.errors import Code
from miroir.protocol.link import Link, hash_token
from miroir.protocol.names import checked_name
from miroir.rules.refusal import Refusal

MAX_WAITING = 20


def handle(ledger: Ledger, link: Link, command: cmd.Entering, new_token: Callable[[], str]) -> None:
    history = ledger.history
    match command:
        case cmd.Lead():
            sharing.lead(ledger, link, command)
        case cmd.JoinClass(secret=str(secret)) if _is_known(history, secret):
            resume(ledger, link, secret)
        case cmd.JoinClass(name, None) if joined := _already_joined(ledger, link, name):
            ledger.reply(link, joined)
            ledger.tell(link)
        case cmd.JoinClass(name, secret):
            _join(ledger, link, name, secret or new_token())
        case cmd.ResumeClass(token):
            resume(ledger, link, token)
        case _:
            assert_never(command)


def resume(ledger: Ledger, link: Link, token: str) -> None:
    pupil = ledger.history.by_token.get(hash_token(token))
    if pupil is None:
        raise Refusal(Code.BAD_TOKEN, "no pupil of this class has this token")
    ledger.enter(link, pupil.token_hash)
    ledger.place(link).token = token
    ledger.reply(link, PupilJoined(pupil.number, token))


def _already_joined(ledger: Ledger, link: Link, typed: str) -> PupilJoined | None:
    """On one socket the same name is the same child. Another name is a tablet that is shared."""
    place = ledger.places.get(link)
    if not place or not place.token:
        return None
    known = [name for name in (place.typed, place.pupil.name) if name is not None]
    same = any(names.alike(typed, name) for name in known)
    return PupilJoined(place.pupil.number, place.token) if same else None


def _is_known(history: History, token: str) -> bool:
    token_hash = hash_token(token)
    return token_hash in history.by_token or token_hash in history.teachers.issued


def _join(ledger: Ledger, link: Link, typed: str, token: str) -> None:
    history = ledger.history
    if refusal := _why_closed(history):
        _wait(ledger, link, typed, token)
        raise refusal
    ledger.require_room_for_changes()
    made_up = history.settings.made_up_names
    name = names.made_up(history) if made_up else names.told_apart(history, typed)
    ledger.write(ev.Joined(history.last_pupil + 1, name, hash_token(token)))
    resume(ledger, link, token)
    ledger.place(link).typed = typed


def _why_closed(history: History) -> Refusal | None:
    if history.ended:
        return Refusal(Code.CLASS_OVER, "this class has ended")
    if history.locked:
        return Refusal(Code.CLASS_LOCKED, "the teacher has locked this class")
    if len(history.pupils) >= MAX_PUPILS:
        return Refusal(Code.CLASS_FULL, f"a class has {MAX_PUPILS} pupils at most")
    return None


def _wait(ledger: Ledger, link: Link, typed: str, token: str) -> None:
    """This may be a pupil whose tablet has died, so the teacher is shown it."""
    ledger.enter(link)
    # The same device, on a socket that has yet to be found dead.
    for other in [other for other, waiting in ledger.waiting.items() if waiting.token == token]:
        ledger.enter(other)
    if len(ledger.waiting) >= MAX_WAITING:
        return
    # From the token, so that a device keeps its number when it reconnects or the server restarts.
    taken = {waiting.listed.device for waiting in ledger.waiting.values()}
    device = next(n for n in count(100 + int(hash_token(token), 16) % 900) if n not in taken)
    name = ""
    with suppress(Refusal):
        name = "" if ledger.history.settings.made_up_names else checked_name(typed)
    ledger.waiting[link] = Waiting(WaitingDevice(device, name), token)
