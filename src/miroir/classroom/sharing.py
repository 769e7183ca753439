"""How a class gains and loses its teacher's devices."""

from typing import assert_never

from miroir.classroom import commands as cmd
from miroir.classroom import events as ev
from miroir.classroom.history import History
from miroir.classroom.ledger import Ledger
from miroir.classroom.messages import Confirmed
from miroir.protocol.errors import Code
from miroir.protocol.link import Link, hash_token
from miroir.protocol.messages import refused
from miroir.rules.refusal import Refusal

# Apart from the limit on events, so that a long class can still be taken back.
MAX_ISSUED = 1000


def lead(ledger: Ledger, link: Link, command: cmd.Lead) -> None:
    token_hash = hash_token(command.token)
    if command.link is not None:
        _admit(ledger, command.token, hash_token(command.link))
    if token_hash not in ledger.history.teachers.tokens:
        raise Refusal(Code.BAD_TOKEN, "this is not the teacher's token")
    ledger.enter(link, token_hash)


def handle(ledger: Ledger, link: Link, command: cmd.Sharing) -> None:
    history, own = ledger.history, ledger.teachers[link]
    teachers = history.teachers
    match command:
        case cmd.Invite(key):
            if (link_hash := hash_token(key)) not in teachers.issued:
                _require_room(history)
                ledger.write(ev.Invited(link_hash))
        case cmd.GiveUp():
            ledger.enter(link)
            # Older private links hold the first token itself, so other devices may depend on it.
            if own != history.opened.teacher_hash:
                _void(ledger, ev.GaveUp(own))
        case cmd.Withdraw():
            if teachers.tokens != {own} or teachers.unused_links:
                _void(ledger, ev.Withdrawn(own))
        case _:
            assert_never(command)
    ledger.reply(link, Confirmed(str(command.__struct_config__.tag)))


def _admit(ledger: Ledger, token: str, link_hash: str) -> None:
    history, token_hash = ledger.history, hash_token(token)
    teachers = history.teachers
    is_unused = link_hash in teachers.unused_links
    if token_hash in teachers.tokens:
        # The link is in this browser's history from now on, so it must not serve anyone later.
        if is_unused:
            ledger.write(ev.Admitted(token_hash, link_hash))
        return
    if not is_unused and link_hash not in teachers.tokens:
        raise Refusal(Code.BAD_TOKEN, "this private link is wrong, used or withdrawn")
    is_taken = token_hash in teachers.issued or token_hash in history.by_token
    if is_taken or len(token) < cmd.SHORTEST_SECRET:
        detail = f"a link needs a new token, of at least {cmd.SHORTEST_SECRET} random characters"
        raise Refusal(Code.BAD_TOKEN, detail)
    if not is_unused:
        _require_room(history)
    ledger.write(ev.Admitted(token_hash, link_hash))


def _void(ledger: Ledger, event: ev.GaveUp | ev.Withdrawn) -> None:
    """A socket whose token is void hears what it would if it sent `lead` again."""
    ledger.write(event)
    refusal = Refusal(Code.BAD_TOKEN, "this token no longer leads the class")
    for link, token_hash in [*ledger.teachers.items()]:
        if token_hash not in ledger.history.teachers.tokens:
            ledger.enter(link)
            ledger.reply(link, refused(refusal, cmd.Lead("")))


def _require_room(history: History) -> None:
    if len(history.teachers.issued) >= MAX_ISSUED:
        raise Refusal(Code.RATE_LIMITED, "this class has had too many links: open a new one")
