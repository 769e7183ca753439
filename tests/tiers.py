"""Decides which tests a run includes, and puts the slowest tier first.

quick: in every run. It is fast, and needs no program that pip cannot bring.
usual: left out by --quick. It needs a browser, PostgreSQL or a proxy, or takes seconds.
all: run only with --all. Installs, other browsers, Python in the browser, long runs of faults.

`@pytest.mark.tier("all")` sets a test's tier. Without it, a test is `usual` if it has the
`browser` or the `postgres` fixture, and otherwise `quick`.
"""

import pytest

TIERS = ("quick", "usual", "all")


def pytest_addoption(parser):
    for tier, meaning in (("quick", "only the quickest tests"), ("all", "the longest tests too")):
        parser.addoption(
            f"--{tier}",
            dest="tier",
            action="store_const",
            const=tier,
            default="usual",
            help=meaning,
        )


def pytest_configure(config):
    config.addinivalue_line("markers", "tier(name): the smallest run that includes this test")


def rank(test):
    if mark := test.get_closest_marker("tier"):
        return TIERS.index(*mark.args)
    return TIERS.index("usual" if {"browser", "postgres"} & {*test.fixturenames} else "quick")


# Last, since pytest has an order of its own.
@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    limit = TIERS.index(config.getoption("tier"))
    config.hook.pytest_deselected(items=[test for test in items if rank(test) > limit])
    # With short tests at the end, the workers finish together.
    items[:] = sorted((test for test in items if rank(test) <= limit), key=rank, reverse=True)
