"""The game's cards on the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import views
from tests.browser.learning_tour import CARD, IN_ADDRESS


def step_to(page, key, steps):
    for step in steps:
        page.keyboard.press(key)
        expect(page.locator(".mirror-view")).to_have_attribute("data-step", str(step))


def font_size(page, selector):
    return page.locator(selector).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")


@pytest.mark.before_python
def test_a_card_fills_the_screen_and_shows_the_best_line_only_when_asked(edition, new_device):
    device = new_device("desktop").open(f"{edition.url}#class")
    page = device.page
    device.press(page.get_by_label("Standard"))
    page.keyboard.press("ArrowRight")
    card = page.locator(".card").get_attribute("data-card")
    assert 9 <= len(re.findall("[RBGY]", card)) <= 13
    page.wait_for_function("() => document.fullscreenElement")
    best, (line, facing) = views(card)[:2]
    page.keyboard.press("Space")
    expect(device.prompt).to_contain_text("Press again")
    expect(page.locator(".mirror-view")).to_have_count(0)

    device.claim(line)
    device.press(page.locator(f"[data-facing='{facing}']"))
    step_to(page, "Space", (1, 2, 3))
    step_to(page, "PageUp", (2, 1))
    step_to(page, "PageDown", (2, 3, 4))
    expect(page.locator("text.total")).to_have_attribute("opacity", "0")
    expect(page.locator(".workings")).to_have_count(0)
    step_to(page, "Space", (5,))
    points = f"{oracle.points(card, line, facing)} point"
    expect(device.prompt).to_contain_text(points)
    page.keyboard.press("Space")
    expect(page.locator(".tried b")).to_have_text(str(oracle.points(card, line, facing)))

    device.press(device.button("Show the best line"))
    expect(page.locator(".mirror-view")).to_have_attribute("data-view", f"{best[0]} {best[1]}")
    step_to(page, "Space", range(1, 6))
    expect(device.prompt).to_contain_text(f"{oracle.points(card, *best)} points")
    page.keyboard.press("Space")
    expect(page.locator(".card")).not_to_have_attribute("data-card", card)
    expect(page.locator(".mirror-view, .tried > li")).to_have_count(0)
    later = page.locator(".card").get_attribute("data-card")
    for key, shown in (("PageUp", card), ("PageDown", later)):
        page.keyboard.press(key)
        expect(page.locator(".overlaid > .card")).to_have_attribute("data-card", shown)
    device.press(device.button("End the lesson"))
    page.wait_for_function("() => !document.fullscreenElement")


def test_a_typed_card_survives_a_reload_and_reads_from_afar(site, new_device):
    device = new_device("tablet-wide", has_touch=False).open(f"{site.url}#class")
    page = device.page
    page.get_by_label("Or a card’s code").fill(CARD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site.url}#class/{IN_ADDRESS}")
    page.reload()
    expect(page.locator(".card")).to_have_attribute("data-card", CARD)
    device.claim(4)
    device.press(page.locator("[data-facing='E']"))
    step_to(page, "Space", (1, 2))
    assert page.locator(".mirror-view").bounding_box()["height"] > 0.8 * 768
    assert font_size(page, ".prompt strong") > 768 / 24
    step_to(page, "Space", (3, 4, 5))
    assert font_size(page, ".workings dt") >= 28
    page.keyboard.press("Digit7")
    expect(page.locator(".tried > li")).to_contain_text("Line 4")
    page.keyboard.press("PageUp")
    for part in (".prompt small", ".tried > li", ".key"):
        assert font_size(page, part) >= 28

    # A card that comes after the projector was left does not reopen it.
    held = []
    page.route("**/api/cards*", lambda route: held.append(route))
    device.press(device.button("Next card"))
    expect(page.get_by_text("the cards are on their way")).to_be_visible()
    device.press(device.button("End the lesson"))
    held[0].continue_()
    expect(device.button("Draw a new card")).to_be_enabled()
    assert page.url == f"{site.url}#class"


@pytest.mark.before_python
def test_a_clicker_alone_reaches_the_best_line_but_a_run_of_presses_does_not(edition, device):
    card = "G..../.G.../R..../...../....Y"
    page = device.open(f"{edition.url}#class/{card.replace('/', '-')}").page
    device.number(1).wait_for()
    expect(page).to_have_title("Show the class · Miroir")
    page.evaluate("() => { window.now = performance.now(); performance.now = () => now }")

    def click(key, after_ms):
        page.evaluate("ms => { now += ms }", after_ms)
        page.keyboard.press(key)

    for _ in range(5):
        click("PageDown", 300)
    expect(device.prompt).to_contain_text("Press again to show the answer")
    click("PageUp", 1000)
    expect(device.prompt).to_contain_text("Choose a number")
    click("PageDown", 1000)
    # The offer has lapsed by this press, which only makes it again.
    click("PageDown", 6000)
    expect(page.locator(".mirror-view")).to_have_count(0)
    click("PageDown", 1000)
    for caption in (
        "This side stays",
        "Where does the image land?",
        "How many points?",
        "Sort the balls",
        "Nothing cancels",
        f"{oracle.points(card, *views(card)[0])} points",
    ):
        expect(page.locator(".prompt strong")).to_have_text(caption)
        click("PageDown", 1000)
    expect(page.locator(".card")).not_to_have_attribute("data-card", card)
