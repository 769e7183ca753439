"""Nobody is hurried by another's haste, and nobody holds a table up for ever."""

import json

from playwright.sync_api import expect

from tests.browser.devices import with_totals
from tests.browser.names import named
from tests.browser.tables import QUICK, lobby, play, race, together
from tests.oracle import points
from tests.support.games import scored


def test_a_rematch_keeps_starting_points_and_waits_for_everyone_or_the_host(site, device):
    al = lobby(site, device, rounds=1, seats=2)
    device.help_for("Al")
    device.press(device.button("Starting points: one more"))
    al.until(lambda state: state["players"][1]["starting_points"])
    device.start()
    device.flip()
    al.until(phase="racing")
    play(al, 7)
    device.play(3)
    device.skip()
    expect(device.page.get_by_text("With the same starting points: Al +1")).to_be_visible()
    device.press(device.button("Play again"))
    expect(device.prompt).to_have_text("Waiting for Al…")
    expect(device.button("Turn the card")).to_have_count(0)
    assert [p["starting_points"] for p in site.record(device.code)["players"]] == [0, 1]
    device.press(device.button("Start without Al"))
    expect(device.button("Turn the card")).to_be_visible()


def test_a_game_that_a_bot_won_for_someone_is_not_his(site, device):
    al = lobby(site, device, rounds=1)
    device.help_for("Al").fill("99")
    device.page.keyboard.press("Tab")
    al.until(lambda state: state["players"][1]["starting_points"] == 99)
    device.start()
    al.until(phase="waiting")
    al.send("leave", seat=1)
    device.flip()
    device.play(3)
    device.skip()
    expect(device.title).to_have_text("A bot won in place of Al")
    expect(device.page.locator(".prides bdi")).to_have_text(["Zoé"])


def test_a_latecomer_to_a_rematch_hears_that_he_watches_and_sits_in_the_next(site, device):
    al = site.connect(site.create(**QUICK, rounds=1, seats=3)).join("Al")
    al.send("add_bot", level="perfect")
    al.send("start")

    def play_again(al):
        al.until(phase="waiting")
        al.move("flip")
        al.until(lambda state: state["claims"])
        al.move("pass")
        al.until(phase="over")
        al.send("rematch")
        return site.connect(al.until(lambda state: state["next"])["next"]).resume(al.token)

    al = play_again(al)
    device.open(f"{site.url}t/{al.code}")
    expect(device.page.get_by_role("dialog")).to_contain_text("Stay and watch")
    device.press(device.button("Watch"))
    play_again(al)
    device.press(device.button(named("over.follow")))
    device.sit("Tom")


def test_the_host_goes_on_without_an_idle_player_and_a_reload_cuts_no_reveal(site, device):
    device.page.clock.install()
    al = race(site, device)
    device.play(3)
    expect(device.prompt).to_have_text("Waiting for Al…")
    expect(device.button("Go on without Al")).to_have_count(0)
    device.let_pass(15_000)
    device.press(device.button("Go on without Al"))
    assert scored([al], 1)["results"][1]["line"] is None
    al.move("watch", ms=15_000)
    device.page.reload()
    expect(device.prompt).to_have_text("The others are still watching the mirrors…")
    al.move("watch", ms=0)
    expect(device.prompt).to_have_text("Al turns the card over.")
    device.let_pass(20_000)
    device.press(device.button("Go on without Al"))
    expect(device.button("Turn the card")).to_be_visible()


def test_a_pawn_that_came_too_late_is_not_lost_in_silence(site, network, device):
    al = race(site, device, via=network, patience_ms=500)
    network.go_silent()
    device.claim(3)
    al.move("claim", line=7, elapsed_ms=0)
    scored([al], 1)
    network.recover()
    expect(device.toast).to_contain_text("Your pawn did not reach the table in time")


def test_a_shared_screen_guesses_no_touch_keeps_its_order_and_a_ticked_side(
    site, network, new_device
):
    device = new_device("tablet")
    sent = device.sent()
    together(network, device, ("Léa", "Léo"), rounds=1, patience_ms=3000)
    device.flip()
    card = device.card
    device.press(device.button("Léa’s pawn"))
    device.button("Léo’s pawn").hover()
    device.page.mouse.down()
    expect(device.prompt).to_contain_text("More than one pawn is up")
    device.page.mouse.up()
    device.claim(9)
    expect(device.prompt).to_contain_text("More than one pawn is up")
    assert [command for command in sent if command["type"] == "claim"] == []

    network.go_silent()
    device.drag(0, 9)
    device.drag(1, 9)
    expect(device.prompt).to_contain_text("Léa took line 9")
    device.drag(1, 4)
    network.cut()
    network.recover()
    device.press(device.side("SE"))
    expect(device.prompt).to_contain_text("Léo, touch the side")
    device.press(device.side("W"))
    device.skip()
    assert device.sheet() == with_totals([[points(card, 9, "SE"), points(card, 4, "W")]])
    assert not any(r["by_lot"] for r in site.record(device.code)["rounds"][0]["results"])


def test_the_hosts_start_leaves_a_guest_where_they_were_in_the_introduction(site, new_device):
    al = site.connect(site.create(**QUICK)).join("Al")
    guest = new_device(seasoned=False).open(f"{site.url}t/{al.code}")
    guest.page.get_by_label("Your nickname").fill("Zoé")
    guest.press(guest.button("Sit down"))
    guest.press(guest.button("New here? Learn in a minute"))
    guest.claim(5)
    guest.press(guest.button("Next"))
    al.send("start")
    al.until(phase="waiting", awaited=[1])
    expect(guest.page.get_by_text("The first card waits for you")).to_be_visible()
    expect(guest.page.get_by_role("img", name="Step 2 of 4")).to_be_visible()
    guest.press(guest.button("Skip"))
    al.until(awaited=[])


def test_three_people_add_three_rivals_and_play_keeps_its_own_rounds(site, device):
    device.open(site.url).press(device.link("Around one screen"))
    device.press(device.button("Players: one more"))
    device.page.get_by_role("spinbutton", name="Rounds").fill("3")
    for rival in ("Bruno", "Kiwi", "Otto"):
        expect(device.button("Play")).to_be_in_viewport()
        device.press(device.button(rival))
    expect(device.button("Pico")).to_be_disabled()
    device.start()
    expect(device.title).to_have_text("Round 1 of 3")

    # Yesterday's game is still offered.
    games = device.open(site.url).stored("games")
    games["list"][0]["playedAt"] -= 30 * 3_600_000
    device.page.evaluate("games => localStorage['miroir.games'] = games", json.dumps(games))
    device.page.reload()
    expect(device.link("Back to your game")).to_be_visible()
    device.press(device.button("Play"))
    expect(device.title).to_have_text("Round 1 of 10")


def test_a_player_on_the_result_learns_that_the_next_game_began_or_was_deleted(site, device):
    al = race(site, device, rounds=1, seats=2)
    play(al, 7)
    device.play(3)
    device.skip()
    al.send("rematch")
    first = al.until(lambda state: state["next"])["next"]
    expect(device.page.get_by_text("The next game is ready")).to_be_visible()
    al_again = site.connect(first).resume(al.token)
    al_again.move("flip")
    expect(device.page.get_by_text("The next game has begun")).to_be_visible()

    device.press(device.button("Play again"))
    al_again.until(lambda state: state["players"][0]["connected"])
    device.press(device.button("Menu"))
    device.press(device.button("Delete this game"))
    device.press(device.button("Delete for everyone"))
    expect(device.title).to_have_text("No such table")
    with device.page.expect_response(f"**/{first}/seat"):
        device.open(f"{site.url}t/{al.code}")
    expect(device.page.get_by_text("The next game")).to_have_count(0)
    device.press(device.button("Play again"))
    expect(device.title).to_have_text("Round 1 of 1")
    assert device.code not in (first, al.code)
