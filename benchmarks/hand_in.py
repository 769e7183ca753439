"""Collecting results and opening their report, on a slow phone: python -m benchmarks.hand_in"""

import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.compare.page import phone, slow_down
from tests.browser.devices import chromium
from tests.browser.handing_in import FakeCamera, paste, qr_picture, send_set, simulated_results
from tests.browser.names import named
from tests.browser.reporting import KINDS
from tests.support.static import write_edition

PUZZLES, SCANNED, PUPILS, RUNS = 30, 30, 60, 5
MOST_CAMERA_S, MOST_REPORT_S = 60, 2
# As long as a tablet shows each of its results.
SHOWN_S = 1.2

# From the link to the drawn grid, with the cover lifted as soon as it shows.
_OPEN_REPORT = """async (link) => {
    const frame = () => new Promise(requestAnimationFrame);
    const found = async (selector) => {
        while (!document.querySelector(selector)) await frame();
        return document.querySelector(selector);
    };
    const began = performance.now();
    link.click();
    (await found(".report-cover button")).click();
    await found("[role=grid]");
    await frame();
    await frame();
    return (performance.now() - began) / 1000;
}"""


def wait_for_pupils(teacher, count):
    heading = teacher.page.get_by_role("heading", name=named("report.pupils.other", n=count))
    heading.wait_for(timeout=2000 * MOST_CAMERA_S)


def report_s(teacher):
    seconds = teacher.link(named("report.title")).evaluate(_OPEN_REPORT)
    teacher.page.go_back()
    return seconds


def measure(folder):
    file = write_edition(folder / "miroir.html", "--single")
    camera = FakeCamera(folder)
    with chromium(*camera.flags) as browser:
        teacher = phone(browser, offline=True)
        link, puzzles = send_set(teacher, file.as_uri(), f"{'+'.join(KINDS)}/3/{PUZZLES}")
        results = simulated_results(link, puzzles, PUPILS)
        pictures = [qr_picture(f"https://example.org/miroir/{each}") for each in results[:SCANNED]]
        camera.show(pictures, frames_each=round(SHOWN_S * camera.FRAMES_A_SECOND))
        slow_down(teacher)
        began = time.monotonic()
        teacher.press(teacher.link(named("collect.title")))
        wait_for_pupils(teacher, SCANNED)
        camera_s = time.monotonic() - began
        paste(teacher, results[SCANNED:])
        wait_for_pupils(teacher, PUPILS)
        teacher.page.go_back()
        return camera_s, [report_s(teacher) for _ in range(RUNS)]


def main():
    with TemporaryDirectory(prefix="miroir-") as folder:
        camera_s, reports_s = measure(Path(folder))
    shown = f"{SCANNED} results, each shown to a fake camera for {SHOWN_S} s"
    print(f"{shown}: {camera_s:.1f} s, of {MOST_CAMERA_S} allowed")
    times = f"{median(reports_s):.2f} s ({min(reports_s):.2f} to {max(reports_s):.2f})"
    print(f"The report of {PUPILS} by {PUZZLES}: {times}, of {MOST_REPORT_S} allowed")
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    return int(camera_s > MOST_CAMERA_S or median(reports_s) > MOST_REPORT_S)


if __name__ == "__main__":
    sys.exit(main())
