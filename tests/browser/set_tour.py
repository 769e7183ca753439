"""Doing a set of puzzles, and collecting results."""

from tests.browser.handing_in import paste, send_set, simulated_results
from tests.browser.names import named
from tests.browser.puzzling import give

# "Été": the axes of a house, then four balls to reflect.
SET = "#set/S105392D1s392j230o00KC00KC6AQeaMA4A54200aI0080c49b5452"


def say_name(device, name):
    field = device.page.get_by_label(named("profile.name"))
    field.fill(name)
    field.press("Enter")


def sets(site, new_device):
    device = new_device().open(site.url + SET)
    page = device.page
    device.press(device.button(named("set.giveName")))
    say_name(device, "Zoé")
    give(device, {"kind": "axes"}, [{"line": 5}])
    device.press(device.button(named("next")))
    give(device, {"kind": "image"}, [{"x": 5, "y": 2, "colour": "B"}])
    device.press(device.button(named("puzzle.show")))
    device.press(device.button(named("puzzle.results")))
    device.button(named("set.print")).wait_for()
    yield "set-results", page

    link, puzzles = send_set(device, site.url, "best/1/2")
    device.press(device.link(named("collect.title")))
    paste(device, simulated_results(link, puzzles, pupils=2))
    device.button("Pupil 2").wait_for()
    yield "collect", page
    device.press(device.button("Pupil 2"))
    page.get_by_role("dialog").wait_for()
    yield "collect-pupil", page
