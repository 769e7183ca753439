"""The page on a slow phone: its size, the times to a first line and card, and its frames."""

import cmath
import math
from contextlib import closing, contextmanager
from itertools import pairwise
from urllib.parse import urljoin, urlsplit

from benchmarks.compare.processes import MIROIR, RunError, scratch
from benchmarks.compare.report import figure, table
from tests.browser.devices import Device, chromium, on_lan, views
from tests.browser.fingers import Fingers
from tests.browser.tables import PRACTISED, lobby, play
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.static import PATH, hosted, write_edition
from tools.bootstrap import say

CPU_SLOWED = 4
ROUND_TRIP_MS = 150
DOWN_KBIT_S, UP_KBIT_S = 1600, 750
FRAME_MS = 1000 / 60
SETTLE_MS = 500
DRAGGED_CARD = "R.GYR-B.Y.B-G.RBG-YB.RY-RB.YR"

_MOMENTS = (".big", ".flip", ".face-up > .card")
_NEWCOMERS_MOMENTS = (".big", ".learn .numbers > button")
_NOTE_MOMENTS = """
    window.moments = [];
    new MutationObserver(() => %s.forEach((selector, n) => {
        if (document.querySelector(selector)) moments[n] ??= performance.now();
    })).observe(document, { subtree: true, childList: true, attributes: true });"""
# Every frame while the selector matches, and for `more` ms after.
_NOTE_FRAMES = """([selector, more]) => {
    const times = (window.frameTimes = []);
    let lastSeen;
    const note = (time) => {
        if (document.querySelector(selector)) lastSeen = time;
        if (lastSeen) times.push(time);
        if (time > lastSeen + more) window.reveal = times;
        else requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def phone(browser, **options):
    return Device(browser, reduced_motion="no-preference", device_scale_factor=2, **options)


def slow_down(device):
    tools = device.context.new_cdp_session(device.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
    return tools


@contextmanager
def slow_line(device, url):
    """Yields the address at which the device finds `url`'s host, over a slow line."""
    half = ROUND_TRIP_MS / 2
    # A proxy makes the delay, so that the WebSocket has it too.
    with closing(device.context), Proxy(urlsplit(url).port, up_ms=half, down_ms=half) as link:
        tools = slow_down(device)
        tools.send("Network.enable")
        speeds = {"downloadThroughput": 125 * DOWN_KBIT_S, "uploadThroughput": 125 * UP_KBIT_S}
        tools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})
        yield link.url


def press_through(device, url, selectors):
    """Presses each as it comes, but for the last. Gives the milliseconds from the link to each."""
    page = device.page
    page.add_init_script(_NOTE_MOMENTS % list(selectors))
    page.goto(url, wait_until="commit")
    for number, selector in enumerate(selectors):
        page.wait_for_function(f"() => window.moments?.[{number}]")
        if selector != selectors[-1]:
            device.press(page.locator(selector))
    return page.evaluate("moments")


def first_line(browser, url):
    """Seconds until a newcomer to the site can touch a line. This host compresses nothing."""
    device = phone(browser, seasoned=False)
    with slow_line(device, url) as host:
        return press_through(device, urljoin(host, PATH), _NEWCOMERS_MOMENTS)[-1] / 1000


def first_card(browser, site):
    """Kilobytes of the first load and of all by the race, then seconds to each of the moments."""
    device, requests = phone(browser), []
    with slow_line(device, site.url) as host:
        device.page.on("requestfinished", lambda request: requests.append(request))
        moments = press_through(device, on_lan(host), _MOMENTS)
        origin = device.page.evaluate("performance.timeOrigin")
        first = [each for each in requests if each.timing["startTime"] <= origin + moments[1]]
        sizes = (
            sum(each.sizes()["responseBodySize"] for each in some) for some in (first, requests)
        )
        return [number / 1000 for number in (*sizes, *moments)]


def one_by_one(browser, site):
    """A newcomer's first reveal: two players' mirrors and the best line, each with its sum."""
    return reveal(phone(browser), site, 2, [".square > .mirror-view", 0])


def side_by_side(browser, site):
    """The usual reveal, for four players, until the points have shown for a second."""
    device = phone(browser)
    device.context.add_init_script(PRACTISED)
    return reveal(device, site, 4, [".together[data-scored=false]", 1000])


def reveal(device, site, players, watched):
    with closing(device.context):
        al = lobby(site, device, deck="expert")
        others = [al, *(site.connect(al.code).join(f"Player {n}") for n in range(2, players))]
        device.start()
        device.flip()
        _, second, *rest = views(device.card)
        for other, view in zip(others, rest, strict=False):
            other.until(phase="racing")
            play(other, *view)
        slow_down(device)
        device.page.evaluate(_NOTE_FRAMES, watched)
        device.play(*second)
        noted = device.page.wait_for_function("() => window.reveal", polling=500, timeout=90_000)
        return frames(device, noted.json_value())


def drag(browser, site):
    """The mirror is turned by a handle, then by two fingers, then slid. Each time it settles."""
    device = phone(browser)
    with closing(device.context):
        page = device.open(f"{site.url}#explore/{DRAGGED_CARD}/11/S").page
        centre = complex(*device.centre(device.mirror))
        page.wait_for_load_state("networkidle")
        fingers = Fingers(device)
        slow_down(device)
        page.evaluate(_NOTE_FRAMES, [".bench", 0])
        handle = complex(*device.centre(page.locator(".handle > span").last)) - centre
        for gesture in (
            lambda part: [centre + handle * cmath.exp(2j * math.pi * part)],
            lambda part: [centre + end * cmath.exp(1j * math.pi * part) for end in (-60, 60)],
            lambda part: [centre + 45j * math.sin(2.5 * math.pi * part)],
        ):
            fingers.draw(gesture, moves=120)
            page.wait_for_timeout(SETTLE_MS)
        if (view := device.mirror.get_attribute("data-view")) != "12 N":
            raise RunError(f"The mirror did not follow the fingers: it is on {view}.")
        return frames(device, page.evaluate("window.frameTimes"))


def frames(device, times):
    """Frames due, the share of them dropped, and the longest wait for one."""
    if device.faults:
        raise RunError(f"The page failed: {device.faults}")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    due = sum(max(round(gap / FRAME_MS), 1) for gap in gaps)
    return due, 100 * (due - len(gaps)) / due, max(gaps)


def measure(options):
    say("Playing in Chromium...")
    # This server answers to the name that `on_lan` gives.
    with (
        Server("--no-rate-limits") as site,
        scratch() as folder,
        hosted(write_edition(folder)) as url,
        chromium() as browser,
    ):
        parts = (first_card, one_by_one, side_by_side, drag)
        runs = [
            [first_line(browser, url), *(n for part in parts for n in part(browser, site))]
            for _ in range(options.runs)
        ]
        title = f"The page, in Chromium {browser.version}"
    measures = (
        ("On the site, a newcomer's time to a line to touch", "s", 2),
        ("First load, up to a card to turn", "kB", 1),
        ("With what arrives later, by the first race", "kB", 1),
        ("Time to the Play button", "s", 2),
        ("Time to a table with a card to turn", "s", 2),
        ("Time to the first card, its countdown included", "s", 2),
        *(
            (f"{scene}: {name}", unit, digits)
            for scene in ("Mirrors one by one", "Mirrors side by side", "Dragging the mirror")
            for name, unit, digits in (
                ("frames due", "", 0),
                ("dropped", "%", 1),
                ("longest", "ms", 0),
            )
        ),
    )
    rows = [
        (name, figure(values, unit, digits))
        for (name, unit, digits), *values in zip(measures, *runs, strict=True)
    ]
    return table(title, ("Measure", MIROIR), rows), []
