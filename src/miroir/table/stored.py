"""A table as the store gave it, which may be damaged."""

from collections.abc import Sequence

from miroir.protocol.errors import Code
from miroir.protocol.link import hash_token
from miroir.rules.card import Card
from miroir.rules.refusal import Refusal
from miroir.table import events as ev
from miroir.table.history import History


class StoredTable:
    """In `events`, `None` stands for one that cannot be read."""

    def __init__(self, events: Sequence[ev.Event | None]) -> None:
        # The number, from 1, of the first event that cannot be read or cannot have happened.
        self.damaged_at: int | None = None
        self._stored = events
        self._history: History | None = None
        for number, event in enumerate(events, 1):
            try:
                self._history = _after(self._history, event)
            # Damaged values can break the rules' code in any way.
            except Exception:
                self.damaged_at = number
                break

    def history(self) -> History:
        if self.damaged_at or not self._history:
            raise self.damage()
        return self._history

    def damage(self) -> Refusal:
        detail = f"stored event {self.damaged_at} of this table is damaged: it can only be deleted"
        return Refusal(Code.TABLE_DAMAGED, detail)

    def knows(self, token: str) -> bool:
        """Whether this is the token of a seat, or of an opener who has left theirs."""
        token_hash, history = hash_token(token), self._history
        if not history or not history.first_token_hash:
            return token_hash == self._first_token_hash()
        return token_hash == history.first_token_hash or history.seat_of(token_hash) is not None

    def may_delete(self, token: str) -> bool:
        token_hash, history = hash_token(token), self._history
        if history and (history.first_token_hash or not self.damaged_at):
            return history.may_delete(token_hash)
        # If the damage hides whose table it is, its code is enough.
        return self._first_token_hash() in (token_hash, None)

    def _first_token_hash(self) -> str | None:
        for event in self._stored[1:]:
            if event is None:
                break
            if isinstance(event, ev.Joined) and event.token_hash:
                return event.token_hash
        return None


def _after(history: History | None, event: ev.Event | None) -> History:
    if event is None:
        raise ValueError("unreadable")
    if history:
        return history.after(event)
    history = History.replay([event])
    # Otherwise a bad card would show only when the game starts.
    for code in history.opened.cards:
        Card(code)
    return history
