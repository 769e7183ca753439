"""A TV opens a table and follows it, while people play on their phones."""

import re

from playwright.sync_api import expect

from tests.browser.devices import on_lan, views
from tests.browser.names import named
from tests.browser.tables import QUICK, play
from tests.browser.test_layout import LONG_NAMES, violations
from tests.browser.tv import unreadable


def remote(tv, *keys):
    for key in keys:
        tv.page.keyboard.press(key)


def stop_time(tv):
    tv.page.clock.pause_at(tv.page.evaluate("Date.now()") / 1000 + 3)


def says(tv, key, **fields):
    expect(tv.page.get_by_text(named(key, **fields))).to_be_visible()


def test_a_remote_opens_a_table_that_the_first_phone_starts(site, new_device):
    tv = new_device("desktop").open(on_lan(site.url))
    page = tv.page
    tv.press(tv.link(named("way.apart")))
    tv.press(tv.link(named("tv.offer")))
    expect(tv.button(named("setup.open"))).to_be_focused()
    assert unreadable(page) == []
    remote(tv, "ArrowRight")
    tv.button(named("fewer")).focus()
    remote(tv, "Enter", "ArrowRight")
    expect(tv.button(named("more"))).to_be_focused()
    remote(tv, "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter")
    expect(page.get_by_role("radio", name=named("setup.none"))).to_be_checked()
    remote(tv, "ArrowLeft", "Enter")

    assert page.get_by_role("img", name=named("invite.qr")).bounding_box()["height"] > 700
    link = page.get_by_text(re.compile("^http")).inner_text()
    phone = new_device().open(link).sit("Zoé")
    says(tv, "tv.addSomeone", name="Zoé")
    al = site.connect(phone.code).join("Al")
    state = al.until(displays=1, watchers=0)
    assert (state["rounds"], state["settings"]["patience_ms"]) == (9, None)
    says(tv, "tv.starts", name="Zoé")
    assert unreadable(page) == []
    # Plain http has no wake lock.
    page.wait_for_function("() => document.querySelector('video').currentTime > 0")

    phone.start()
    says(tv, "tv.turns", name="Zoé")
    phone.flip()
    tv.board.get_by_text("1", exact=True).first.wait_for()
    phone.claim(5)
    tv.pawn(5).wait_for(state="attached")
    page.reload()
    tv.pawn(5).wait_for(state="attached")
    assert tv.card == phone.card
    says(tv, "tv.sound")
    remote(tv, "Enter")
    expect(page.get_by_text(named("tv.sound"))).to_be_hidden()


def test_a_tv_follows_six_players_to_their_rematch(site, network, new_device):
    code = site.create(rounds=1, seats=6, **QUICK)
    tv = new_device("desktop", locale="fr-FR")
    page = tv.page
    page.clock.install()
    # The computer that is plugged into the TV has a seat saved, which the TV must leave alone.
    tv.open(f"{network.url}t/{code}").sit(LONG_NAMES[0])
    host = site.connect(code).resume(tv.stored("games")["list"][0]["tokens"][0])
    players = [host, *(site.connect(code).join(name) for name in LONG_NAMES[1:])]
    tv.open(f"{network.url}#tv").page.get_by_label(named("tv.haveCode")).fill(code.lower())
    remote(tv, "Enter")
    host.until(displays=1, watchers=0)
    host.send("start")
    says(tv, "tv.turns")
    network.cut()
    host.until(displays=0)
    host.until(displays=1, watchers=0)
    expect(page.get_by_text(named("reconnecting"))).to_be_hidden()

    stop_time(tv)
    host.move("flip")
    card = host.until(phase="racing")["card"]
    says(tv, "flip.ready")
    expect(tv.board.locator("[data-card]")).to_have_count(0)
    page.clock.resume()
    assert tv.card == card
    for player, view in zip(players[:5], views(card), strict=False):
        play(player, *view)
    says(tv, "race.waiting", names=LONG_NAMES[5])
    assert unreadable(page) + violations(page) == []
    stop_time(tv)
    play(players[5], *views(card)[5])
    expect(tv.board.get_by_role("img", name=re.compile("Marguerite"))).to_have_count(6)
    page.clock.resume()
    assert unreadable(page) == []
    page.reload()
    page.clock.fast_forward(5000)
    expect(tv.title).to_have_text(named("over.one", names=LONG_NAMES[0]))
    assert unreadable(page) + violations(page) == []

    # With a player away, the rematch begins in the lobby.
    players[5].close()
    host.until(lambda state: not state["players"][5]["connected"])
    host.send("rematch")
    rematch = host.until(lambda state: state["next"])["next"]
    again = [site.connect(rematch).resume(player.token) for player in players[:5]]
    expect(page.get_by_role("status").first).to_contain_text(LONG_NAMES[5])
    assert page.url.endswith(f"#tv/{host.code}")
    site.connect(rematch).resume(players[5].token)
    again[0].send("start")
    says(tv, "tv.turns")
    assert page.url.endswith(f"#tv/{rematch}")
    token = {"Authorization": f"Bearer {host.token}"}
    assert site.request("DELETE", f"api/tables/{rematch}", headers=token).status == 204
    expect(tv.link(named("tv.another"))).to_be_focused()
    assert unreadable(page) == []
