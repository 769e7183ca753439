"""The page at the addresses where people put it, and what it costs to load."""

import re

from playwright.sync_api import expect

from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.browser.prefix import under
from tests.browser.qr import read_qr
from tests.browser.tables import QUICK, play, race
from tests.browser.test_teacher import A_MINUTE_ON
from tests.server.conftest import serve  # noqa: F401
from tests.support.classes import open_class
from tests.support.loop import eventually
from tests.support.networks import VPN, WIFI, plug_in
from tests.support.server import Launched


def test_a_server_for_this_computer_only_shows_no_link(site, device):
    device.open(f"{site.url}t/{site.create()}").sit("Zoé")
    expect(device.page.locator(".closed")).to_contain_text("miroir serve --lan")
    expect(device.page.locator(".qr, main a")).to_have_count(0)
    assert "127.0.0.1" not in device.page.locator("main").inner_text()


def test_the_launcher_s_browser_alone_opens_the_game_to_the_wi_fi_and_closes_it(new_device):
    parent, other = new_device(), new_device()
    with Launched() as server:
        expect(parent.open(server.opened).button("Play")).to_be_visible()
        assert parent.page.url == server.url
        code = server.create()
        server.show(parent, code).sit("Zoé")
        server.show(other, code).sit("Léo")
        other.press(other.page.get_by_text("Invite other devices"))
        expect(other.page.get_by_text(named("wifi.elsewhere"))).to_be_visible()

        parent.press(parent.button("Open to the Wi-Fi"))
        expect(parent.link(f"http://192.168.1.20:{server.port}/t/{code}")).to_be_visible()
        expect(parent.page.get_by_role("img", name=named("invite.qr"))).to_be_visible()

        parent.open(server.url).press(parent.button("Close the game to the Wi-Fi"))
        parent.press(parent.button("Cut off other devices"))
        expect(parent.button("Close the game to the Wi-Fi")).to_have_count(0)
        expect(server.show(parent, code).button("Open to the Wi-Fi")).to_be_visible()


def test_the_program_s_pages_ask_for_no_terminal(serve, new_device):  # noqa: F811
    device = new_device("desktop", user_agent="Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
    site = serve(is_program=True, launcher_secret="secret")
    code = site.create()
    closed = site.show(device, code).sit("Zoé").page.locator(".closed")
    expect(closed).to_contain_text("double-click Miroir again")
    assert not re.search("Ctrl|--|option", closed.inner_text())

    device.context.new_page().goto(f"{site.url}#launcher/secret")
    expect(closed).to_contain_text("allow Miroir on public networks too")

    device.page.route("**/api/wifi", lambda r: r.fulfill(status=403, json={"code": "bad_origin"}))
    device.press(device.button("Open to the Wi-Fi"))
    expect(closed.get_by_role("alert")).to_have_text(named("error.use_invitation"))
    assert "--" not in site.get("", headers={"Host": "games.example.org"}).text


def restart(server):
    """Miroir comes back closed to the Wi-Fi, with a new secret."""
    server.kill()
    server.start()


def test_a_teacher_hears_in_mid_lesson_that_a_restart_has_cut_the_class_off(device):
    page = device.page
    notice = page.get_by_text(named("wifi.cutOff"))
    with Launched() as server:
        lesson = open_class(server, ["Léa", "Sam"], count=2)
        lesson.ask(1)
        device.open(server.opened).button("Play").wait_for()
        device.open(f"{server.url}t/{lesson.code}#lead/{lesson.token}")
        expect(page.get_by_text("0 of 2 have answered")).to_be_visible()
        expect(notice).to_have_count(0)

        restart(server)
        expect(notice).to_be_visible()
        device.press(device.button("What to do"))
        expect(page.get_by_text(named("wifi.elsewhere"))).to_be_visible()
        device.context.new_page().goto(server.opened)
        device.press(device.button("Open to the Wi-Fi"))
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(notice).to_have_count(0)
        assert server.get("api/address").json["url"] == f"http://192.168.1.20:{server.port}/"


def test_a_table_and_its_tv_hear_that_a_restart_has_cut_a_player_off(new_device):
    parent, tv = new_device(), new_device("desktop")
    with Launched() as server:
        code = server.create()
        server.show(parent, code).sit("Zoé")
        server.connect(code).join("Léo")
        parent.start()
        tv.open(f"{server.url}#tv/{code}").page.get_by_text("Léo").first.wait_for()

        restart(server)
        for device in (parent, tv):
            expect(device.page.get_by_text(named("wifi.cutOff"))).to_be_visible()
        parent.press(parent.button("Close"))
        expect(parent.page.get_by_text(named("wifi.cutOff"))).to_have_count(0)
        with tv.page.expect_response("**/api/wifi"):
            tv.context.new_page().goto(server.opened)
        tv.press(tv.button("Open to the Wi-Fi"))
        eventually(lambda: server.get("api/address").json["url"])
        expect(tv.page.get_by_text(named("wifi.cutOff"))).to_have_count(0)


def test_someone_yet_to_come_to_a_rematch_is_cut_off_only_once_gone_from_the_game_before(device):
    with Launched() as server:
        al = race(server, device, rounds=1)
        play(al, 7)
        device.play(3)
        device.skip()
        notices = device.watch('$(".cut-off")?.textContent')
        device.press(device.button("Play again"))
        expect(device.prompt).to_have_text("Waiting for Al…")
        for _ in range(2):
            device.page.wait_for_event("response", lambda got: f"{al.code}/record" in got.url)
        assert notices() == []
        al.close()
        expect(device.page.get_by_text(named("wifi.cutOff"))).to_be_visible()


def test_an_empty_lobby_blames_nothing_until_it_has_been_open_for_a_minute(new_device):
    device = new_device("desktop", user_agent="Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
    page = device.page
    with Launched() as server:
        lesson = open_class(server, count=1)
        device.open(server.opened).button("Play").wait_for()
        device.open(f"{server.url}t/{lesson.code}#lead/{lesson.token}")
        expect(page.get_by_text("allow Python on public networks too")).to_be_visible()

        def a_minute_later(locked):
            page.evaluate(A_MINUTE_ON)
            # A change in the class makes the page look at its clock.
            lesson.teacher.send("lock", locked=locked)
            expect(device.button("Lock the class")).to_have_attribute(
                "aria-pressed", str(locked).lower()
            )

        a_minute_later(locked=True)
        expect(page.locator(".class-nobody")).to_have_count(0)
        device.press(device.button("Open to the Wi-Fi"))
        expect(page.get_by_role("img", name=named("led.qr"))).to_be_visible()
        expect(page.locator(".class-nobody")).to_have_count(0)
        a_minute_later(locked=False)
        expect(page.locator(".class-nobody b")).to_contain_text("Windows Firewall")


def test_the_link_follows_the_network_and_the_host_s_choice(serve, device, monkeypatch):  # noqa: F811
    plug_in(monkeypatch, [])
    site = serve(lan_port=6476)
    code = site.create()
    page = device.open(f"{site.url}t/{code}").sit("Zoé").page
    expect(page.locator(".closed")).to_contain_text("cannot reach this computer")

    plug_in(monkeypatch, [VPN, WIFI])
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(device.link(f"http://192.168.1.20:6476/t/{code}")).to_be_visible()
    page.get_by_label("Your guests’ network").select_option("10.5.0.2")
    expect(device.link(f"http://10.5.0.2:6476/t/{code}")).to_be_visible()
    page.reload()
    expect(device.link(f"http://10.5.0.2:6476/t/{code}")).to_be_visible()


def test_over_plain_http_the_link_is_copied_and_the_qr_code_holds_it(site, device):
    link = on_lan(f"{site.url}t/{site.create()}")
    page = device.open(link).sit("Zoé").page
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    device.press(device.button("Copy the link"))
    expect(device.button("Copied")).to_be_visible()

    assert read_qr(page.get_by_role("img", name=named("invite.qr"))) == link

    field = device.open(on_lan(site.url)).page.get_by_label("Have a code?")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)
    field.press("Enter")
    expect(page.locator(".seats")).to_contain_text("on this screen")


def test_everything_works_behind_a_prefix_and_from_one_origin(site, device):
    page = device.page
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    with under("/games/miroir/", site.port) as (url, strays):
        root = on_lan(url)
        device.press(device.open(root).link("For teachers"))
        expect(page.locator(".teachers")).to_be_visible()
        device.press(device.link("Back"))
        device.press(device.button("Play"))
        expect(device.title).to_have_text("Round 1 of 10")
        assert re.fullmatch(re.escape(root) + r"t/\w{8}", page.url)

        code = site.create(rounds=1, **QUICK)
        device.open(f"{root}t/{code.lower()}").sit("Zoé")
        expect(page.locator(".invitation > a")).to_have_attribute("href", f"{root}t/{code}")
        al = site.connect(code).join("Al")
        device.start()
        device.flip()
        device.play(3)
        play(al, 7)
        device.skip()
        page.get_by_label("Language").select_option("fr")
        expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert strays == []
    assert [address for address in asked if not address.startswith(root)] == []
    assert f"{root}ws/tables/{code}" in asked


def test_the_first_load_is_100_kb_or_less(site, new_device):
    device = new_device(locale="fr-FR")
    responses = []
    device.page.on("response", lambda response: responses.append(response))
    device.open(on_lan(site.url))
    shown_at = device.watch('$(".flip") && Date.now()')
    device.press(device.page.locator(".big"))
    device.page.locator(".flip").wait_for()
    # The rest of the game is asked for only once the first card is on the table.
    first_card = shown_at()[0]
    first = [each for each in responses if each.request.timing["startTime"] <= first_card]
    assert {response.headers.get("content-encoding") for response in first} == {None, "gzip"}
    sizes = {response.url: response.request.sizes()["responseBodySize"] for response in first}
    assert 30_000 < sum(sizes.values()) <= 100_000, sizes
