"""Puzzles on the projector, and the teacher's page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.learning_tour import CARD
from tests.browser.pupil_tour import choose
from tests.browser.test_projected_cards import font_size


def test_a_teacher_projects_a_lesson_and_tries_a_pupils_answer(site, new_device):
    device = new_device("tablet-wide", has_touch=False).open(f"{site.url}#teachers")
    page = device.page
    device.press(page.get_by_role("link", name="Lesson 1"))
    device.press(page.get_by_role("link", name="Project figure 3"))
    expect(device.prompt).to_contain_text("any lines of symmetry")
    assert font_size(page, ".prompt strong") > 768 / 24

    # The page's clock stands still, so these are a run of presses on any machine.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    for _ in range(4):
        page.keyboard.press("PageDown")
    expect(device.prompt).to_contain_text("Press again")
    page.evaluate("() => { const now = performance.now(); performance.now = () => now + 700; }")
    page.keyboard.press("PageDown")
    expect(device.prompt).to_contain_text("5 and 11")
    page.evaluate("() => { delete performance.now; }")
    device.press(device.button("Angles and distances"))
    expect(page.locator(".puzzle-crossings")).to_be_visible()

    page.reload()
    expect(page.get_by_role("heading", name="3 of 6")).to_be_visible()
    expect(page.locator(".puzzle-crossings")).to_have_count(0)
    device.press(device.button("Try an answer"))
    device.press(device.number(2))
    device.press(device.button("Check"))
    expect(device.prompt).to_contain_text(re.compile("Not yet.*turn"))
    page.keyboard.press("PageDown")
    expect(page.locator(".mirror-view")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(device.prompt).to_contain_text("any lines of symmetry")
    page.go_back()
    expect(page.get_by_role("heading", name="Mistakes to expect")).to_be_visible()


def test_a_clicker_starts_the_chosen_puzzles_and_history_keeps_the_place(site, new_device):
    device = new_device("desktop").open(f"{site.url}#class/puzzles/picture/3/2")
    page = device.page
    expect(device.button("Project")).to_be_enabled()
    level = page.get_by_role("group", name="Level").get_by_role("radio", checked=True)
    level.press("ArrowRight")
    page.wait_for_function("() => document.fullscreenElement")
    device.press(device.button("Next puzzle"))
    expect(device.title).to_have_text("2 of 2")
    shown = page.locator(".board .card")
    card = shown.get_attribute("data-card")
    assert page.locator(".puzzle-picture").bounding_box()["width"] >= shown.bounding_box()["width"]
    page.go_back()
    expect(device.button("Project")).to_be_visible()
    page.go_forward()
    expect(shown).to_have_attribute("data-card", card)
    page.reload()
    expect(shown).to_have_attribute("data-card", card)

    decks = json.dumps({"version": 1, "list": [{"id": "mine", "name": "Mine", "cards": [CARD]}]})
    page.evaluate("decks => localStorage.setItem('miroir.decks', decks)", decks)
    page.goto(f"{site.url}#class/puzzles/best/deck=mine/grid/seed=1")
    page.reload()
    expect(shown).to_have_attribute("data-card", CARD)
    expect(page.locator(".puzzle-squares")).to_be_attached()
    device.press(device.button("Next puzzle"))
    expect(page.get_by_text("That was the last puzzle")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(shown).to_have_attribute("data-card", CARD)


def near_miss(puzzle):
    """The wrong answer whose explanation would say most about the right one."""
    if puzzle["kind"] == "mend":
        right = puzzle["answer"][0]
        return right | {"colour": min(set(puzzle["card"]) - {".", "/", right["colour"]})}
    name = "wrong_side" if puzzle["kind"] == "best" else "wrong_distance"
    return next(each for each in puzzle["mistakes"] if each["name"] == name)["answer"][0]


def test_a_wrong_try_gives_nothing_away(site, new_device):
    device = new_device("desktop")
    page = device.page
    order = {"kinds": ["image", "mend", "best"], "level": 3, "count": 3, "seed": 1}
    puzzles = page.request.post(f"{site.url}api/puzzles", data=order).json()["puzzles"]
    device.open(f"{site.url}#class/puzzles/image+mend+best/3/3/marks/seed=1")
    for puzzle in puzzles:
        device.press(device.button("Try an answer"))
        choose(device, puzzle, [near_miss(puzzle)])
        device.press(device.button("Check"))
        expect(device.prompt).to_contain_text("Not yet")
        expect(device.prompt).not_to_contain_text(re.compile("(line|place) is right"))
        if puzzle["kind"] != "best":
            expect(page.locator(".puzzle-mark.wrong")).to_have_count(1)
            expect(page.locator(".puzzle-crossings, .puzzle-ring, .mirror-view")).to_have_count(0)
        page.keyboard.press("PageDown")
        expect(device.button("Show the answer")).to_be_visible()
        device.press(device.button("Next puzzle"))
