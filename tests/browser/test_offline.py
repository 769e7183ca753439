"""The copy that a browser keeps: made, used with no host, updated and removed."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from miroir.site import STATIC, editions
from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.browser.prefix import under
from tests.cli.running import output
from tests.support.loop import eventually
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.static import hosted

REGISTRATION = "(await navigator.serviceWorker.getRegistration())"
NOTE_TRIES = """() => {
    window.tries = [];
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, options, then) => request(name, options, (lock) => {
        if (options.ifAvailable) tries.push(lock ? "free" : "held");
        return then(lock);
    });
}"""


def downloads(device):
    """A list that gains each address that a page or its service worker gets from the host."""
    urls = []
    device.context.on("response", lambda got: got.from_service_worker or urls.append(got.url))
    return urls


def wait_until_kept(device):
    expect(device.page.get_by_text(named("offline.ready"))).to_be_visible(timeout=90_000)


def until(device, expression):
    """Playwright's own wait takes any promise for true."""
    device.page.evaluate(
        f"""async () => {{
            for (let n = 0; n < 1200; n++) {{
                if ({expression}) return;
                await new Promise((go) => setTimeout(go, 50));
            }}
            throw new Error("it never came true");
        }}"""
    )


def worksheet(device, url):
    device.open(f"{url}#print/count")
    with device.page.expect_download() as saving:
        device.press(device.button(named("print.download")))
    return saving.value.path().read_bytes()


def play_a_card(device):
    device.start()
    device.flip()
    expect(device.number(5)).to_be_visible()


def test_the_site_works_offline_after_one_visit(site_folder, device):
    fetched = downloads(device)
    with hosted(site_folder) as url:
        wait_until_kept(device.open(f"{url}#offline"))
        devtools = device.context.new_cdp_session(device.page)
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
        devtools.send("Network.clearBrowserCache")
    packs = [re.search(r"(\w+)-\w+\.bin", url)[1] for url in fetched if url.endswith(".bin")]
    assert sorted(packs) == ["game", "paper", "runtime", "zxing"]

    play_a_card(device.open(f"{url}index.html?from=homework"))
    assert worksheet(device, f"{url}index.html?from=homework").startswith(b"%PDF")


def write_next_build(folder, scratch, monkeypatch):
    """Every script has a new name and one sentence differs. The host keeps no older file."""
    static = shutil.copytree(STATIC, scratch, ignore=shutil.ignore_patterns("*.gz", "*.br"))

    def renamed(text):
        return re.sub(r"-([A-Z0-9]{8})\.js", lambda name: f"-{name[1][::-1]}.js", text)

    for path in [static / "index.html", static / "assets.json", *static.glob("assets/*.js")]:
        text = renamed(path.read_text("utf-8")).replace("Ivan Moscovich", "Ivan MOSCOVICH")
        path.with_name(renamed(path.name)).write_text(text, "utf-8")
    monkeypatch.setattr(editions, "STATIC", static)
    shutil.rmtree(folder)
    output("site", "-o", folder)


@pytest.mark.tier("all")
def test_an_update_waits_for_the_game_in_hand(site_folder, device, tmp_path, monkeypatch):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    old, new = re.compile("Ivan Moscovich"), re.compile("Ivan MOSCOVICH")
    with hosted(folder) as url:
        # A filter answers in the host's place, and that answer is not kept.
        [paper] = folder.glob("assets/paper-*.bin")
        paper.write_text("Blocked")
        # The browser's cache trusts so old a file for years.
        os.utime(paper, (0, 0))
        device.open(f"{url}#offline").page.get_by_text(named("offline.failed")).wait_for(
            timeout=90_000
        )
        shutil.copy(site_folder / "assets" / paper.name, paper)
        device.press(device.button(named("retry")))
        wait_until_kept(device)
        device.press(device.link(named("back")))
        other = device.second_tab()
        play_a_card(device)
        card, table = device.card, device.page.url
        device.page.evaluate("window.neverReloaded = true")

        write_next_build(folder, tmp_path / "static", monkeypatch)
        other.page.reload()
        until(other, f"{REGISTRATION}.waiting")
        # The old version is still whole, though its host no longer has it.
        other.page.reload()
        other.press(other.link(named("decks.title")))
        expect(other.title).to_have_text(named("decks.title"))
        other.press(other.link(named("back")))
        expect(other.page.get_by_role("contentinfo")).to_contain_text(old)
        assert device.card == card
        assert device.page.evaluate(f"async () => neverReloaded && !!{REGISTRATION}.waiting")

        other.press(other.button(named("home.device")))
        other.page.get_by_role("dialog").wait_for()
        other.set_hidden(False)
        # An open dialog holds the update back, as the game does.
        until(other, "(await navigator.locks.query()).held.length === 2")
        device.page.evaluate("history.back()")
        until(other, "(await navigator.locks.query()).held.length === 1")
        other.press(other.page.get_by_role("dialog").get_by_role("button", name=named("close")))
        other.set_hidden(False)
        for tab in (device, other):
            expect(tab.page.get_by_role("contentinfo")).to_contain_text(new)
    other.page.close()
    # Leaving the game paused it.
    device.open(table).press(device.button(named("pause.resume")).first)
    assert device.card == card


@pytest.mark.tier("all")
def test_an_update_waits_for_a_tab_that_is_still_loading(site_folder, device, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with hosted(folder) as url:
        wait_until_kept(device.open(f"{url}#offline"))
        other = device.second_tab()
        device.press(device.link(named("back")))
        play_a_card(device)
        card = device.card
        with (folder / "sw.js").open("a") as script:
            script.write("// The next version")
        other.press(other.link(named("back")))
        other.set_hidden(False)
        until(other, f"{REGISTRATION}.waiting")

        # The game's tab reloads, and is stopped before its first script.
        scripts = device.context.new_cdp_session(device.page)
        stops = []
        scripts.on("Debugger.paused", stops.append)
        device.page.add_init_script("debugger")
        scripts.send("Debugger.enable")
        scripts.send("Page.reload")
        eventually(lambda: other.page.evaluate("true") and stops)
        other.page.evaluate(NOTE_TRIES)
        other.set_hidden(False)
        until(other, "tries.length")
        assert set(other.page.evaluate("tries")) == {"held"}

        scripts.send("Debugger.disable")
        expect(device.number(5)).to_be_visible()
        assert device.card == card
        device.page.close()
        until(other, "!(await navigator.locks.query()).held.length")
        with other.page.expect_event("load"):
            other.set_hidden(False)


def test_a_servers_page_fetches_no_python_unasked(site, device):
    fetched = downloads(device)
    play_a_card(device.open(site.url))
    device.open(f"{site.url}#offline")
    expect(device.button(named("offline.keep"))).to_be_visible()

    device.open(f"{on_lan(site.url)}#offline")
    expect(device.page.get_by_text(named("offline.plainHttp"))).to_be_visible()
    expect(device.button(named("offline.keep"))).to_have_count(0)
    expect(device.link(named("offline.download"))).to_have_attribute(
        "href", f"{on_lan(site.url)}miroir.html"
    )
    assert fetched
    assert [url for url in fetched if re.search(r"/python/|sw\.js|miroir\.html", url)] == []


@pytest.mark.tier("all")
def test_a_kept_copy_plays_while_its_server_is_away(device):
    page = device.page
    with (
        Server() as server,
        Proxy(server.port) as network,
        under("/games/", int(network.url.rstrip("/").rpartition(":")[2])) as (url, strays),
    ):
        device.press(device.open(f"{url}#offline").button(named("offline.keep")))
        wait_until_kept(device)
        with page.expect_event("load"):
            device.press(device.button(named("offline.remove")))
        assert page.evaluate("navigator.serviceWorker.controller") is None
        assert page.evaluate("caches.keys()") == []
        device.press(device.button(named("offline.keep")))
        wait_until_kept(device)
        play_a_card(device.open(url))
        served = device.code
        assert not served.startswith("L")

        # As a computer that is switched off: no answer, and no refusal.
        network.go_silent()
        play_a_card(device.open(url))
        assert device.code.startswith("L")

        server.kill()
        network.recover()
        assert worksheet(device, url).startswith(b"%PDF")
        device.open(f"{url}#practise/daily")
        expect(device.number(5)).to_be_visible()
        device.open(f"{url}#new/apart")
        expect(page.get_by_text(named("away.needed"))).to_be_visible()
        page.get_by_role("textbox", name=named("name.yours")).fill("Ada")
        device.start()
        expect(page.get_by_text(named("error.offline"))).to_be_visible()

        device.open(f"{url}t/{served}")
        expect(page.get_by_text(named("away.kept"))).to_be_visible()
        server.start()
        expect(device.board).to_be_visible()
        assert set(strays) <= {"/favicon.ico"}


def test_a_site_opened_from_a_disk_says_what_to_do(site_folder, device):
    device.open((site_folder / "index.html").as_uri())
    expect(device.page.get_by_text(named("offline.onDisk")).first).to_be_visible()
