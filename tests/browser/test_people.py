"""Any name, any eyes, any hands."""

import re
from base64 import b64encode
from itertools import combinations
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import views, with_totals
from tests.browser.tables import lobby, play, race, together

NAMES = ["Zoé", "Łukasz", "明", "O'Neil", "<b>Al</b>", "=1+1"]
ONE_OF_EACH = "R.B../...../G.Y../...../....."
ARROWS = {"N": "ArrowUp", "S": "ArrowDown", "W": "ArrowLeft", "E": "ArrowRight"}
# What the top row gives on a French keyboard, and where those keys are.
AZERTY = list(
    zip("&é\"'(-è_çà)=", [*(f"Digit{n}" for n in "1234567890"), "Minus", "Equal"], strict=True)
)
GREYS = """async (png) => {
    const image = await createImageBitmap(await (await fetch(png)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const cell = image.width / 7;
    return [[1, 1], [3, 1], [1, 3], [3, 3]].map(([x, y]) => {
        const { data } = pen.getImageData((x + 0.25) * cell, (y + 0.25) * cell, cell / 2, cell / 2);
        return [...data].filter((_, index) => index % 4 === 0);
    });
}"""


def tab_to(device, locator):
    locator.wait_for()
    for _ in range(40):
        if locator.evaluate("element => element === document.activeElement"):
            expect(locator).not_to_have_attribute("aria-disabled", "true")
            return
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {locator}")


def enter(device, locator):
    tab_to(device, locator)
    device.page.keyboard.press("Enter")


def test_names_are_shown_as_typed_and_six_can_play(site, new_device):
    device = new_device("tablet")
    together(site, device, names=NAMES, seats=6, rounds=1)
    page = device.page
    expect(page.locator(".players bdi")).to_have_text(NAMES)
    device.flip()
    card = device.card
    chosen = views(card)[::-1][-6:]
    for seat, (line, _) in enumerate(chosen):
        device.drag(seat, line)
        device.pawn(line).wait_for(state="attached")
    for name, (_, facing) in zip(NAMES, chosen, strict=True):
        expect(device.prompt).to_contain_text(name)
        for _ in range(2):
            page.keyboard.press(ARROWS[facing[0]])
    device.skip()
    expect(device.title).to_have_text("=1+1 wins!")
    expect(page.locator(".sheet bdi")).to_have_text(NAMES)
    expect(page.locator(".sheet button").first).to_have_accessible_name(
        re.compile(rf"points? \({NAMES[0]}, round 1\)")
    )
    assert device.sheet() == with_totals([[oracle.points(card, *view) for view in chosen]])
    assert page.locator("bdi b").count() == 0


def test_namesakes_can_be_told_apart(site, device):
    together(site, device, names=("Sam", "Sam", "Sue"))
    expect(device.page.locator(".players bdi")).to_have_text(["Sam (1)", "Sam (2)", "Sue"])
    expect(device.page.locator(".players text")).to_have_text(["A", "B", "Su"])


def test_one_tap_shows_how_a_score_was_counted(site, device):
    al = race(site, device, deck=[ONE_OF_EACH] * 10)
    play(al, 1)
    device.play(5, "W")
    device.skip()
    device.press(device.page.locator(".players [data-seat='0'] .gain"))
    dialog = device.page.get_by_role("dialog")
    expect(dialog.locator("dt")).to_have_text(
        ["2 red against 1 blue", "2 green", "1 yellow", "Total"]
    )
    expect(dialog.locator("dd")).to_have_text(["+1", "+2", "−1", "2 points"])
    expect(dialog).to_contain_text("a ball on the line once")


def test_a_whole_game_by_an_azerty_keyboard_from_first_page_to_review(site, new_device):
    device = new_device("desktop").open(site.url)
    page, keys = device.page, device.page.keyboard
    devtools = device.context.new_cdp_session(page)
    enter(device, device.link("Each on their own device"))
    tab_to(device, page.get_by_label("Your nickname"))
    keys.type("Zoé")
    tab_to(device, page.get_by_role("spinbutton", name="Rounds"))
    keys.type("2")
    enter(device, device.button("Open the table"))
    enter(device, device.button("Bruno"))
    enter(device, device.button("Start the game"))
    expected = []
    for line in (12, 2):
        expect(device.flip_button).to_have_attribute("aria-disabled", "false")
        keys.press("Space")
        card, facing = device.card, oracle.FACINGS[line][1]
        key, code = AZERTY[line - 1]
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        page.locator(".sides").wait_for()
        keys.press(ARROWS[facing[0]])
        page.locator(".shade").wait_for()
        keys.press("Enter")
        expected.append(oracle.points(card, line, facing))
        enter(device, device.button("Skip"))
    assert [row[0] for row in device.sheet()] == [*expected, sum(expected)]
    enter(device, device.link("Review the game"))
    page.wait_for_url("**#review")
    expect(device.title).to_be_focused()


def test_a_screen_reader_can_explore_the_card_and_hears_the_game(site, device):
    al = race(site, device, deck=[ONE_OF_EACH] * 10)
    page = device.page
    cells = page.get_by_role("table", name="The card’s balls").get_by_role("cell")
    assert cells.all_text_contents()[1:6] == ["red", "empty", "blue", "empty", "empty"]
    expect(device.button("Line 5")).to_have_accessible_description(
        "Left: 1 red, 1 green. Right: nothing. On the line: 1 blue, 1 yellow."
    )
    spoken = page.locator("[aria-live=polite]")
    play(al, 4, "W")
    expect(spoken).to_have_text("Line 4, taken by Al")
    # A screen reader clicks without a press.
    device.button("Line 4, taken by Al").dispatch_event("click", {"detail": 0})
    expect(page.get_by_role("status").first).to_contain_text("Al took line 4")
    device.button("Line 5").dispatch_event("click", {"detail": 0})
    device.face("W")
    device.skip()
    expect(spoken.locator("p")).to_have_text(
        ["Al: 4 points, 4 in all.", "Zoé: 2 points, 2 in all."]
    )


def test_in_greyscale_each_colour_has_a_shape_of_its_own(site, new_device):
    device = new_device("desktop")
    race(site, device, deck=[ONE_OF_EACH] * 10)
    devtools = device.context.new_cdp_session(device.page)
    devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
    png = b64encode(device.page.locator(".face-up > .card").screenshot()).decode()
    balls = device.new_tab().evaluate(GREYS, f"data:image/png;base64,{png}")
    # A mark is what stands out from the rest of its ball, whatever their greys.
    marks = [[abs(grey - sorted(ball)[len(ball) // 2]) > 60 for grey in ball] for ball in balls]
    for one, other in combinations(marks, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 0.05 * len(one)


def test_forced_dark_mode_leaves_the_card_alone(site, device):
    race(site, device)
    card = device.page.locator(".face-up > .card")
    before = card.screenshot()
    devtools = device.context.new_cdp_session(device.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot() == before


def test_starting_points_are_shown_apart_and_offered_after_a_lopsided_game(site, device):
    green = "GGGGG/GGGGG/...../...../....."
    al = lobby(site, device, deck=[green], rounds=1)
    page = device.page
    device.help_for("Zoé").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="starts with 3 points")).to_be_visible()
    device.start()
    device.flip()
    al.until(phase="racing")
    play(al, 11, "N")
    device.play(12, "S")
    device.skip()
    assert device.sheet() == [[0, 20], [3, 20]]
    expect(page.locator(".head-start td")).to_have_text(["+3", "0"])
    expect(page.locator(".even")).to_contain_text("Zoé +20")
    device.press(page.locator(".even"))
    expect(page.locator(".players .total")).to_have_text(["20", "0"])


def test_a_number_being_typed_outlasts_a_guest_sitting_down(site, device):
    al = lobby(site, device)
    page, keys = device.page, device.page.keyboard
    field = device.help_for("Zoé")
    field.fill("1")
    site.connect(device.code).join("Bo")
    expect(page.get_by_role("radio", name="Bo").last).to_be_visible()
    keys.type("2")
    keys.press("Enter")
    expect(field).to_have_value("12")
    al.until(lambda state: state["players"][0]["starting_points"] == 12)

    # A browser reports no change for a number that is typed back as it was.
    keys.press("Backspace")
    keys.type("2")
    device.press(device.button("Starting points: one more"))
    expect(field).to_have_value("13")


def test_the_page_can_go_on_a_home_screen(site, device):
    page = device.open(f"{site.url}t/{site.create()}").page
    address = page.locator("link[rel=manifest]").evaluate("link => link.href")
    assert device.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    manifest = page.request.get(address).json()
    assert urljoin(address, manifest["start_url"]) == site.url
    apple = page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href")
    icons = {urljoin(address, icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    for url, size in {**icons, apple: "180x180"}.items():
        png = page.request.get(url).body()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == size
