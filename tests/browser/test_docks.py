"""Several people at one screen."""

from playwright.sync_api import expect

from tests import oracle
from tests.browser import tables

NAMES = ("Maximiliane-Alexandrine", "W" * 24, "Al", "Mathéo", "Oma Hildegard", "Bo")
NAMES_SHOW = """() => [...document.querySelectorAll(".dock")].map((dock) => {
    const name = dock.querySelector("bdi");
    const [a, b] = [name, dock].map((part) => part.getBoundingClientRect());
    const inside = a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
    return inside && name.clientWidth > 0;
})"""
TOO_WIDE = """() => [...document.querySelectorAll("html, #app, .page, main, .panel, p, label")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"""


def test_six_long_names_fit_a_phone_and_their_points_can_be_pressed(site, new_device):
    device = new_device(locale="de")
    page = device.page
    site.show(device, site.create(**tables.QUICK, seats=6))
    for name in NAMES:
        device.sit(name)
    device.help_for(NAMES[0])
    assert page.evaluate(TOO_WIDE) == []

    device.start()
    device.flip()
    device.number(1).wait_for()
    assert page.evaluate(NAMES_SHOW) == [True] * 6
    for seat in range(6):
        device.drag(seat, seat + 1)
        device.pawn(seat + 1).wait_for(state="attached")
    expect(page.locator(".dock bdi").first).to_have_text("Wähle die Seite")
    assert page.evaluate(NAMES_SHOW) == [True] * 6

    for line in range(1, 7):
        device.face(oracle.FACINGS[line][0])
    device.skip()
    expect(page.locator(".gain")).to_have_count(6)
    for button in page.locator(".gain").all():
        box = button.bounding_box()
        assert box["width"] >= 44
        assert box["height"] >= 32


def test_a_guest_s_lobby_has_room_for_the_host_s_long_name(site, device):
    code = site.create(**tables.QUICK)
    site.connect(code).join("W" * 24)
    device.open(f"{site.url}t/{code}").sit("Zoé")
    assert device.page.evaluate(TOO_WIDE) == []


def test_each_person_at_a_keyboard_has_a_key_for_their_pawn(site, new_device):
    device = new_device("desktop")
    keys = device.page.keyboard
    tables.together(site, device)
    device.flip()
    device.number(1).wait_for()
    expect(device.page.locator(".dock kbd:visible")).to_have_text(["S", "L"])

    keys.press("l")
    expect(device.prompt).to_have_text("Sam, touch a number.")
    keys.press("7")
    expect(device.pawn(7)).to_be_attached()
    keys.press("s")
    expect(device.prompt).to_have_text("Zoé, touch a number.")
    keys.press("5")
    expect(device.pawn(5)).to_be_attached()
    expect(device.prompt).to_contain_text("Sam, touch the side of line 7")
