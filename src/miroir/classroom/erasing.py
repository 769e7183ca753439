"""Which earlier events must be overwritten, because a name or a pupil has gone.

An erased event keeps its number, and the class replays to the same state. A name becomes empty.
An answer becomes a renaming to the empty name, which older nodes of a shared store can read too.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from miroir.classroom import events as ev

# What takes each event's place, by the event's number from 1.
Erasures = dict[int, ev.Event]


@dataclass(slots=True)
class _Trace:
    """Where one pupil's name and answers are stored."""

    token_hash: str
    named_at: int
    naming: ev.Joined | ev.Renamed
    # Each event's number and pupil. After a merge, some were given under another pupil's number.
    answers: list[tuple[int, int]] = field(default_factory=list)

    def without_name(self) -> Erasures:
        return {self.named_at: replace(self.naming, name="")}

    def without_answers(self) -> Erasures:
        return {number: ev.Renamed(pupil, "") for number, pupil in self.answers}


class Traces:
    """Follows a class's events, so that an erasure needs no search."""

    def __init__(self) -> None:
        self._of_pupil: dict[int, _Trace] = {}
        self._pupil_with: dict[str, int] = {}

    def add(self, number: int, event: ev.Event) -> Erasures:
        """What the class's next event erases."""
        match event:
            case ev.Answered(pupil):
                self._of_pupil[pupil].answers.append((number, pupil))
            case ev.Joined(pupil, _, token_hash):
                self._of_pupil[pupil] = _Trace(token_hash, number, event)
                self._pupil_with[token_hash] = pupil
            case ev.Renamed(pupil):
                trace = self._of_pupil[pupil]
                erasures = trace.without_name()
                trace.named_at, trace.naming = number, event
                return erasures
            case ev.Removed(pupil):
                trace = self._take(pupil)
                return trace.without_name() | trace.without_answers()
            case ev.Moved(pupil, token_hash):
                return self._move(pupil, token_hash)
        return {}

    def _take(self, pupil: int) -> _Trace:
        trace = self._of_pupil.pop(pupil)
        del self._pupil_with[trace.token_hash]
        return trace

    def _move(self, pupil: int, token_hash: str) -> Erasures:
        trace = self._take(pupil)
        erasures: Erasures = {}
        if token_hash in self._pupil_with:
            double = self._take(self._pupil_with[token_hash])
            erasures = double.without_name()
            # The shorter list joins the longer, or a chain of merges would take quadratic time.
            fewer, trace.answers = sorted([trace.answers, double.answers], key=len)
            trace.answers += fewer
        trace.token_hash = token_hash
        self._of_pupil[pupil], self._pupil_with[token_hash] = trace, pupil
        return erasures


def overdue(events: Sequence[ev.Event | None]) -> Erasures:
    """What a stored class still holds and should not. `None` is an event that cannot be read.

    Nothing after a damaged event is trusted to say who has gone.
    """
    traces = Traces()
    erasures: Erasures = {}
    for number, event in enumerate(events, 1):
        if event is None:
            break
        try:
            erasures |= traces.add(number, event)
        except KeyError:
            break
    return {number: blank for number, blank in erasures.items() if blank != events[number - 1]}
