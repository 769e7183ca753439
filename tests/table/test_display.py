"""A TV at the table: it sees what a watcher sees, and nobody keeps a seat for it."""

import pytest

from miroir.protocol.errors import Code
from miroir.table import commands as cmd
from tests.table.driver import Driver


def display(driver):
    link = driver.connect()
    assert driver.send(link, cmd.Display()) is None
    return link


def counts(driver):
    return driver.state.watchers, driver.state.displays


def test_a_display_is_counted_apart_until_it_closes_or_sits_down():
    driver = Driver()
    driver.connect()
    first, second = display(driver), display(driver)
    assert driver.send(first, cmd.Display()) is None
    assert counts(driver) == (1, 2)
    driver.disconnect(first)
    assert counts(driver) == (1, 1)
    driver.join(second)
    assert counts(driver) == (1, 0)


def test_the_first_phone_hosts_a_table_that_a_display_opened():
    driver = Driver()
    stored = list(driver.events)
    tv = display(driver)
    assert driver.events == stored
    driver.join(driver.connect())
    driver.do(0, cmd.AddBot("easy"))
    assert driver.send(tv, cmd.Start()) == Code.NOT_HOST
    driver.do(0, cmd.Start())
    assert (driver.state.opener, driver.state.phase) == (0, "waiting")


@pytest.mark.parametrize(("watched", "phase"), [(False, "waiting"), (True, "lobby")])
def test_only_a_watcher_sends_a_rematch_to_the_lobby(watched, phase):
    driver = Driver.started(0, 0, rounds=1)
    display(driver)
    if watched:
        driver.connect()
    driver.play_round()
    driver.rematch()
    assert driver.state.phase == phase
