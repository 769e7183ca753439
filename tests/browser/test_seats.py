"""People come and go, and play again."""

import json
import re

from playwright.sync_api import expect

from tests.browser.names import named
from tests.browser.tables import QUICK, lobby, play, race
from tests.support.games import play_out
from tests.support.loop import eventually


def test_another_stands_in_for_an_absent_opener_and_can_seat_a_bot_but_not_delete(site, new_device):
    # Two tables at once, so that the host's grace is waited out only once.
    in_lobby, in_game = new_device(), new_device()
    hosts = [site.connect(site.create(**QUICK)).join("Al") for _ in range(2)]
    for device, host in zip((in_lobby, in_game), hosts, strict=True):
        device.open(f"{site.url}t/{host.code}").sit("Zoé")
    expect(in_lobby.button("Start the game")).to_have_count(0)
    hosts[1].send("start")
    hosts[1].until(phase="waiting")
    for host in hosts:
        host.close()
    expect(in_game.prompt).to_have_text("Al is away: anyone may turn the card.")
    in_game.flip()
    in_game.play(3)
    expect(in_game.prompt).to_have_text("Waiting for Al…")

    expect(in_lobby.seats.filter(has_text="Zoé")).to_contain_text("as host")
    for device in (in_lobby, in_game):
        expect(device.toast).to_have_text("You stand in as host while Al is away.")
    expect(in_lobby.button("Take Al off the table")).to_have_count(0)
    expect(in_lobby.button("Delete this game")).to_have_count(0)
    in_lobby.start()
    expect(in_lobby.title).to_have_text("Round 1 of 10")
    in_game.press(in_game.button("Let a bot play for Al"))
    in_game.mirror.wait_for()
    record = site.record(hosts[1].code)
    assert record["players"][0]["bot"]
    assert all(result["line"] for result in record["rounds"][0]["results"])

    site.connect(hosts[1].code).resume(hosts[1].token)
    expect(in_game.toast).to_have_text("Al is now the host.")

    # The last release kept a stand-in's token as the host's.
    games = in_lobby.open(f"{site.url}#games").stored("games")
    game = games["list"][0]
    del game["opened"]
    game["hostToken"] = game["tokens"][0]
    in_lobby.page.evaluate("games => localStorage['miroir.games'] = games", json.dumps(games))
    in_lobby.press(in_lobby.button("Remove the game of Al and Zoé"))
    eventually(lambda: in_lobby.stored("games")["list"][0].get("opened") is False)
    expect(in_lobby.button("Delete for everyone")).to_have_count(0)


def test_the_opener_is_warned_before_giving_up_the_seat_and_deletes_from_the_game(site, device):
    al = lobby(site, device)
    device.press(device.button("Take Zoé off the table"))
    expect(device.page.get_by_role("dialog")).to_contain_text("for good")
    device.press(device.button("Cancel"))
    device.start()
    al.until(phase="waiting")

    # The last release forgot that she was the opener once another had stood in.
    games = device.open(f"{site.url}#games").stored("games")
    del games["list"][0]["opened"]
    device.page.evaluate("games => localStorage['miroir.games'] = games", json.dumps(games))
    device.press(device.button("Remove the game of Zoé and Al"))
    expect(device.button("Delete for everyone")).to_be_visible()
    device.press(device.button("Take it off this device"))
    expect(device.page.get_by_role("dialog")).to_contain_text("can never delete the game")
    device.press(device.button("Close"))

    device.press(device.open(site.url).link("Back to your game"))
    device.press(device.button("Menu"))
    device.press(device.button("Delete this game"))
    device.press(device.button("Delete for everyone"))
    assert al.next("error")["code"] == "no_such_table"
    device.page.reload()
    expect(device.page.get_by_role("main")).to_contain_text("This game is no longer here.")


def test_a_join_whose_answer_is_lost_still_finds_its_seat(site, device):
    al = site.connect(site.create(**QUICK)).join("Al")
    sockets = []

    def lose_the_first_answer(socket):
        def relay(text):
            if len(sockets) == 1 and json.loads(text)["type"] == "joined":
                socket.close()
            else:
                socket.send(text)

        sockets.append(socket)
        socket.connect_to_server().on_message(relay)

    device.page.route_web_socket("**/ws/**", lose_the_first_answer)
    device.open(f"{site.url}t/{al.code}").page.get_by_label("Your nickname").fill("Zoé")
    device.press(device.button("Sit down"))
    expect(device.page.get_by_role("listitem")).to_contain_text(["Al", "Zoéon this screen"])
    assert (len(sockets), len(site.record(al.code)["players"])) == (2, 2)


def test_a_player_who_leaves_to_a_bot_can_come_back_from_the_first_page(site, network, device):
    al = race(site, device, via=network, rounds=1)
    tab = device.second_tab()
    tab.number(1).wait_for()
    leave = device.button("Leave, and let a bot play for me")
    device.press(device.button("Menu"))
    network.go_silent()
    device.press(leave)
    expect(device.toast).to_contain_text("You have not left yet")
    expect(device.page.get_by_role("dialog")).to_contain_text("You have not left yet")
    network.recover()
    al.until(lambda state: state["players"][0]["bot"])
    expect(tab.page.locator(".actions")).to_have_text("You are watching this game.")
    tab.page.close()
    device.press(device.link("Back to your game"))
    al.until(lambda state: not state["players"][0]["bot"])

    # The game ends without her, and the first page finds that out.
    device.press(device.button("Menu"))
    device.press(leave)
    expect(device.link("Back to your game")).to_be_visible()
    al.until(lambda state: state["players"][0]["bot"])
    al.send("leave", seat=al.seat)
    al.until(phase="over")
    device.page.reload()
    device.button("Play").wait_for()
    expect(device.link("Back to your game")).to_have_count(0)
    device.press(device.link("Your games"))
    expect(device.link("Zoé and Al")).to_contain_text("Finished")
    device.press(device.link("Zoé and Al"))
    device.sheet()
    device.press(device.link("Back"))
    device.press(device.link("Your games"))
    expect(device.link("Zoé and Al")).to_contain_text("Finished")
    expect(device.page.get_by_text(named("results.none"))).to_be_visible()


def test_a_seat_is_given_up_from_the_list_and_a_slow_guest_is_told(site, device):
    al = lobby(site, device)
    device.press(device.open(f"{site.url}#games").button("Remove the game of Zoé and Al"))
    device.press(device.button("Take it off this device"))
    device.press(device.button("Give up my seat"))
    al.until(lambda state: len(state["players"]) == 1 and state["opener"] == al.seat)
    expect(device.page.locator(".games")).to_have_count(0)

    device.open(f"{site.url}t/{al.code}").page.get_by_label("Your nickname").fill("Zo")
    al.send("add_bot", level="easy")
    al.send("start")
    expect(device.page.get_by_role("dialog")).to_contain_text("The game has started without you")
    device.press(device.button("Watch"))
    expect(device.page.get_by_role("dialog")).to_have_count(0)


def test_a_reload_just_after_play_still_seats_the_player_and_the_rival(site, device):
    sockets = []

    def hold_back_the_first(socket):
        if sockets:
            socket.connect_to_server()
        sockets.append(socket)

    device.page.route_web_socket("**/ws/**", hold_back_the_first)
    device.press(device.open(site.url).button("Play"))
    expect(device.toast).to_have_text("Connecting…")
    device.page.reload()
    expect(device.title).to_have_text("Round 1 of 10")
    assert [player["rival"] for player in site.record(device.code)["players"]] == [None, "bruno"]


def test_a_rematch_that_a_player_never_went_to_is_not_her_game(site, device):
    al = race(site, device, rounds=1, seats=2)
    play(al, 7)
    device.play(3)
    device.skip()
    al.send("rematch")
    missed = al.until(lambda state: state["next"])["next"]
    expect(device.page.get_by_text("The next game is ready")).to_be_visible()
    device.press(device.link("Back"))
    device.press(device.link("Your games"))
    expect(device.page.locator(".games li")).to_have_count(1)

    # Her token, on a bare socket, gives her seat to a bot without her page knowing.
    zoe = site.connect(missed).resume(device.stored("games")["list"][0]["tokens"][0])
    al_again = site.connect(missed).resume(al.token)
    zoe.send("leave", seat=zoe.seat)
    al_again.until(lambda state: state["players"][0]["bot"])
    play_out([al_again])
    device.open(f"{site.url}t/{missed}").sheet()
    expect(device.open(f"{site.url}#games").page.locator(".games li")).to_have_count(1)

    device.open(f"{site.url}t/{al.code}")
    device.press(device.button("Play again"))
    expect(device.title).to_have_text("Round 1 of 1")
    assert device.code not in (missed, al.code)


def test_the_host_removes_a_player_who_is_told_and_may_sit_again(site, new_device):
    host, guest = new_device(), new_device()
    al = lobby(site, host)
    guest.open(f"{site.url}t/{al.code}").sit("Sam")
    expect(guest.button("Take Al off the table")).to_have_count(0)
    host.press(host.button("Take Sam off the table"))
    expect(guest.toast).to_have_text("This seat is no longer yours.")
    expect(guest.seats.locator("bdi")).to_have_text(["Zoé", "Al"])
    assert guest.stored("games")["list"] == []
    guest.sit("Samuel")
    expect(host.seats.locator("bdi")).to_have_text(["Zoé", "Al", "Samuel"])


def test_each_device_goes_to_a_rematch_when_it_likes_and_a_spectator_may_sit(site, new_device):
    host, guest, late = new_device(), new_device(), new_device()
    first = site.create(rounds=1, deck="expert", **QUICK)
    for device, name in ((host, "Zoé"), (guest, "Al")):
        device.open(f"{site.url}t/{first}").sit(name)
    host.start()
    host.flip()
    late.open(host.page.url)
    assert late.card == host.card
    expect(late.page.locator(".actions")).to_have_text("You are watching this game.")
    expect(late.number(1)).to_have_count(0)
    expect(host.toast).to_contain_text("Someone is watching")
    host.play(3)
    guest.play(7)
    for device in (host, guest, late):
        device.skip()
    guest.press(guest.button("Play again"))
    for device, hint, button in (
        (host, "The next game is ready when you are.", "Play again"),
        (late, "The next game has a free seat.", "Go to the next game"),
    ):
        expect(device.page.get_by_text(hint)).to_be_visible()
        assert device.code == first
        device.press(device.button(button))

    late.sit("Sam")
    assert host.code == guest.code == late.code != first
    for device, name in ((host, "Zoé"), (guest, "Al"), (late, "Sam")):
        here = device.seats.filter(has_text="on this screen")
        expect(here.locator("bdi")).to_have_text(name)
    assert site.record(host.code)["settings"] == site.record(first)["settings"]
    host.start()
    host.flip()
    expect(late.number(1)).to_be_visible()


def test_the_first_page_lists_games_and_only_a_host_deletes_one(site, new_device):
    device, guest = new_device(), new_device()
    unfinished = site.create()
    device.open(f"{site.url}t/{unfinished}").sit("Zed")
    guest.open(device.page.url).sit("Sam")
    device.start()
    expect(guest.title).to_have_text("Round 1 of 10")
    guest.open(f"{site.url}#games")
    al = race(site, device, rounds=1)
    play(al, 7)
    device.play(3)
    device.skip()

    games = device.open(f"{site.url}#games").page.locator(".games li")
    expect(games).to_contain_text(
        ["Zed and SamRound 1 of 10", re.compile(r"Zoé and Al.* place of 2")]
    )
    guest.press(guest.button("Remove the game of Zed and Sam"))
    expect(guest.button("Take it off this device")).to_be_visible()
    expect(guest.button("Delete for everyone")).to_have_count(0)
    guest.press(guest.button("Take it off this device"))
    expect(guest.page.locator(".games")).to_have_count(0)
    assert [bool(p["bot"]) for p in site.record(unfinished)["players"]] == [False, True]

    guest.open(f"{site.url}t/{al.code}").sheet()
    device.press(device.button("Remove the game of Zoé and Al"))
    device.press(device.button("Delete for everyone"))
    expect(games).to_have_count(1)
    expect(guest.title).to_have_text("No such table")
    assert site.get(f"api/tables/{al.code}/record").status == 404
    assert site.get(f"api/tables/{unfinished}/record").status == 200
