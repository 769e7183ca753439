"""Explore: any card, with a mirror that moves."""

import cmath
import re

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import number, on_lan
from tests.browser.fingers import Fingers
from tests.browser.learning_tour import CARD, IN_ADDRESS

# By the browser's own transforms: two points of the mirror's foot, then the images of two points.
REFLECTED = """() => {
    const [mirror, image] = [".mirror", ".mirror-image > div"].map(
        (part) => new DOMMatrix(getComputedStyle(document.querySelector(part)).transform));
    const both = mirror.multiply(image);
    return [[mirror, 0, 0], [mirror, 100, 0], [both, 100, 0], [both, 0, 100]]
        .map(([matrix, x, y]) => matrix.transformPoint({ x, y })).map(({ x, y }) => [x, y]);
}"""


def expect_mirror(device, line, facing):
    expect(device.page.locator(".mirror-view")).to_have_attribute("data-view", f"{line} {facing}")
    total = str(oracle.points(CARD, line, facing)).replace("-", "−")
    expect(device.page.locator(".short-sum dd").last).to_have_text(total)
    pair, left = (device.page.locator(f".short-sum {part}").first for part in ("dt", "dd"))
    more, fewer = map(int, pair.text_content().split("−"))
    assert more - fewer == int(left.text_content())
    assert device.page.url.endswith(f"#explore/{IN_ADDRESS}/{line}/{facing}")


@pytest.mark.before_python
def test_touch_and_keys_move_the_mirror_and_the_address_follows(edition, device):
    page = device.open(f"{edition.url}#explore/{IN_ADDRESS}").page
    device.claim(10)
    expect_mirror(device, 10, "N")
    device.claim(10)
    expect_mirror(device, 10, "S")
    for key, *view in [
        ("Equal", 12, "S"),
        ("ArrowRight", 1, "SW"),
        ("ArrowUp", 1, "NE"),
        ("ArrowLeft", 12, "N"),
        ("Shift+ArrowRight", 1, "NE"),
        ("Shift+ArrowUp", 1, "NE"),
        ("Shift+ArrowDown", 2, "NE"),
        ("Shift+ArrowLeft", 11, "N"),
        ("ArrowRight", 12, "N"),
    ]:
        page.keyboard.press(key)
        expect_mirror(device, *view)
    box = page.locator(".card").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] * 0.45, box["y"] + box["height"] * 5.4 / 7)
    expect_mirror(device, 12, "S")
    page.reload()
    expect_mirror(device, 12, "S")


def test_the_image_is_true_all_through_a_drag_and_the_mirror_settles_on_a_line(site, device):
    page = device.open(f"{site.url}#explore/{IN_ADDRESS}/11/S").page
    centre = complex(*device.centre(device.mirror))
    fingers = Fingers(device)

    # From a number, which must not take the drag for a tap.
    start = complex(*device.centre(device.number(5)))
    fingers.draw(lambda part: [start + 28j * part])
    expect_mirror(device, 12, "S")
    fingers.draw(lambda part: [centre - 36j * part])
    expect_mirror(device, 11, "S")
    fingers.draw(lambda part: [centre + end * cmath.exp(1.5j * part) for end in (-50, 50)])
    expect_mirror(device, 5, "W")

    handle = complex(*device.centre(page.locator(".handle > span").last)) - centre
    for angle, key, view in ((0.6, "Escape", (5, "W")), (2.9, "Shift", (5, "E"))):
        page.mouse.move((centre + handle).real, (centre + handle).imag)
        page.mouse.down()
        to = centre + handle * cmath.exp(1j * angle)
        page.mouse.move(to.real, to.imag)
        expect(page.locator(".bench.moving")).to_be_visible()
        foot, along, *images = (complex(*point) for point in page.evaluate(REFLECTED))
        direction = (along - foot) / abs(along - foot)
        assert cmath.phase(direction / 1j) == pytest.approx(angle, abs=0.02)
        for point, image in zip((100, 100j), images, strict=True):
            true = foot + direction * ((point - foot) / direction).conjugate()
            assert image == pytest.approx(true, abs=0.1)
        page.keyboard.press(key)
        page.mouse.up()
        expect_mirror(device, *view)


@pytest.mark.before_python
def test_all_24_results_come_on_request_and_move_the_mirror(edition, device):
    page = device.open(f"{edition.url}#explore/{CARD}/6/E").page
    expect(page.locator(".mirror-view")).to_have_attribute("data-view", "6 E")
    results = page.locator("[data-result]")
    expect(results).to_have_count(0)
    device.press(device.button("All 24 results"))
    shown = results.evaluate_all("all => all.map((one) => [one.dataset.result, one.textContent])")
    assert {view: number(points) for view, points in shown} == {
        f"{line} {facing}": oracle.points(CARD, line, facing)
        for line, facings in oracle.FACINGS.items()
        for facing in facings
    }
    device.press(page.locator("[data-result='8 SE']"))
    expect_mirror(device, 8, "SE")
    for width, height in ((568, 320), (667, 375), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        box = results.first.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        expect(device.button("All 24 results")).to_be_in_viewport(ratio=1)


@pytest.mark.before_python
def test_a_card_is_fresh_or_typed_and_a_bad_code_is_explained(edition, device):
    page = device.open(f"{edition.url}#explore").page
    card = page.locator(".card")
    assert 6 <= len(re.findall("[RBGY]", card.get_attribute("data-card"))) <= 8
    device.press(device.button("Cards"))
    device.press(page.get_by_label("Expert"))
    device.press(device.button("Draw a new card"))
    expect(card).to_have_attribute("data-card", re.compile(r"([RBGY][./]*){14}"))
    device.press(device.button("Cards"))
    field = page.get_by_label("Or a card’s code")
    for typed, problem in [
        ("R.X../<b>", "“X” is not a ball"),
        ("R..../.....", "needs 5 rows, and this code has 2"),
        ("R..../...../RR/...../.....", "Row 3 needs 5 places, and has 2"),
    ]:
        field.fill(typed)
        field.press("Enter")
        expect(page.locator("form .problem")).to_contain_text(problem)
    field.fill(" r.g.y .b..r g..y. .yb.. b…g ")
    field.press("Enter")
    expect_mirror(device, 5, "W")
    device.open(f"{edition.url}#explore/RRRRR")
    expect(page.locator("form .problem")).to_contain_text("this code has 1")


@pytest.mark.before_python
def test_back_returns_to_the_screen_that_led_here_or_else_to_the_hub(edition, device):
    page = device.open(f"{edition.url}#rules").page
    page.locator(".rules").wait_for()
    device.open(f"{edition.url}#explore/{IN_ADDRESS}/5/W").claim(2)
    expect_mirror(device, 2, "NE")
    page.reload()
    shared = device.second_tab()
    device.press(device.button("Back"))
    page.wait_for_url(f"{edition.url}#rules")
    shared.press(shared.button("Back"))
    shared.page.wait_for_url(f"{edition.url}#practise")


def test_a_card_is_shared_as_a_link_if_others_can_reach_it_and_else_as_a_code(site, device):
    screen = f"#explore/{IN_ADDRESS}/10/N"
    for root, name, start in ((on_lan(site.url), "link", on_lan(site.url)), (site.url, "code", "")):
        device.open(root + screen).press(device.button("Share"))
        expect(device.page.get_by_role("textbox", name=f"The {name}")).to_have_value(start + screen)

    field = device.open(site.url).page.get_by_label("Have a code?")
    field.fill(screen)
    field.press("Enter")
    expect_mirror(device, 10, "N")
