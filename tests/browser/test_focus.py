"""Tab goes through the card and on, and the focus is picked up only when it has been dropped."""

from playwright.sync_api import expect

from tests import oracle
from tests.browser import tables

ARROWS = {"N": "ArrowUp", "S": "ArrowDown", "W": "ArrowLeft", "E": "ArrowRight"}
# From inside the page, so that a slow machine cannot part the two digits.
TYPE_TWELVE = """async () => {
    for (const key of "12") {
        const init = { key, code: `Digit${key}`, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
        await new Promise((go) => setTimeout(go, 50));
    }
}"""


def tab_through_the_lines(device, pawns=()):
    keys, focused = device.page.keyboard, device.page.locator(":focus")
    device.number(1).wait_for()
    device.page.locator(".board").focus()
    for name in (*pawns, *(f"Line {line}" for line in range(1, 13))):
        keys.press("Tab")
        expect(focused).to_have_accessible_name(name)
    for line in range(11, 0, -1):
        keys.press("Shift+Tab")
        expect(focused).to_have_accessible_name(f"Line {line}")
    for _ in range(12):
        keys.press("Tab")


def test_tab_passes_every_line_in_a_game(site, new_device):
    device = new_device("desktop")
    tables.race(site, device)
    expect(device.page.locator(":focus")).to_have_accessible_name("The card")
    tab_through_the_lines(device)
    expect(device.page.locator(".board:focus-within")).to_have_count(0)


def test_tab_passes_every_line_in_practice(site, device):
    device.open(f"{site.url}#practise/endless/best/auto")
    tab_through_the_lines(device)
    expect(device.page.locator(".board:focus-within")).to_have_count(0)


def test_tab_comes_to_the_pawns_before_the_lines_on_a_shared_screen(site, device):
    tables.together(site, device)
    device.flip()
    tab_through_the_lines(device, pawns=("Zoé’s pawn", "Sam’s pawn"))


def test_keys_play_a_round_for_two_whatever_was_clicked_last(site, new_device):
    device = new_device("desktop")
    page, keys = device.page, device.page.keyboard
    tables.together(site, device, rounds=2)
    device.press(device.button("Menu"))
    for key in ["Tab"] * 10 + ["Shift+Tab"] * 10:
        keys.press(key)
        # Past the last control the focus visits the browser's own bar, but never the page beneath.
        assert page.locator(":focus:not(dialog, dialog *)").count() == 0
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    keys.press("Escape")
    keys.press("Space")
    expect(device.number(12).locator("kbd")).to_have_text(["1", "2"], use_inner_text=True)
    expect(device.number(12).locator("kbd").first).to_be_visible()

    device.press(page.locator(".dock[data-seat='0']"))
    page.evaluate(TYPE_TWELVE)
    expect(device.pawn(12)).to_be_attached()
    device.press(page.locator(".dock[data-seat='1']"))
    keys.press("1")
    expect(device.pawn(1)).to_be_attached()

    for line, confirm in ((12, "Enter"), (1, "Space")):
        facing = oracle.FACINGS[line][0]
        side = page.locator(f"[data-facing='{facing}']")
        expect(side).to_have_attribute("aria-pressed", "false")
        expect(device.prompt).to_contain_text("Zoé" if line == 12 else "Sam")
        for letter in facing:
            keys.press(ARROWS[letter])
        expect(side).to_have_attribute("aria-pressed", "true")
        keys.press(confirm)
    page.locator(".mirror-view").wait_for()
    keys.press("Space")
    expect(device.flip_button).to_be_visible()

    # A control that was gone to by keyboard keeps its keys.
    page.locator(".bar button").first.focus()
    keys.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
