"""The site and the single file: their sizes, Python's start, and a flip against a server's."""

import gzip
import shutil
from contextlib import closing
from statistics import median
from urllib.parse import urlsplit

from benchmarks.compare.page import phone, slow_down
from benchmarks.compare.processes import MIROIR, scratch, serving
from benchmarks.compare.report import Ratio, figure, table
from miroir.site import editions
from tests.browser.devices import chromium
from tests.support.static import PATH, hosted
from tools.bootstrap import ROOT, say

FLIPS = 5
COUNTDOWN_MS = 1500
_NOTE_START = """
    window.Worker = class extends Worker {
        constructor(...given) {
            const began = performance.now();
            super(...given);
            this.addEventListener("message", () => window.startMs ??= performance.now() - began);
        }
    }"""
_PLAIN = {
    "index.html": '<script>new Worker("start.mjs", { type: "module" })</script>',
    "start.mjs": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0)',
}
_NOTE_FLIPS = """
    window.flips = [];
    let pressed;
    addEventListener("click", ({ target }) => {
        if (target.closest(".flip, .next")) pressed = performance.now();
    }, true);
    new MutationObserver(() => {
        if (!pressed || !document.querySelector(".face-up > .card")) return;
        flips.push(performance.now() - pressed);
        pressed = undefined;
    }).observe(document, { subtree: true, childList: true })"""


def write_both(folder):
    """Our site, and Pyodide as it comes beside it."""
    for name, content in editions.folder().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder / "plain")
    for name, text in _PLAIN.items():
        (folder / "plain" / name).write_text(text)


def first_page_kb(browser, url, folder):
    """All that Play needs to show, with what comes after it refused, as gzip would send it."""
    device, paths = phone(browser, service_workers="block"), set()
    with closing(device.context):
        device.page.route("**/{copy-*,worker-*,*.bin}", lambda route: route.abort())
        device.page.on("requestfinished", lambda request: paths.add(urlsplit(request.url).path))
        device.open(url).button("Play").wait_for()
    files = (folder / (path.removeprefix(PATH) or "index.html") for path in paths)
    return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000


def start_s(browser, url):
    """From making the worker to its first word, with nothing cached."""
    device = phone(browser, service_workers="block")
    with closing(device.context):
        device.page.add_init_script(_NOTE_START)
        noted = device.open(url).page.wait_for_function("() => window.startMs", polling=500)
        return noted.json_value() / 1000


def flip_ms(browser, url):
    """From the press to the card, less the countdown."""
    device = phone(browser, service_workers="block")
    with closing(device.context):
        device.page.add_init_script(_NOTE_FLIPS)
        device.open(url).button("Play").click()
        device.button("Turn the card").wait_for()
        slow_down(device)
        for _ in range(FLIPS):
            device.flip()
            device.play(5)
            device.skip()
        return median(device.page.evaluate("flips")) - COUNTDOWN_MS


def measure(options):
    say("Playing the site in Chromium...")
    with scratch() as folder, hosted(folder) as url, serving(MIROIR) as server:
        write_both(folder)
        with chromium() as browser:
            size = first_page_kb(browser, url, folder)
            runs = [
                (
                    start_s(browser, url),
                    start_s(browser, f"{url}plain/"),
                    flip_ms(browser, url),
                    flip_ms(browser, server.url),
                )
                for _ in range(options.runs)
            ]
    ours, plain, alone, served = map(list, zip(*runs, strict=True))
    rows = [
        ("The site's first page", figure([size], "kB", 1)),
        ("The single file", figure([len(editions.single_file()) / 1e6], "MB", 1)),
        ("Python's start, with our imports", figure(ours, "s", 2)),
        ("Plain Pyodide's start, with none", figure(plain, "s", 2)),
        ("Flip to card on the site", figure(alone, "ms")),
        ("Flip to card against a server", figure(served, "ms")),
    ]
    return table("With no server", ("Measure", MIROIR), rows), [
        Ratio("Python's start, against plain Pyodide's", ours, plain, 0.7, 0.5),
        Ratio("Flip to card on the site, against a server", alone, served, 1, 1),
    ]
