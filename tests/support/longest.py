"""The longest classes and games that the limits allow, each filled with one kind of change."""

from itertools import count, islice
from random import Random

from miroir.classroom import events as in_class
from miroir.classroom.classroom import Classroom
from miroir.classroom.ledger import _MAX_EVENTS as CLASS_EVENTS
from miroir.classroom.opening import open_class
from miroir.classroom.settings import MAX_PUPILS, ClassRequest
from miroir.classroom.stored import StoredClass
from miroir.puzzles.order import MOST_AT_ONCE
from miroir.puzzles.puzzle import Item
from miroir.rules.game import MAX_PLAYERS, MAX_ROUNDS
from miroir.rules.lines import VIEWS, Line
from miroir.store import codec
from miroir.table import events as at_table
from miroir.table.history import History
from miroir.table.opening import open_table
from miroir.table.pawns import usual
from miroir.table.seating import _MAX_EVENTS as TABLE_EVENTS
from miroir.table.settings import Request
from miroir.table.stored import StoredTable
from miroir.table.table import Table

PUPILS, PUZZLES = range(1, MAX_PUPILS + 1), range(1, MOST_AT_ONCE + 1)
SEATS = range(MAX_PLAYERS)


def loader(events):
    """A function that does all that a server does between a store's rows and a room."""
    bodies, is_class = [codec.encode(event) for event in events], codec.is_class(events)

    def load():
        decoded = codec.decode(bodies, is_class)
        if is_class:
            return Classroom(StoredClass(decoded).history(), 0)
        return Table(StoredTable(decoded).history(), 0, lots=Random())

    return load


def _repeated(change, most):
    """`change(n)` gives the events of its nth time, from 0."""
    return list(islice((event for n in count() for event in change(n)), most))


def _joined(pupil):
    return in_class.Joined(pupil, f"Pupil {pupil}", f"token {pupil}")


def _a_mirror(lots):
    line, facing = lots.choice(VIEWS)
    return (Item(line, facing),)


def full_class():
    """Every pupil has answered every puzzle."""
    lots = Random(1)
    events = open_class(ClassRequest("best", count=len(PUZZLES)), "teacher", seed=1)
    events += map(_joined, PUPILS)
    for number in PUZZLES:
        events.append(in_class.Asked(number))
        events += [in_class.Answered(pupil, number, _a_mirror(lots)) for pupil in PUPILS]
        events.append(in_class.Revealed(number))
    return events


def _removal(n):
    return in_class.Removed(MAX_PUPILS + n), _joined(MAX_PUPILS + n + 1)


def _merge(n):
    """A whole row of answers passes to each newcomer in turn."""
    newcomer = MAX_PUPILS + n + 1
    return _joined(newcomer), in_class.Moved(newcomer, "token 1")


def longest_classes():
    plain = full_class()
    changes = {
        "removals": _removal,
        "merges": _merge,
        "moves": lambda n: [in_class.Moved(1, f"device {n}")],
        "new names": lambda n: [in_class.Renamed(1, f"Name {n}")],
        "locks": lambda n: [in_class.Locked(n % 2 == 0)],
        "settings": lambda n: [in_class.Changed(plain[0].settings)],
        "private links": lambda n: [in_class.Invited(f"link {n}")],
        "teachers' devices": lambda n: [
            in_class.Invited(f"link {n}"),
            in_class.Admitted(f"device {n}", f"link {n}"),
            in_class.GaveUp(f"device {n}") if n % 2 else in_class.Withdrawn("teacher"),
        ],
    }
    return {
        name: [*plain, *_repeated(change, CLASS_EVENTS - len(plain)), in_class.Ended()]
        for name, change in changes.items()
    }


def _seated(seat, **more):
    return at_table.Joined(seat, f"Player {seat}", f"token {seat}", **more)


def full_game():
    """In every round, one player passes and the others place their pawns."""
    events = open_table(Request(MAX_ROUNDS, seats=MAX_PLAYERS), seed=1)
    events += [*map(_seated, SEATS), at_table.Started(first=0)]
    for _ in range(MAX_ROUNDS):
        events += [at_table.Flipped(), at_table.Shown(), at_table.Passed(0)]
        for seat in SEATS[1:]:
            line = Line(seat)
            events += [at_table.Claimed(seat, line, 1000), at_table.Faced(seat, line.facings[0])]
        events.append(at_table.Scored(History.replay(events).game.results()))
    return events


def longest_games():
    plain = full_game()
    start = plain.index(at_table.Started(first=0))

    def with_changes(at, *cycle):
        times = (TABLE_EVENTS - len(plain)) // len(cycle)
        return [*plain[:at], *cycle * times, *plain[at:]]

    return {
        "seats taken": with_changes(
            start, at_table.Left(5), _seated(5, expected=True), at_table.Came(5)
        ),
        "starting points": with_changes(start, at_table.Granted(1, 5)),
        "pawns": with_changes(start, at_table.PawnChosen(1, usual(1))),
        "bots standing in": with_changes(
            -1, at_table.HandedOver(1, "medium"), at_table.HandedOver(1, None)
        ),
        "hosts": with_changes(-1, at_table.HostChanged(1), at_table.HostChanged(0)),
        "pauses": with_changes(-1, at_table.Paused(100), at_table.Unpaused()),
        "rematches": with_changes(len(plain), at_table.Rematched("ABCDEFGH")),
    }


def class_with_removals(times):
    return full_class() + _repeated(_removal, 2 * times)
