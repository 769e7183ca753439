"""Is anything lost when a server is killed, or nodes and their PostgreSQL break, in busy games?

Run: python -m benchmarks.faults
"""

import argparse
import time
from contextlib import nullcontext
from random import Random
from statistics import median

from tests.support.class_crashes import crash_classes
from tests.support.crashes import crash
from tests.support.faults import frozen, survive
from tests.support.games import begin
from tests.support.postgres import Postgres
from tests.support.server import Server

KILLS = 100
CLASS_KILLS = 50
FAULTS = 60
TABLES = 12


def closing_times(postgres, seed, trials=20):
    """Seconds from losing an idle table, or waking without it, to its sockets being closed."""
    lots, db, times = Random(seed), postgres.new_database(), {"awake": [], "woken": []}
    with Server(db=db) as one, Server(db=db) as two:
        for kind in [*times] * trials:
            players = begin(one, one)
            time.sleep(lots.random() / 2)
            with frozen(one) if kind == "woken" else nullcontext():
                began = time.monotonic()
                two.connect(players[0].code).until()
                if kind == "woken":
                    time.sleep(1)
                    began = time.monotonic()
            assert [player.close_code() for player in players] == [1012, 1012]
            times[kind].append(time.monotonic() - began)
    return times


def show_times(title, times):
    print(title)
    for kind, seconds in sorted(times.items()):
        print(f"{len(seconds):8} {kind:17} median {median(seconds):5.2f}, most {max(seconds):5.2f}")


def show_counts(title, counts):
    print(title)
    for name, count in sorted(counts.items()):
        print(f"{count:8} {name}")


def games(seed):
    counts = crash(KILLS, TABLES, seed)
    show_counts(f"After {KILLS} kills, nothing seen was lost and every game finished.", counts)


def classes(seed):
    counts = crash_classes(CLASS_KILLS, classes=4, pupils=10, seed=seed)
    show_counts(f"After {CLASS_KILLS} kills, no confirmed answer was lost.", counts)


def nodes(seed):
    with Postgres() as postgres:
        counts, resumed_s = survive(postgres, FAULTS, TABLES, seed)
        closed_s = closing_times(postgres, seed)
    show_counts(f"After {FAULTS} faults, nothing was lost and no table had two histories.", counts)
    show_times("Seconds until every table had moved on three times:", resumed_s)
    show_times("Seconds until a node had closed an idle table that it had lost:", closed_s)


def main():
    parts = {part.__name__: part for part in (games, classes, nodes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options.seed)


if __name__ == "__main__":
    main()
