"""Every screen fits, and passes axe-core, where room is shortest and sentences are longest."""

from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SIZES
from tests.browser.names import named
from tests.browser.tables import QUICK, play, race
from tests.browser.tour import TOURS

# The last is the one that the tours go on at.
VIEWPORTS = (SIZES["zoomed"], SIZES["phone-short"], SIZES["phone"])
MISFITS = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise((go) => setTimeout(go));
    const misfits = [];
    for (const part of document.querySelectorAll("html, .dialog")) {
        if (part.scrollWidth > part.clientWidth) misfits.push(`${part.tagName} scrolls sideways`);
    }
    for (const part of document.querySelectorAll(".prompt, .actions")) {
        const content = document.createRange();
        content.selectNodeContents(part);
        const [inner, outer] = [content, part].map((thing) => thing.getBoundingClientRect());
        const over = Math.max(outer.top - inner.top, inner.bottom - outer.bottom,
            outer.left - inner.left, inner.right - outer.right, inner.bottom - innerHeight);
        if (inner.height && over > 1) misfits.push(`${over} px too big: ${part.textContent}`);
    }
    for (const part of document.querySelectorAll(".key, .sheet td")) {
        const over = part.scrollWidth - part.clientWidth;
        if (over > 1) misfits.push(`${over} px too wide: ${part.textContent}`);
    }
    return misfits;
}"""
SPEAK = """(tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
}"""
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
    // At a page's end, a button that sticks to the bottom covers nothing.
    scrollTo(0, document.documentElement.scrollHeight);
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // Without `resultTypes`, axe also works out a selector for everything that passes.
    const runOnly = { type: "tag", values };
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    const { violations } = await axe.run(document, options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(VIOLATIONS)


def misfits(page):
    found = []
    for width, height in VIEWPORTS:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} by {height}: {misfit}" for misfit in page.evaluate(MISFITS)]
    return found


@contextmanager
def in_german(page):
    """The page follows the browser's language, so one tour serves for both."""
    page.evaluate(SPEAK, "de-DE")
    page.locator("html[lang=de]").wait_for(state="attached")
    yield
    page.evaluate(SPEAK, "fr-FR")
    page.locator("html[lang=fr]").wait_for(state="attached")


def faults(page):
    found = misfits(page) + violations(page)
    with in_german(page):
        return found + [f"in German, {misfit}" for misfit in misfits(page)]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_in_french_and_german_and_meets_wcag_aa(site, new_device, tour):
    screens = tour(site, partial(new_device, locale="fr-FR"))
    assert {name: found for name, page in screens if (found := faults(page))} == {}


def test_axe_would_notice_a_violation(site, device):
    device.open(site.url).button("Play").evaluate("button => button.replaceChildren()")
    assert [found.split(":")[0] for found in violations(device.page)] == ["button-name"]


def test_numbers_are_45_px_targets(site, device):
    race(site, device)
    boxes = [number.bounding_box() for number in device.page.locator(".numbers > button").all()]
    assert len(boxes) == 24
    assert min(box[side] for box in boxes for side in ("width", "height")) >= 45


FIRST_NAMES = ("Anne", "Zoé", "Léa", "Lou", "Ava", "Mia")
LONG_NAMES = [f"{first}-Marguerite de Lisle" for first in FIRST_NAMES]


@pytest.mark.parametrize(("here", "least"), [(1, 270), (6, 235)], ids=["apart", "together"])
def test_six_long_names_leave_a_short_screen_to_the_card(site, new_device, here, least):
    device = new_device(locale="fr-FR")
    page = device.open(f"{site.url}t/{site.create(seats=6, **QUICK)}").page
    for name in LONG_NAMES[:here]:
        device.sit(name)
    others = [site.connect(device.code).join(name) for name in LONG_NAMES[here:]]
    host = site.connect(device.code)
    host.resume(device.stored("games")["list"][0]["tokens"][0])
    for seat in range(6):
        host.send("starting_points", seat=seat, points=120)
    host.send("start")
    device.flip()
    device.number(1).wait_for()
    host.until(phase="racing")
    play(host, 3)
    device.pawn(3).wait_for(state="attached")
    if others:
        expect(device.prompt).to_contain_text("On attend")
    page.set_viewport_size({"width": 320, "height": 454})
    page.wait_for_function("() => document.querySelector('.square').offsetWidth < 280")
    assert device.board.locator("[data-card]").bounding_box()["width"] >= least
    if not others:
        # On one device, Pause has the sheet's place until the round is over.
        for seat in range(1, 6):
            client = site.connect(device.code)
            client.resume(device.stored("games")["list"][0]["tokens"][seat])
            client.move("pass")
    device.press(page.get_by_role("button", name="Feuille de score"))
    start = page.get_by_role("rowheader", name=named("sheet.start"))
    expect(
        page.get_by_role("dialog").get_by_role("row").filter(has=start).get_by_role("cell")
    ).to_have_text(["+120"] * 6)
    assert misfits(page) == []


def test_a_race_fits_with_text_at_200_percent(site, new_device):
    device = new_device(locale="de-DE")
    race(site, device)
    device.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert misfits(device.page) == []
