"""Networks, servers and storage that fail, and a page that carries on."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.devices import with_totals
from tests.browser.tables import lobby, play, race
from tests.oracle import points
from tests.support.games import place
from tests.support.loop import eventually
from tests.support.server import Server

LOST = "Connection lost. Reconnecting…"
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""


def is_here(seat):
    return lambda state: state["players"][seat]["connected"]


def is_away(seat):
    return lambda state: not state["players"][seat]["connected"]


def test_a_player_who_switches_apps_comes_back_to_their_seat(site, network, device):
    al = lobby(site, device, via=network)
    # A phone stops the page's scripts, and then drops its sockets.
    scripts = device.context.new_cdp_session(device.page)
    scripts.send("Debugger.enable")
    scripts.send("Debugger.pause")
    network.cut()
    al.until(is_away(0))
    site.connect(al.code).join("Sam")
    scripts.send("Debugger.disable")
    al.until(is_here(0))
    expect(device.page.locator(".seats > li")).to_have_count(3)
    device.start()
    al.until(phase="waiting")


def test_a_silent_network_is_reported_and_the_pawn_pressed_meanwhile_is_placed(
    site, network, new_device
):
    device, other = new_device(), new_device()
    al = lobby(site, device, via=network)
    other.open(f"{site.url}t/{al.code}").sit("Sam")
    device.start()
    device.flip()
    device.number(1).wait_for()
    told = device.watch("$('.toast').textContent ? performance.now() : null")
    network.go_silent()
    silent_at = device.page.evaluate("performance.now()")
    device.claim(3)
    expect(device.toast).to_have_text(LOST)
    assert told()[0] - silent_at < 10_000
    toast, bar = device.toast.bounding_box(), device.page.locator(".bar").bounding_box()
    assert bar["y"] + bar["height"] <= toast["y"]
    assert toast["y"] + toast["height"] <= device.board.bounding_box()["y"]
    expect(other.page.locator(".players > [data-seat='0']")).to_contain_text("away")
    network.cut()
    network.recover()
    expect(device.pawn(3)).to_be_attached()
    expect(device.toast).to_be_empty()
    expect(other.page.locator(".players > .away")).to_have_count(0)


def test_a_game_goes_on_after_the_server_is_killed_in_mid_race(device):
    with Server() as server:
        al = race(server, device, rounds=2)
        card = device.card
        play(al, 7, "NW")
        device.play(3, "SW")
        rows = [[points(card, 3, "SW"), points(card, 7, "NW")]]
        al.until(phase="waiting", round=2)
        al.move("flip")
        card = al.until(phase="racing")["card"]
        play(al, 11, "S")
        al.until(faced=[1])

        server.kill()
        expect(device.toast).to_have_text(LOST)
        device.claim(5)
        server.start()
        for line in (11, 5):
            expect(device.pawn(line)).to_be_attached()
        device.face("E")
        device.skip()
        assert device.sheet() == with_totals([*rows, [points(card, 5, "E"), points(card, 11, "S")]])


def test_a_move_that_cannot_be_stored_is_sent_again_until_it_is(device):
    with Server() as server, closing(sqlite3.connect(server.db, isolation_level=None)) as db:
        al = race(server, device)
        place(al, 7)
        mine = device.watch("""$('.claim:not(.pending)[data-seat="0"]')?.dataset.line""")
        db.execute(
            "CREATE TRIGGER no_room BEFORE INSERT ON events "
            "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        )
        device.claim(3)
        expect(device.toast).to_contain_text("cannot save games")
        eventually(lambda: al.of("error")[1:])
        assert mine() == []
        db.execute("DROP TRIGGER no_room")
        expect(device.pawn(3)).to_be_attached()
        assert mine() == ["3"]


def test_a_browser_that_stores_nothing_can_play_and_reconnect(site, network, new_device):
    device = new_device(seasoned=False)
    device.context.add_init_script(REFUSE_STORAGE)
    al = lobby(site, device, via=network)
    device.start()
    device.flip()
    device.number(1).wait_for()
    network.cut()
    device.claim(3)
    al.until(claims=[{"seat": 0, "line": 3}])


def test_two_tabs_share_one_seat_and_both_stay_right(site, device):
    al = race(site, device, rounds=1)
    card = device.card
    tab = device.second_tab()
    tab.claim(3)
    expect(device.prompt).to_contain_text("Line 3 is yours")
    device.face("SW")
    expect(tab.prompt).to_have_text("Waiting for Al…")
    play(al, 7, "NW")
    for each in (device, tab):
        each.skip()
        assert each.sheet() == with_totals([[points(card, 3, "SW"), points(card, 7, "NW")]])


def test_a_second_tab_is_not_left_waiting_when_the_first_is_beaten(site, device):
    al = lobby(site, device)
    # Sam never answers a ping, so every claim is held for as long as any can be.
    site.connect(al.code, pong_delay_s=None).join("Sam")
    doubled = []

    def relay(socket):
        server = socket.connect_to_server()

        def claim_in_both_tabs(text):
            command = json.loads(text)
            if command["type"] == "claim" and not doubled:
                doubled.append(command)
                al.move("claim", line=7, elapsed_ms=0)
                server.send(json.dumps({**command, "line": 7, "elapsed_ms": 1e9}))
            server.send(text)

        socket.on_message(claim_in_both_tabs)

    device.page.route_web_socket("**/ws/**", relay)
    device.page.reload()
    device.start()
    device.flip()
    device.claim(3)
    expect(device.pawn(3)).to_be_attached()


def test_an_older_page_reloads_between_rounds_and_only_once(site, device):
    page, newer, loads, pinged = device.page, {}, [], []

    def relay(socket):
        def announce(text):
            message = json.loads(text)
            if message["type"] == "ping" and newer:
                message |= newer
                pinged.append(len(loads))
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(announce)

    def hear_of_it(load):
        eventually(lambda: page.evaluate("true") and load in pinged)

    page.route_web_socket("**/ws/**", relay)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    al = race(site, device)
    newer["build"] = "main-NEWER000"
    hear_of_it(load=1)
    device.play(3)
    play(al, 7)
    page.locator(".mirror-view").wait_for()
    assert len(loads) == 1
    with page.expect_event("load"):
        device.skip()
    # The same page came back, as it would from a stale cache.
    hear_of_it(load=2)
    al.move("flip")
    device.claim(4)
    expect(device.pawn(4)).to_have_attribute("data-seat", "0")
    assert len(loads) == 2


def test_where_websockets_are_blocked_the_page_says_so_and_offers_what_works(site, device):
    device.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    device.press(device.open(site.url).button("Play"))
    expect(device.title).to_have_text("This network blocks games")
    device.press(device.link("Learn"))
    device.page.wait_for_url("**#practise")
