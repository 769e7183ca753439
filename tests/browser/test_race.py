"""The race, as the page shows it."""

import re
import time

from playwright.sync_api import expect

from tests.browser.devices import with_totals
from tests.browser.tables import lobby, play, race, together
from tests.oracle import points
from tests.support.games import place, scored

WRONG_CLOCK = """
    window.wrongBy = 3_600_000;
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return super.now() + wrongBy; }
    }"""


def test_a_pawn_shows_on_press_as_pending_and_turns_solid_when_confirmed(site, network, device):
    al = race(site, device, via=network)
    network.go_silent()
    device.number(3).hover()
    device.page.mouse.down()
    expect(device.pending(3)).to_be_attached()
    expect(device.pawn(3)).to_have_count(0)
    # Another line, claimed on the same state.
    place(al, 8)
    network.recover()
    expect(device.pawn(3)).to_have_attribute("data-seat", "0")
    expect(device.pawn(8)).to_have_attribute("data-seat", "1")
    expect(device.pending(3)).to_have_count(0)


def test_a_beaten_player_learns_by_whom_and_how_much_and_chooses_again(site, network, device):
    al = race(site, device, via=network)
    mine = device.watch("""$('.claim:not(.pending)[data-seat="0"]')?.dataset.line""")
    network.go_silent()
    play(al, 5)
    device.claim(5)
    expect(device.pending(5)).to_be_attached()
    network.recover()
    expect(device.prompt).to_have_text(
        re.compile(r"Al took line 5, \d[\d.]*\ss sooner\. Choose another!")
    )
    margin_ms = 1000 * float(re.search(r", ([\d.]+)", device.prompt.inner_text())[1])
    device.play(6)
    first, second = scored([al], 1)["results"]
    assert 0 < margin_ms <= second["reaction_ms"] - first["reaction_ms"] + 5
    assert set(mine()) == {"6"}


def test_reloading_in_mid_race_keeps_the_seat_and_gains_nothing(site, device):
    al = race(site, device)
    card = device.card
    reloaded_at = time.perf_counter()
    device.page.reload()
    assert device.card == card
    device.claim(3)
    expect(device.pawn(3)).to_have_attribute("data-seat", "0")
    device.page.reload()
    device.face("SW")
    play(al, 7)
    result = scored([al], 1)["results"][0]
    assert (result["line"], result["facing"]) == (3, "SW")
    assert result["reaction_ms"] >= 1000 * (reloaded_at - al.card_seen_at)


def test_a_wrong_and_jumping_wall_clock_changes_nothing(site, device):
    device.context.add_init_script(WRONG_CLOCK)
    sent = device.sent()
    al = lobby(site, device, countdown_ms=1500, patience_ms=10_000)
    digits = device.watch("$('.digit')?.textContent")
    device.start()
    device.flip()
    flipped_at = time.perf_counter()
    device.page.evaluate("wrongBy = -3_600_000")
    al.until(phase="racing")
    device.number(1).wait_for()
    assert digits() in (["3", "2", "1"], ["3", "2"], ["3", "1"])

    seconds = device.watch("$('.deadline')?.textContent")
    play(al, 7)
    device.page.locator(".deadline").wait_for()
    device.page.evaluate("wrongBy = 7_200_000")
    device.play(3)
    device.page.locator(".mirror-view").wait_for()
    (claim,) = (command for command in sent if command["type"] == "claim")
    assert 0 < claim["elapsed_ms"] < 1000 * (time.perf_counter() - flipped_at)
    assert seconds()[0] == "10"


def test_a_facing_needs_two_touches_on_the_same_side(site, device):
    sent = device.sent()
    al = race(site, device)
    play(al, 7)
    device.claim(5)
    sides = device.page.locator(".sides")
    sides.wait_for()
    for facing, x in (("W", 80), ("E", 240)):
        sides.tap(position={"x": x, "y": 160})
        expect(device.page.locator("[aria-pressed=true]")).to_have_attribute("data-facing", facing)
        expect(device.page.locator(".shade")).to_be_attached()
    expect(device.page.locator(".mirror-view")).to_have_count(0)
    expect(device.page.locator("[aria-pressed=true]")).to_be_enabled()
    sides.tap(position={"x": 240, "y": 160})
    device.page.locator(".mirror-view").wait_for()
    assert [command["facing"] for command in sent if command["type"] == "face"] == ["E"]


def test_players_who_finish_level_both_win(site, device):
    al = race(site, device, rounds=1, deck=["G...G/...../..R../...../G...G"])
    play(al, 11)
    device.play(5)
    device.skip()
    expect(device.title).to_have_text("You share the win with Al!")
    expect(device.page.locator('.podium li[data-medal="1"]')).to_have_count(2)


def test_a_pawn_placed_as_time_runs_out_still_chooses_its_side(site, device):
    al = race(site, device, rounds=1, patience_ms=5000)
    card, spot = device.card, device.centre(device.number(5))
    play(al, 7, "NW")
    left = "Number(document.querySelector('.deadline')?.textContent)"
    device.page.wait_for_function(f"() => {left} <= 2")
    device.page.touchscreen.tap(*spot)
    expect(device.pawn(5)).to_be_attached()
    # The time for pawns is over, and the time for facings runs.
    device.page.wait_for_function(f"() => {left} <= 5")
    device.face("E")
    device.skip()
    assert device.sheet() == with_totals([[points(card, 5, "E"), points(card, 7, "NW")]])
    assert not any(result["by_lot"] for result in al.state["last"]["results"])


def test_a_child_who_never_places_does_not_cost_the_other_their_facing(edition, new_device):
    device = new_device("tablet")
    together(edition, device, rounds=1, patience_ms=5000)
    device.flip()
    card = device.card
    device.drag(1, 5)
    expect(device.prompt).to_have_text("Sam, touch the side of line 5 to keep.")
    device.face("E")
    device.skip()
    assert device.sheet() == with_totals([[0, points(card, 5, "E")]])
    assert not edition.record(device.code)["rounds"][0]["results"][0]["by_lot"]


def test_with_no_time_limit_a_shared_screen_can_go_on_without_a_child(site, new_device):
    device = new_device("tablet")
    device.page.clock.install()
    together(site, device, rounds=1)
    device.flip()
    card = device.card
    device.drag(1, 5)
    expect(device.pawn(5)).to_be_attached()
    expect(device.button("Go on without Zoé")).to_have_count(0)
    device.let_pass(15_000)
    device.press(device.button("Go on without Zoé"))
    device.face("E")
    device.skip()
    assert device.sheet() == with_totals([[0, points(card, 5, "E")]])


def test_a_double_tap_chooses_a_side_but_does_not_confirm_it(site, device):
    race(site, device)
    device.claim(5)
    device.page.locator(".sides").wait_for()
    devtools = device.context.new_cdp_session(device.page)
    now = device.page.evaluate("Date.now() / 1000")
    for after in (0, 0.09):
        for kind, fingers in (("touchStart", [{"x": 80, "y": 280}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": fingers, "timestamp": now + after}
            devtools.send("Input.dispatchTouchEvent", touch)
    expect(device.page.locator("[aria-pressed=true]")).to_be_enabled()
    expect(device.prompt).to_have_text("Sure? Touch the same side again.")


def test_a_number_touched_with_no_pawn_in_hand_says_what_to_do(site, device):
    together(site, device)
    device.flip()
    device.claim(5)
    expect(device.prompt).to_contain_text("Take your pawn first")
