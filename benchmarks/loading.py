"""What loading costs for the longest classes and games, against a plain full one.

Run: python -m benchmarks.loading
"""

import time

from tests.support import longest

RUNS = 9
TARGET = 3


def cpu_ms(histories):
    """The least of several runs, taken in turn so that a busy moment favours none."""
    loaders = {name: longest.loader(events) for name, events in histories.items()}
    least = dict.fromkeys(histories, float("inf"))
    for _ in range(RUNS):
        for name, load in loaders.items():
            began = time.process_time()
            load()
            least[name] = min(least[name], 1000 * (time.process_time() - began))
    return least


def compare(title, plain, others):
    """Prints a table, and gives each one's cost against the plain one's."""
    histories = {"plain": plain, **others}
    costs = cpu_ms(histories)
    ratios = {name: cost / costs["plain"] for name, cost in costs.items()}
    print(f"{title:20} {'events':>7} {'ms':>7} {'× plain':>8} {'× an event':>11}")
    for name, events in histories.items():
        an_event = ratios[name] * len(plain) / len(events)
        print(f"{name:20} {len(events):7} {costs[name]:7.1f} {ratios[name]:8.2f} {an_event:11.2f}")
    print()
    return ratios


def main():
    compare("A game", longest.full_game(), longest.longest_games())
    classes = {
        "600 removals": longest.class_with_removals(600),
        **longest.longest_classes(),
        "full drawings": longest.class_of_drawings(),
    }
    ratio = compare("A class", longest.full_class(), classes)["600 removals"]
    print(f"600 removals: {ratio:.2f}, target {TARGET} {'met' if ratio <= TARGET else 'MISSED'}")


if __name__ == "__main__":
    main()
