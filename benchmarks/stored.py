"""The site with much stored, against the same with little: python -m benchmarks.stored

Everyone and every game here is simulated, from copies of one saved game and one result.
"""

import argparse
import json
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from tests.browser.devices import Device, chromium
from tests.support.static import hosted, write_edition

BACKUPS = Path(__file__).parents[1] / "tests/data/backups"
STARTS = 7
_NOTE_START = """new MutationObserver(() => {
    if (document.querySelector(".home")) window.startedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""


def school_file(children, years, games):
    """Each child plays the daily card every day, and a game each week."""
    [game, _] = json.loads((BACKUPS / "version-1.json").read_text("utf-8"))["games"]
    [_, result] = json.loads((BACKUPS / "b398fe2.json").read_text("utf-8"))["values"]["results"][
        "list"
    ]
    result |= result.pop("players")[0]
    day = {"tries": [{"line": 5, "facing": "W"}], "solved": True}
    values = {
        "days": [{**day, "date": str(date(2026, 1, 1) + timedelta(n))} for n in range(365 * years)],
        "results": [{**result, "id": f"{n:x}", "playedAt": n} for n in range(52 * years)],
    }
    return {
        "format": "miroir-backup",
        "version": 2,
        "games": [{**game, "code": f"L{n:07}", "playedAt": n} for n in range(games)],
        "values": {},
        "profiles": [
            {"id": f"{n}", "name": f"Pupil {n}", "values": values} for n in range(children)
        ],
    }


def sizes(backup):
    lists = (items for profile in backup["profiles"] for items in profile["values"].values())
    return len(backup["games"]), sum(map(len, lists))


def load_and_save(device, url, backup, file):
    page = device.open(f"{url}#backup").page
    page.set_default_timeout(600_000)
    file.write_text(json.dumps(backup), "utf-8")
    began = time.monotonic()
    page.locator("[type=file]").set_input_files(file)
    page.get_by_text("Added:").wait_for()
    loaded = time.monotonic()
    page.reload()
    with page.expect_download() as download:
        device.button("Save everything").press("Enter")
    download.value.save_as(file)
    assert sizes(json.loads(file.read_text("utf-8"))) == sizes(backup)
    print(
        "{} games and {} records".format(*sizes(backup)),
        f"in {file.stat().st_size / 1e6:.1f} MB: Load {loaded - began:.1f} s,",
        f"Save {time.monotonic() - loaded:.1f} s",
        flush=True,
    )


def start_ms(device, url):
    device.open("about:blank").open(url)
    return device.page.wait_for_function("() => window.startedAt").json_value()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=60)
    parser.add_argument("--years", type=int, default=5)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    backups = [school_file(1, 1, 20), school_file(options.children, options.years, options.games)]
    with (
        tempfile.TemporaryDirectory(prefix="miroir-") as scratch,
        chromium() as browser,
        # Python starts after the first page is drawn, and would only disturb the next start.
        hosted(write_edition(Path(scratch, "site")), withheld="/runtime-") as url,
    ):
        devices = [Device(browser, service_workers="block") for _ in backups]
        for device, backup in zip(devices, backups, strict=True):
            device.context.add_init_script(_NOTE_START)
            load_and_save(device, url, backup, Path(scratch, "saved.json"))
        starts = [[start_ms(device, url) for device in devices] for _ in range(STARTS)]
    little, much = map(median, zip(*starts, strict=True))
    print(f"Start: {much:.0f} ms against {little:.0f} ms.")
    print(f"Ratio: {much / little:.2f}. It should stay within 1.2.")


if __name__ == "__main__":
    main()
