"""A child keeps tapping one spot, and controls appear under the finger. Others hold the glass.

The page's clock is stopped and moved by hand, so the taps are 200 ms apart on any machine.
"""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.editing import CARDS, with_deck
from tests.browser.tables import lobby, play, race, together

BEAT_MS = 200
REVEAL_MS = 13_700


@pytest.fixture
def device(device):
    device.page.clock.install()
    return device


def stop_clock(device):
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 2)


def drum(device, spot, taps):
    for _ in range(taps):
        device.page.touchscreen.tap(*spot)
        device.page.clock.run_for(BEAT_MS)


def drum_until(device, spot, locator):
    gives_up_at = time.monotonic() + 30
    while not locator.count():
        assert time.monotonic() < gives_up_at
        drum(device, spot, 1)
    drum(device, spot, 4)


def test_no_tap_turns_the_card_as_the_reveal_ends(site, device):
    sent = device.sent()
    al = lobby(site, device)
    device.choose("lobby.oldest", "Al")
    device.start()
    al.until(phase="waiting")
    al.move("flip")
    device.play(5)
    stop_clock(device)
    play(al, 7)
    # The next card's button comes where Skip was, which is not what is being tried.
    spot = device.centre(device.button("Skip"))
    device.button("Skip").evaluate("skip => { skip.style.pointerEvents = 'none' }")
    device.page.clock.fast_forward(REVEAL_MS - 2000)
    drum_until(device, spot, device.flip_button)
    assert "flip" not in [command["type"] for command in sent]

    device.page.clock.resume()
    expect(device.toast).to_be_empty()
    device.flip()
    al.until(phase="racing", round=2)


def test_no_tap_places_a_pawn_as_the_card_turns_or_chooses_a_side_after_it(site, device):
    al = race(site, device)
    spot = device.centre(device.number(6))
    play(al, 7)
    device.play(5)
    device.page.locator(".mirror-view").wait_for()
    stop_clock(device)
    drum(device, spot, 2)
    al.until(phase="waiting", round=2)
    al.move("flip")
    drum_until(device, spot, device.number(6))
    expect(device.page.locator(".claim")).to_have_count(0)

    device.page.clock.run_for(1000)
    # Beside the line, where a touch on the card would keep that side.
    drum_until(device, (spot[0] + 18, spot[1]), device.page.locator(".sides"))
    expect(device.pawn(6)).to_be_attached()
    expect(device.page.locator(".shade")).to_have_count(0)


def test_no_tap_lands_on_the_final_screen(site, device):
    page = device.page
    al = race(site, device, rounds=1)
    play(al, 7)
    device.play(5)
    device.skip()
    for control in (".over .primary", ".sheet td button", ".over .bar > a"):
        spot = device.centre(page.locator(control).first)
        stop_clock(device)
        device.press(device.button("See the last round again"))
        page.clock.fast_forward(REVEAL_MS - 1000)
        # Whatever the reveal has on that spot is not what is being tried.
        page.locator(".stage").evaluate("stage => { stage.style.pointerEvents = 'none' }")
        drum_until(device, spot, page.locator(".page"))
        expect(page.locator(".over")).to_be_visible()
        expect(page.locator(".dialog")).to_have_count(0)
        page.clock.resume()
    assert al.state["next"] is None


def test_a_double_tap_does_one_thing(site, device):
    page = with_deck(site, device, CARDS[:4]).page
    thumbnails = page.get_by_role("radio")
    thumbnails.first.wait_for()
    stop_clock(device)

    def double_tap(control):
        control.scroll_into_view_if_needed()
        page.clock.run_for(1000)
        drum(device, device.centre(control), 2)

    double_tap(device.button("Delete the card"))
    expect(thumbnails).to_have_count(3)
    double_tap(thumbnails.first)
    double_tap(device.link("Done"))
    expect(device.button("Turn sound off")).to_be_visible()
    assert device.decks()[0]["cards"] == CARDS[1:4]

    # Two presses that are each aimed both count.
    page.clock.resume()
    for _ in range(2):
        device.button("Delete the card").click()
    expect(thumbnails).to_have_count(1)


def test_a_double_tap_that_deletes_a_game_opens_none_that_slides_under_it(site, device):
    page = device.page
    for _ in range(8):
        device.open(f"{site.url}t/{site.create()}").sit("Zoé")
        device.seats.filter(has_text="Zoé").wait_for()
    games = device.open(f"{site.url}#games").page.locator("main li:has(a[href*='/t/'])")
    expect(games).to_have_count(8)
    device.press(games.last.get_by_role("button"))
    # The list is at its end, so the page must scroll back as it gets shorter.
    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    spot = device.centre(device.button("Delete for everyone"))
    stop_clock(device)
    page.clock.run_for(1000)
    drum(device, spot, 1)
    expect(games).to_have_count(7)
    x, y = spot
    is_link = "([x, y]) => !!document.elementFromPoint(x, y).closest('a')"
    drum(device, next((x, y) for y in (y, y + 15) if page.evaluate(is_link, [x, y])), 1)
    assert page.url.endswith("#games")


def test_a_double_tap_on_a_pawn_lifts_it_and_the_next_number_places_no_other(site, device):
    page = device.page
    together(site, device)
    device.flip()
    device.number(1).wait_for()
    zoe, sam, number = map(device.centre, (device.dock(0), device.dock(1), device.number(5)))
    stop_clock(device)
    drum(device, zoe, 1)
    drum(device, sam, 2)
    expect(device.dock(1)).to_have_attribute("aria-pressed", "true")
    drum(device, number, 1)
    expect(device.prompt).to_contain_text("More than one pawn is up")
    expect(page.locator(".claim")).to_have_count(0)

    # A key that is pressed twice is one press too.
    page.keyboard.type("ss")
    expect(device.dock(0)).to_have_attribute("aria-pressed", "false")
    page.clock.run_for(1000)
    drum(device, sam, 1)
    expect(device.dock(1)).to_have_attribute("aria-pressed", "false")


def test_ten_quick_taps_on_a_stepper_give_ten_before_any_answer(site, device, network):
    al = lobby(site, device, via=network)
    field = device.help_for("Al")
    more = device.button("Starting points: one more")
    more.evaluate("more => more.scrollIntoView({ block: 'center' })")
    stop_clock(device)
    network.down_ms = 2000
    drum(device, device.centre(more), 10)
    expect(field).to_have_value("10")
    al.until(lambda state: state["players"][1]["starting_points"] == 10)


def test_controls_work_once_while_another_finger_is_down(site, new_device):
    device = new_device("tablet")
    page, sent = device.page, device.sent()
    together(site, device)
    screen = device.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(control):
        expect(control).to_be_enabled()
        finger = (1, device.centre(control))
        touch("touchStart", resting, finger)
        touch("touchEnd", finger)

    resting = (0, device.centre(page.locator(".dock[data-seat='0']")))
    touch("touchStart", resting)
    tap(device.button("Turn the card"))
    device.number(1).wait_for()
    touch("touchEnd")
    for seat, line in enumerate((5, 7)):
        device.drag(seat, line)

    # This finger slips, which the browser may take for a scroll.
    x, y = device.centre(device.prompt)
    touch("touchStart", (0, (x, y)))
    resting = (0, (x, y + 30))
    touch("touchMove", resting)
    side = page.locator("[data-facing]").first
    tap(side)
    expect(side).to_have_attribute("aria-pressed", "true")
    kinds = [command["type"] for command in sent]
    assert (kinds.count("flip"), kinds.count("face")) == (1, 0)
    tap(device.button("Menu"))
    tap(page.get_by_role("dialog").get_by_role("link").first)
    expect(device.button("Play")).to_be_visible()
