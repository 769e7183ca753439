"""Seconds from confirming a side to the next card, from round 3: python -m benchmarks.pace"""

import os
import sys
from statistics import median

from playwright.sync_api import expect

from benchmarks.compare.page import phone
from benchmarks.compare.processes import MIROIR, serving
from miroir.bots.rivals import RIVALS
from tests.browser.devices import chromium
from tests.support.site import Site

SLOW_ROUNDS, TIMED_ROUNDS = 2, 3
# Devices, bots, and the most seconds that a round may take.
TABLES = {
    "One player and a bot": (1, 1, 6),
    "One player and three bots": (1, 3, 8),
    "Four players, each on a device": (4, 0, 8),
}
_NOTE_WAITS = """
    window.waits = [];
    let confirmed, isGone;
    addEventListener("pointerdown", ({ target }) => {
        if (target.closest(".sides")) confirmed = performance.now();
    }, true);
    new MutationObserver(() => {
        const wasGone = isGone;
        isGone = !document.querySelector(".face-up > .card");
        if (confirmed && wasGone && !isGone) waits.push((performance.now() - confirmed) / 1000);
    }).observe(document, { subtree: true, childList: true })"""


def sit_down(browser, site, people, bots):
    code = site.create(seed=1)
    devices = [phone(browser) for _ in range(people)]
    for number, device in enumerate(devices):
        device.page.add_init_script(_NOTE_WAITS)
        device.open(f"{site.url}t/{code}").sit(f"Player {number}")
    host = devices[0]
    for seated, rival in enumerate(list(RIVALS)[:bots], people):
        host.button(rival.title()).press("Enter")
        expect(host.seats).to_have_count(seated + 1)
    host.start()
    return devices


def waits(devices):
    """Those of the last player to confirm. The card is turned as soon as the page allows."""
    devices[0].flip()
    for played in range(1, SLOW_ROUNDS + TIMED_ROUNDS + 1):
        for line, device in enumerate(devices, 1):
            device.play(line)
        for device in devices if played <= SLOW_ROUNDS else ():
            device.skip()
        devices[played % len(devices)].flip()
    last = devices[-1]
    last.number(1).wait_for()
    return last.page.evaluate("waits")[SLOW_ROUNDS:]


def main():
    too_slow = False
    with serving(MIROIR) as server, Site(server.url) as site, chromium() as browser:
        for name, (people, bots, limit) in TABLES.items():
            devices = sit_down(browser, site, people, bots)
            times = waits(devices)
            for device in devices:
                device.context.close()
            spread = f"{min(times):.1f} to {max(times):.1f}"
            print(f"{name}: {median(times):.1f} s ({spread}), of {limit} allowed", flush=True)
            too_slow |= max(times) > limit
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())
