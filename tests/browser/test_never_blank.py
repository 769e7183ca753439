"""A page that cannot start, cannot draw or is out of date still says something true."""

import re

import pytest
from playwright.sync_api import expect

from miroir.locales import languages
from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.support.static import hosted

MAIN = re.compile(r"/main-\w+\.js")
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari"


def says_only(page, notice):
    sentences = page.locator("p:visible")
    expect(sentences).to_have_text([named(notice)] * len(languages()))


def test_the_notice_waits_for_a_slow_script_and_says_why_it_did_not_run(site, device):
    page, held = device.page, []
    page.route(MAIN, lambda request: held.append(request))

    def load_slowly():
        with page.expect_request(MAIN):
            page.goto(site.url, wait_until="commit")
        page.wait_for_function("() => document.readyState === 'interactive'")
        assert page.inner_text("body") == ""
        return held.pop()

    load_slowly().abort()
    says_only(page, "start.notDownloaded")
    load_slowly().fulfill(content_type="text/javascript", body="syntax of the future")
    says_only(page, "start.cannot")
    device.faults.clear()

    page.unroute(MAIN)
    page.route(re.compile(r"/en-common-\w+\.js"), lambda request: request.abort())
    says_only(device.open(site.url).page, "start.notDownloaded")


def test_a_sandboxed_frame_says_what_to_do(site_folder, single_file, device, tmp_path):
    (tmp_path / "site").symlink_to(site_folder)
    (tmp_path / "miroir.html").symlink_to(single_file)
    (tmp_path / "index.html").write_text(
        '<iframe sandbox src="site/"></iframe>'
        '<iframe sandbox="allow-scripts" src="site/"></iframe>'
        '<iframe sandbox src="miroir.html"></iframe>'
    )
    with hosted(tmp_path) as url:
        device.open(url)
        for frame in range(3):
            says_only(device.page.locator("iframe").nth(frame).content_frame, "start.cannot")
    # The tests' own first script is refused its storage.
    device.faults.clear()


def test_a_screen_that_throws_says_so_and_leads_home(site, device):
    page = device.open(f"{site.url}#rules").page
    expect(device.title).to_have_text(named("rules.title"))
    page.evaluate("""() => {
        const { focus } = HTMLElement.prototype;
        HTMLElement.prototype.focus = function (options) {
            if (this.textContent === "Save and load") throw new Error("a bug");
            focus.call(this, options);
        };
        location.hash = "backup";
    }""")
    expect(device.title).to_have_text(named("broken.title"))
    with page.expect_event("pageerror"):
        device.press(device.button(named("retry")))
    expect(device.title).to_have_text(named("broken.title"))
    device.press(device.link(named("menu.home")))
    expect(device.button(named("home.play"))).to_be_visible()
    assert set(device.faults) == {"a bug"}
    device.faults.clear()


def open_before_an_upgrade(device, url, gone):
    """The page's style sheet has another name than the server's, and one of its files has gone."""

    def older_page(request):
        response = request.fetch()
        older = re.sub(r"main-\w+\.css", "main-OLDER000.css", response.text())
        request.fulfill(response=response, body=older)

    device.page.route(url, older_page, times=1)
    device.page.route(re.compile(gone), lambda request: request.fulfill(status=404), times=1)
    return device.open(url)


def test_a_tab_left_open_over_an_upgrade_takes_the_new_page(site, device):
    page = open_before_an_upgrade(device, site.url, gone=r"/Decks-\w+\.js").page
    device.press(device.link(named("decks.title")))
    expect(device.title).to_have_text(named("decks.title"))

    open_before_an_upgrade(device, site.url, gone=r"/fr-common-\w+\.js")
    page.get_by_label("Language").select_option("fr")
    expect(device.button("Jouer")).to_be_visible()

    # With no newer page to take, the tab stays and says what failed.
    page.route(re.compile(r"/Backup-\w+\.js"), lambda request: request.abort())
    page.evaluate("window.neverReloaded = true; location.hash = 'backup'")
    expect(page.get_by_role("alert")).to_have_text(named("error.download_failed"))
    assert page.evaluate("neverReloaded")


def test_an_older_page_that_holds_unstored_work_asks_before_it_reloads(site, device):
    page = open_before_an_upgrade(device, site.url, gone=r"/Decks-\w+\.js").page
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    device.press(device.button(named("sound.mute")))
    device.press(device.link(named("decks.title")))
    expect(page.get_by_role("alert").filter(has_text=named("start.outdated"))).to_be_visible()
    device.press(device.button(named("retry")))
    expect(device.title).to_have_text(named("decks.title"))


def test_webassembly_that_is_switched_off_is_named(site_folder, device):
    device.context.add_init_script("delete window.WebAssembly")
    with hosted(site_folder) as url:
        device.open(on_lan(url)).start()
        expect(device.page.get_by_text(named("error.no_webassembly"))).to_be_visible()


@pytest.mark.tier("all")
def test_an_ipads_worker_plays_without_wasm_gc(site_folder, new_device):
    device = new_device("tablet", user_agent=IPAD)
    with hosted(site_folder) as url:
        device.open(on_lan(url)).start()
        device.flip()
        expect(device.number(5)).to_be_visible()
        [python] = device.page.workers
        assert "native code" not in python.evaluate("`${WebAssembly.compile}`")
