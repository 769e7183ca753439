"""What an edition with no server offers where one is needed."""

import pytest
from playwright.sync_api import expect

from tests.browser.names import named
from tests.support.static import write_edition

RELEASE = "https://example.org/programs/"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    file = tmp_path_factory.mktemp("released") / "miroir.html"
    return write_edition(file, "--single", "--release-url", RELEASE).as_uri()


def downloads(device):
    return device.link(named("getServer.download"))


def test_a_computer_is_offered_its_own_program(new_device, released):
    mac = new_device("desktop", user_agent=MAC).open(f"{released}#tv")
    expect(downloads(mac)).to_have_attribute("href", f"{RELEASE}Miroir-macos.zip")
    expect(mac.page.get_by_text(named("getServer.opening.macos"))).to_be_visible()


def test_a_tablet_is_sent_to_a_computer(new_device, released):
    ipad = new_device("tablet", user_agent=MAC).open(f"{released}#new/apart")
    ipad.press(ipad.page.get_by_text(named("getServer.live")))
    expect(ipad.page.get_by_text(named("getServer.notHere"))).to_be_visible()
    expect(downloads(ipad)).to_have_count(0)
    ipad.press(ipad.page.get_by_text(named("getServer.others")))
    expect(downloads(ipad)).to_have_count(3)


def test_with_no_release_it_says_who_to_ask(device, site_url):
    device.open(f"{site_url}#tv")
    expect(device.page.get_by_text(named("getServer.ask"))).to_be_visible()
    expect(downloads(device)).to_have_count(0)
