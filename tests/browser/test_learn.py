"""The tutorial."""

import pytest
from playwright.sync_api import expect

from tests import oracle


def test_a_child_who_makes_every_mistake_reaches_a_real_race(site, new_device):
    device = new_device(seasoned=False).open(f"{site.url}#learn")
    page = device.page
    device.claim(3)
    expect(device.prompt).to_contain_text("That is 3. Touch 5")
    device.claim(5)
    device.press(device.button("Next"))
    for line in (11, 5, 8):
        card = page.locator(".card").get_attribute("data-card")
        device.claim(line)
        facing = page.locator(".mirror-view").get_attribute("data-view").split()[1]
        points = oracle.points(card, line, facing)
        wrong = next(n for n in page.locator(".answer").all_inner_texts() if int(n) != points)
        device.press(device.button(wrong))
        expect(device.prompt).to_contain_text(f"No, it is not {wrong}.")
        device.press(device.button(str(points)))
        expect(device.prompt).to_contain_text(f"{points} points")
        device.press(device.button("Next"))
    page.reload()
    expect(page.get_by_role("img", name="Step 5 of 6")).to_be_visible()
    card = page.locator(".card").get_attribute("data-card")
    device.claim(5)
    device.face("W")
    expect(device.prompt).to_contain_text(f"Oops, −{-oracle.points(card, 5, 'W')} points")
    device.press(device.button("Try again"))
    x, y = device.centre(page.locator(".cue circle").last)
    page.touchscreen.tap(x, y)
    expect(device.prompt).to_contain_text("Touch the same side again")
    expect(page.locator("[data-facing='E']")).to_be_enabled()
    page.touchscreen.tap(x, y)
    expect(device.prompt).to_contain_text(f"The better side: {oracle.points(card, 5, 'E')} points")
    device.press(device.button("Next"))
    device.press(device.button("Let’s play!"))
    device.flip()
    device.number(1).wait_for()
    expect(device.title).to_have_text("Round 1 of 3")


@pytest.mark.before_python
def test_the_keyboard_alone_finishes_it_and_never_loses_its_place(edition, device):
    page = device.open(f"{edition.url}#learn").page
    focused = page.locator(":focus")

    def enter(name):
        expect(focused).to_have_accessible_name(name)
        expect(focused).not_to_have_attribute("aria-disabled", "true")
        page.keyboard.press("Enter")

    enter("Line 5")
    enter("Next")
    for line, first, tabs, right in ((11, 2, 0, 2), (5, 0, 1, 4), (8, 2, 1, 3)):
        enter(f"Line {line}")
        expect(focused).to_have_text(str(first))
        expect(page.locator(".board [role=status]")).to_contain_text("In sight:")
        for _ in range(tabs):
            page.keyboard.press("Tab")
        enter(str(right))
        enter("Next")
    enter("Line 5")
    expect(focused).to_have_text("Left")
    page.keyboard.press("ArrowRight")
    expect(device.prompt).to_contain_text("again")
    page.keyboard.press("ArrowRight")
    enter("Next")
    expect(focused).to_have_text("Let’s play!")


@pytest.mark.before_python
def test_leaving_early_keeps_the_offer(edition, new_device):
    device = new_device(seasoned=False).open(f"{edition.url}#learn")
    device.claim(5)
    expect(device.page).to_have_title("Learn by doing · Miroir")
    device.press(device.link("Leave the tutorial"))
    expect(device.page.locator(".offer")).to_be_visible()
    expect(device.page).to_have_title("Miroir, the mirror game")
