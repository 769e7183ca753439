"""The editions with no server, when things go wrong, and where they meet what needs a server.

The site is opened over plain http, so no service worker stands between the page and its host.
"""

import os
import re
import shutil
import signal
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.devices import FLAGS, Device, on_lan
from tests.browser.names import named
from tools.browser import find_chromium

CARD = "R.G.Y/.B..R/G..Y./.YB../B...G"
TOO_OLD = "delete window.DecompressionStream"
NO_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
"""
NOTE_COPIES = """Object.defineProperty(navigator, "clipboard", {
    value: { writeText: async (text) => { window.copied = text } } })"""


@pytest.fixture
def url(site_url):
    return on_lan(site_url)


def says(device, word):
    expect(device.page.get_by_text(named(word))).to_be_visible()


def first_card(device):
    device.start()
    device.flip()
    return device.card


def free_line(device):
    return device.button(named("card.line")).first


def finish_round(device):
    device.press(free_line(device))
    side = device.page.locator("button[data-facing]").first
    device.press(side)
    expect(side).to_have_attribute("aria-pressed", "true")
    device.press(side)
    device.skip()
    device.flip_button.wait_for()


@pytest.mark.tier("all")
def test_one_tab_plays_at_a_time_and_the_game_outlives_its_worker(device, url):
    card = first_card(device.open(url))
    other = device.second_tab()
    assert other.card == card
    expect(device.title).to_have_text(named("local.elsewhere"))
    finish_round(other)

    device.press(device.button(named("local.playHere")))
    expect(other.title).to_have_text(named("local.elsewhere"))
    expect(device.mirror).to_be_visible()
    device.skip()

    (worker,) = device.page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => reportError(new Error('ended by the test')))")
    device.faults[:] = [fault for fault in device.faults if "ended by the test" not in fault]
    device.flip()
    says(device, "error.python_failed")
    device.press(device.button(named("retry")))
    device.skip()
    device.flip()
    expect(device.title).to_have_text(named("round", round=2))
    free_line(device).wait_for()

    other.open(f"{url}#games").press(other.button(named("games.remove")))
    says(other, "local.deleteHint")
    expect(other.button(named("games.forget"))).to_have_count(0)
    other.press(other.button(named("games.deleteThis")))
    says(device, "gone.deleted")


@contextmanager
def killed_at_the_end(browser, profile):
    launch = browser.browser_type.launch_persistent_context
    options = {"executable_path": find_chromium(), "args": FLAGS}
    device = Device(SimpleNamespace(new_context=partial(launch, profile, **options)))
    session = device.context.browser.new_browser_cdp_session()
    try:
        yield device
    finally:
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
    assert device.faults == []


@pytest.mark.tier("all")
def test_a_game_goes_on_after_the_browser_is_killed_and_local_storage_lost(browser, url, tmp_path):
    with killed_at_the_end(browser, tmp_path) as device:
        first_card(device.open(url))
        finish_round(device)
        device.flip()
        card = device.card
    shutil.rmtree(tmp_path / "Default" / "Local Storage")
    with killed_at_the_end(browser, tmp_path) as device:
        device.open(url).press(device.link("Back to your game (2/10)"))
        assert device.card == card
        finish_round(device)
        device.flip()
        expect(device.title).to_have_text(named("round", round=3))


@pytest.mark.tier("all")
def test_refused_storage_is_said_and_the_game_goes_on_even_after_a_pause(new_device, url):
    device = new_device(seasoned=False)
    device.context.add_init_script(NO_STORAGE)
    device.open(url).start()
    says(device, "storage.refused")
    device.press(device.button(named("skip")))
    device.press(device.button(named("rivals.play")))
    device.flip()
    free_line(device).wait_for()
    device.set_hidden(True)
    device.button(named("pause.resume")).wait_for()
    device.set_hidden(False)
    device.press(device.button(named("pause.resume")))
    finish_round(device)
    device.page.go_back()
    says(device, "storage.refused")
    device.press(device.link("Back to your game (2/10)"))
    device.flip()
    free_line(device).wait_for()


@pytest.mark.tier("all")
def test_full_storage_is_said_and_all_is_stored_once_there_is_room(device, url):
    session = device.context.new_cdp_session(device.page)
    origin = re.match(r"http://[^/]+", url)[0]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    device.open(url).start()
    says(device, "storage.refused")
    device.flip()
    finish_round(device)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    device.flip()
    card = device.card
    device.page.reload()
    expect(device.title).to_have_text(named("round", round=2))
    assert device.card == card


@pytest.mark.tier("all")
def test_a_download_cut_half_way_is_said_and_tried_again(device, url, site_folder):
    (runtime,) = site_folder.glob("assets/runtime-*")
    held = []
    device.page.route(f"**/{runtime.name}", lambda request: held.append(request))
    device.open(url).start()
    expect(device.page.get_by_role("progressbar")).to_be_visible()
    held.pop().fulfill(body=runtime.read_bytes()[: runtime.stat().st_size // 2])
    says(device, "error.download_failed")
    device.page.unroute(f"**/{runtime.name}")
    device.press(device.button(named("retry")))
    device.flip()
    free_line(device).wait_for()


def test_a_browser_too_old_for_python_says_so_and_keeps_the_rest(device, url):
    device.context.add_init_script(TOO_OLD)
    device.context.add_init_script(NOTE_COPIES)
    device.open(url).start()
    says(device, "error.browser_too_old")
    expect(device.button(named("retry"))).to_be_visible()
    for screen in ("learn", "practise/daily", "class", "explore"):
        device.open(f"{url}#{screen}")
        if screen == "class":
            device.press(device.button(named("cardCode.fresh")))
        expect(device.page.locator("[data-card]").first).to_be_visible()
    device.press(device.button(named("share.title")))
    device.press(device.button(named("invite.copy")))
    assert device.page.evaluate("copied") == device.page.url

    device.open(f"{url}#t/L2345678")
    says(device, "local.notHere")


@pytest.mark.tier("all")
def test_the_single_file_shares_codes_and_never_its_place_on_the_disk(device, single_file):
    device.context.add_init_script(NOTE_COPIES)
    page, url = device.page, single_file.as_uri()
    device.open(f"{url}#explore/{CARD.replace('/', '-')}")
    device.press(device.button(named("share.title")))
    device.press(device.button(named("link.copyCode")))
    assert page.evaluate("copied").startswith(f"#explore/{CARD.replace('/', '-')}")

    def load(text):
        device.open(f"{url}#decks").press(device.button(named("load.title")))
        page.get_by_role("textbox", name=named("load.paste")).fill(text)
        device.press(device.button(named("load.read")))

    load(CARD)
    device.press(device.button(named("share.title")))
    device.press(device.button(named("link.copyCode")))
    code = page.evaluate("copied")
    assert re.fullmatch(r"#deck/\w+", code)
    for pasted in (code, f"https://example.org/miroir/{code}"):
        load(pasted)
        expect(page).to_have_url(url + code)
