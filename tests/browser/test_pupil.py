"""A pupil's screens, over plain http."""

import re

from playwright.sync_api import expect

from miroir.puzzles.levels import STRAIGHT
from miroir.rules.lines import Line
from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.browser.pupil_tour import choose, join, send
from tests.browser.puzzling import give, right_answer
from tests.oracle import FACINGS
from tests.support.classes import bearer, open_class


def test_a_pupil_follows_a_lesson_through_its_mishaps(site, network, device):
    lesson = open_class(site, ["Léa"], count=4, seed=1)
    teacher, page = lesson.teacher, device.page
    first, second, third, fourth = lesson.report()["puzzles"]
    teacher.send("lock", locked=True)
    teacher.until(locked=True)
    device.open(on_lan(network.url))
    page.get_by_label("Have a code?").fill(lesson.code.lower())
    page.keyboard.press("Enter")
    join(device, "Léa")
    expect(device.title).to_have_text("Wait for your teacher")
    teacher.send("lock", locked=False)
    expect(page.get_by_role("status")).to_contain_text("Léa 2")

    lesson.ask(1)
    send(device, first, right_answer(first))
    expect(device.prompt).to_contain_text("Answer received")
    page.reload()
    expect(device.prompt).to_contain_text("Answer received")
    expect(device.board.locator(".shade")).to_be_visible()
    teacher.send("reveal", number=1)
    expect(device.prompt).to_contain_text(re.compile("Well done|That’s it|Spot on"))
    expect(page.get_by_text("Class: 1 of 1 right")).to_be_visible()

    lesson.ask(2)
    choose(device, second, right_answer(second))
    network.go_silent()
    page.keyboard.press("Enter")
    expect(device.prompt).to_have_text("Sending your answer…")
    teacher.send("reveal", number=2)
    teacher.until(phase="shown", number=2)
    network.recover()
    expect(device.prompt).to_contain_text("Your answer came too late")
    assert lesson.answers()[1] == [right_answer(first), None, None, None]

    lesson.ask(3)
    choose(device, third, right_answer(third))
    teacher.send("reveal", number=3)
    expect(device.prompt).to_contain_text(re.compile("not sent.*(Well done|That’s it|Spot on)"))

    teacher.send("set_timer", timer_ms=60_000)
    lesson.ask(4)
    [best] = right_answer(fourth)
    [other] = set(FACINGS[best["line"]]) - {best["facing"]}
    choose(device, fourth, [{**best, "facing": other}])
    page.evaluate("() => { const now = performance.now(); performance.now = () => now + 59e3; }")
    device.press(device.button(named("puzzle.otherSide")))
    expect(device.prompt).to_contain_text("Answer received")
    teacher.send("reveal", number=4)
    teacher.until(phase="shown", number=4)
    assert lesson.answers()[1][2:] == [None, right_answer(fourth)]

    teacher.send("end")
    expect(page.get_by_text("2 of 2 right", exact=True)).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_text(
        [re.compile("Right"), re.compile("No answer"), re.compile("No answer"), re.compile("Right")]
    )
    site.request("DELETE", f"api/classes/{lesson.code}", headers=bearer(lesson.token))
    expect(device.title).to_have_text("This class is no longer here")


def test_two_children_share_a_tablet_for_homework(site, device):
    lesson = open_class(site, pace="own", kinds=["best", "axes"], count=2, seed=1)
    first, second = lesson.report()["puzzles"]
    wrong, page = first["mistakes"][0]["answer"][:1], device.page
    device.open(on_lan(f"{site.url}t/{lesson.code}"))
    join(device, "Zoé")
    send(device, first, wrong)
    expect(device.prompt).to_contain_text("Not yet")
    device.press(device.button("Try again"))
    expect(page.get_by_text("Just for practice")).to_be_visible()
    give(device, first, right_answer(first))
    expect(device.prompt).to_contain_text(re.compile("Well done|That’s it|Spot on"))
    device.press(device.button("Back"))
    device.press(device.button("Someone else"))
    join(device, "Sam")
    device.press(device.button("Leave this one for later"))
    send(device, second, right_answer(second))
    device.button("Next").wait_for()
    page.reload()
    expect(device.title).to_have_text("Puzzle 1 of 2")
    expect(page.get_by_text("Sam", exact=True)).to_be_visible()

    # The link, opened again in the same tab, is not Sam's work. A known name finds its own.
    page.goto(on_lan(f"{site.url}t/{lesson.code}"))
    device.press(device.button("Someone else"))
    join(device, "zoe")
    device.press(device.button(named("profile.same")))
    expect(page.get_by_text("Zoé", exact=True)).to_be_visible()
    device.open(on_lan(site.url))
    device.press(device.link("Back to your class"))
    device.press(device.button("Zoé 1 of 2 done"))
    send(device, second, right_answer(second))
    device.press(device.button("Results"))
    expect(page.get_by_text("1 of 2 right")).to_be_visible()
    device.press(page.get_by_role("listitem").filter(has_text="Not right").get_by_role("button"))
    device.button("Try again").wait_for()
    page.go_back()
    expect(device.title).to_have_text("My results")
    assert lesson.answers() == [[wrong, right_answer(second)], [None, right_answer(second)]]

    lesson.teacher.send("remove", pupil=1)
    expect(device.title).to_have_text("You are no longer in the class")
    join(device, "Zoé")
    expect(device.title).to_have_text("Puzzle 1 of 2")


def test_a_class_of_upright_and_level_lines_offers_no_other(site, device):
    lesson = open_class(site, pace="own", kinds=["axes"], straight=True, count=1, seed=1)
    device.open(f"{site.url}t/{lesson.code}")
    join(device, "Zoé")
    for line in STRAIGHT:
        expect(device.number(int(line))).to_be_visible()
    for line in set(Line) - STRAIGHT:
        expect(device.number(int(line))).to_have_count(0)
