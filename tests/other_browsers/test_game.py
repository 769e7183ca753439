"""Short games in each browser that is not Chromium: on a server, and from the single file."""

import warnings

import pytest
from selenium.common import InvalidSessionIdException
from selenium.webdriver import Keys

from tests.browser.devices import with_totals
from tests.browser.tables import QUICK, play
from tests.oracle import points
from tests.other_browsers import drivers
from tests.other_browsers.player import Player

pytestmark = [
    pytest.mark.tier("all"),
    # Selenium's own WebKitGTK class causes this one.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]
BROWSERS = [drivers.firefox, drivers.webkit]
# Neither driver reports a download, so the file is taken as the page hands it over.
_NOTE_FILES = """
    const address = URL.createObjectURL;
    URL.createObjectURL = (file) => address((window.file = file));
    HTMLAnchorElement.prototype.click = () => {}"""
_FILE = "return window.file?.arrayBuffer().then((file) => [...new Uint8Array(file)])"


@pytest.fixture(params=BROWSERS)
def player(request, tmp_path):
    with request.param(tmp_path) as driver:
        yield Player(driver)


def test_a_game_with_a_friend_is_scored_and_the_seat_outlasts_a_reload(site, player):
    player.open(site.url)
    player.press("Play")
    player.press("Skip")
    player.press("Take on Bruno")
    player.press("Turn the card")
    player.until(lambda _: player.buttons("Line 5"))
    assert player.driver.execute_script("return faults") == []

    code = site.create(rounds=1, **QUICK)
    player.open(f"{site.url}t/{code}")
    player.find("form input").send_keys("Zoé")
    player.press(selector="form [type=submit]")
    player.find(".seats > li")
    al = site.connect(code).join("Al")
    player.open(f"{site.url}t/{code}")
    player.press("Start the game")
    player.press("Turn the card")
    al.until(phase="racing")
    card = player.find(".face-up > .card").get_attribute("data-card")
    player.press("Line 5")
    player.face("W")
    play(al, 7, "SE")

    # The reveal is not skipped, so that all its animations run.
    expected = [[points(card, 5, "W"), points(card, 7, "SE")]]
    player.until(lambda _: player.sheet() == with_totals(expected), f"no sheet of {expected}")
    assert player.buttons("Play again")
    assert player.driver.execute_script("return faults") == []


@pytest.mark.filterwarnings("always:WebKit's page crashed")
@pytest.mark.parametrize("browser", BROWSERS)
def test_the_single_file_keeps_a_game_through_a_reload_and_makes_a_pdf(
    site, single_file, browser, tmp_path_factory
):
    def attempt():
        with browser(tmp_path_factory.mktemp("home")) as driver:
            play_from_the_file(site, single_file, Player(driver))

    try:
        attempt()
    except InvalidSessionIdException:
        if browser is not drivers.webkit:
            raise
        # Rare, on a busy machine, and of unknown cause. A second crash fails the test.
        warnings.warn("WebKit's page crashed or hung, and was tried again", stacklevel=1)
        attempt()


def play_from_the_file(site, single_file, player):
    """Neither browser can be told to go offline, but Firefox resolves no name."""
    player.open(single_file.as_uri())
    player.press(selector="a[href$='#new/together']")
    player.find("input[type=number][max='30']").send_keys(Keys.BACKSPACE * 2, "1", Keys.TAB)
    player.press(selector="form [type=submit]")
    player.press("Turn the card")
    card = player.find(".face-up > .card").get_attribute("data-card")
    assert player.driver.execute_script("return faults") == []
    player.reload()
    assert player.find(".face-up > .card").get_attribute("data-card") == card
    for seat, line in enumerate((5, 7)):
        player.press(selector=f"button[data-seat='{seat}']")
        player.press(f"Line {line}")
        player.find(f".claim:not(.pending)[data-line='{line}']")
    player.face("W")
    player.face("SE")
    player.press("Skip")
    expected = [[points(card, 5, "W"), points(card, 7, "SE")]]
    player.until(lambda _: player.sheet() == with_totals(expected), f"no sheet of {expected}")

    player.driver.execute_script(f"location.hash = 'print/count'; {_NOTE_FILES}")
    player.find(f"input[max='{2**53 - 1}']").send_keys("7")
    player.press("Download the PDF")
    pdf = bytes(player.until(lambda driver: driver.execute_script(_FILE), "no PDF"))
    assert pdf == site.pdf("worksheet", lang="en", paper="a4", kind="count", seed=7)
    assert player.driver.execute_script("return faults") == []
