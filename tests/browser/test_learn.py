"""The introduction."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import views
from tests.browser.tables import QUICK, change_tables
from tests.support.static import hosted


def expect_points(device, card, line, facing):
    points = str(oracle.points(card, line, facing))
    expect(device.prompt).to_contain_text(f" {points} points")


def test_a_child_who_makes_every_mistake_reaches_the_gentler_start(site, new_device):
    device = new_device(seasoned=False).open(site.url)
    device.start()
    card = device.card
    device.claim(5)
    expect_points(device, card, 5, "W")
    device.press(device.button("Next"))
    for choose, poor, best in (
        (lambda _, facing: device.face(facing), (11, "N"), (11, "S")),
        (lambda line, _: device.claim(line), (11, "N"), (5, "W")),
        (lambda _, facing: device.face(facing), (5, "W"), (5, "E")),
    ):
        device.page.reload()
        card = device.card
        for view, onward in ((poor, "Try again"), (best, "Next")):
            choose(*view)
            expect_points(device, card, *view)
            device.press(device.button(onward))
    expect(device.button("Take on Bruno")).to_be_visible()
    device.press(device.button("A gentler start"))
    expect(device.title).to_have_text("Round 1 of 10")
    assert site.connect(device.code).until(phase="waiting")["settings"]["deck"] == "junior"
    device.page.go_back()
    device.start()
    expect(device.title).to_have_text("Round 1 of 10")


@pytest.mark.before_python
def test_the_keyboard_alone_finishes_it_and_never_loses_its_place(edition, device):
    page = device.open(f"{edition.url}#learn").page
    focused = page.locator(":focus")

    def enter(name):
        expect(focused).to_have_accessible_name(name)
        expect(focused).not_to_have_attribute("aria-disabled", "true")
        page.keyboard.press("Enter")

    for arrow in ("ArrowDown", "ArrowRight"):
        enter("Line 5")
        expect(page.locator(".board [role=status]")).to_contain_text("In sight:")
        enter("Next")
        expect(focused).to_have_attribute("aria-pressed", "false")
        page.keyboard.press(arrow)
        expect(device.prompt).to_contain_text("once more")
        page.keyboard.press(arrow)
        enter("Next")
    expect(focused).to_have_text("Take on Bruno")


def test_it_comes_back_for_each_person_until_they_finish_or_skip_it(site, new_device):
    device = new_device(seasoned=False).open(site.url)
    device.start()
    device.claim(5)
    device.press(device.link("Back"))
    device.start()
    device.press(device.button("Skip"))
    device.press(device.button("Take on Bruno"))
    expect(device.title).to_have_text("Round 1 of 10")
    device.open(site.url).start()
    expect(device.title).to_have_text("Round 1 of 10")

    # A name that is new on this device is someone new, who is offered it as a guest.
    al = site.connect(site.create(**QUICK)).join("Al")
    device.open(f"{site.url}t/{al.code}").sit("Zoé").sit("Tom")
    offer = device.button("New here? Learn in a minute")
    expect(offer).to_have_count(0)
    bo = site.connect(site.create(**QUICK)).join("Bo")
    device.open(f"{site.url}t/{bo.code}").sit("Tom")
    device.press(offer)
    device.press(device.button("Skip"))
    expect(device.seats).to_have_count(2)
    expect(offer).to_have_count(0)


def test_skip_leads_to_the_choice_which_can_be_changed_until_the_table_comes(site, new_device):
    device = new_device(seasoned=False).open(site.url)
    held = []
    device.page.route("**/api/tables", lambda route: held.append(route))
    device.start()
    device.press(device.button("Skip"))
    for choice in ("Take on Bruno", "A gentler start"):
        with device.page.expect_request("**/api/tables"):
            device.press(device.button(choice))
        expect(device.button(choice)).to_have_attribute("aria-pressed", "true")
    for route in held:
        with device.page.expect_response("**/api/tables"):
            route.continue_()
    assert site.connect(device.code).until(phase="waiting")["settings"]["deck"] == "junior"


def test_a_slow_line_gives_the_time_left_and_a_card_to_play_with(site_folder, device):
    # The download is under way, but never ends.
    with hosted(site_folder, withheld="/runtime-") as url:
        tools = device.context.new_cdp_session(device.page)
        tools.send("Network.enable")
        speeds = {"downloadThroughput": 200_000, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})
        device.open(url).start()
        dialog = device.page.get_by_role("dialog", name="While you wait")
        expect(dialog).to_contain_text(re.compile(r"about \d+\ss"))
        card = dialog.locator("[data-card]").get_attribute("data-card")
        assert set(card) == set("GY./")
        expect(dialog.get_by_role("button", name="Line")).to_have_count(6)
        device.claim(5)
        device.press(device.side("W"))
        expect(dialog).to_contain_text(f"{oracle.points(card, 5, 'W')} point".replace("-", "−"))
        device.press(device.button("Close"))
        expect(device.page.get_by_text("Fetching the game")).to_be_visible()


@pytest.mark.tier("all")
def test_two_heavy_defeats_offer_the_gentler_start_again(site, device):
    gentler = device.button("A gentler start")
    change_tables(device, countdown_ms=0)
    device.page.clock.install()
    device.open(site.url).start()
    for defeats in (1, 2):
        for _ in range(10):
            device.flip()
            card = device.card
            line, _ = views(card)[-1]
            device.play(line, min(oracle.FACINGS[line], key=partial(oracle.points, card, line)))
            device.skip()
            device.page.clock.fast_forward(1500)
        device.sheet()
        expect(gentler).to_have_count(defeats - 1)
        device.press(gentler if defeats == 2 else device.button("Play again"))
    expect(device.title).to_have_text("Round 1 of 10")
    assert site.connect(device.code).until(phase="waiting")["settings"]["deck"] == "junior"
