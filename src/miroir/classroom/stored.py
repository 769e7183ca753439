"""A class as the store gave it, which may be damaged."""

from collections.abc import Sequence

from miroir.classroom import events as ev
from miroir.classroom.history import History
from miroir.classroom.teachers import Teachers
from miroir.protocol.errors import Code
from miroir.protocol.link import hash_token
from miroir.rules.refusal import Refusal


class StoredClass:
    """In `events`, `None` stands for one that cannot be read."""

    def __init__(self, events: Sequence[ev.Event | None]) -> None:
        self.events = [event for event in events if event]
        # The number, from 1, of the first event that cannot be read or cannot have happened.
        self.damaged_at: int | None = None
        self._teachers = _teachers(events)
        self._history: History | None = None
        for number, event in enumerate(events, 1):
            try:
                self._history = _after(self._history, event)
            # Damaged values can break the marking in any way.
            except Exception:
                self.damaged_at = number
                break

    def history(self) -> History:
        if self.damaged_at or not self._history:
            raise self.damage()
        return self._history

    def damage(self) -> Refusal:
        detail = f"stored event {self.damaged_at} of this class is damaged: it can only be deleted"
        return Refusal(Code.TABLE_DAMAGED, detail)

    def is_teacher(self, token: str) -> bool:
        return hash_token(token) in self._teachers.tokens

    def knows(self, token: str) -> bool:
        """Whether this is a teacher's token, a pupil's, or the key of an unused link."""
        pupils = self._history.by_token if self._history else {}
        known = self._teachers.tokens, self._teachers.unused_links, pupils
        return any(hash_token(token) in hashes for hashes in known)


def _teachers(events: Sequence[ev.Event | None]) -> Teachers:
    """Read on past any damage, so that the class is deleted only by who leads it now."""
    teachers = Teachers.first(events[0]) if isinstance(events[0], ev.Opened) else Teachers(set())
    for event in events:
        if isinstance(event, ev.OfTeachers):
            teachers.add(event)
    return teachers


def _after(history: History | None, event: ev.Event | None) -> History:
    if event is None:
        raise ValueError("unreadable")
    if history is None:
        return History.replay([event])
    history.add(event)
    return history
