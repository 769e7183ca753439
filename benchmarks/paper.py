"""How long PDFs and their previews take. Run: python -m benchmarks.paper"""

import os
import platform
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from miroir.decks.generator import MAX_CARDS, generate
from miroir.paper.order import SHEET_KINDS, WorksheetOrder
from miroir.paper.pdf import make_pdf, make_preview
from tests.support.server import MIROIR

RUNS = 3


def commands(folder):
    deck, pdf = Path(folder, "500.txt"), Path(folder, "out.pdf")
    deck.write_text("\n".join(map(str, generate("standard", MAX_CARDS))))
    thirty = ["worksheet", "--versions", "30", "--difficulty", "5", "--kind"]
    for name, options, target in (
        ("kit", ["kit"], 2),
        ("kit, expert deck", ["kit", "--deck", "expert"], 2),
        ("kit, 500 cards", ["kit", "--deck", deck], None),
        *((f"30 of {kind}, 5", [*thirty, kind], 5) for kind in SHEET_KINDS),
    ):
        times = []
        for seed in range(RUNS):
            start = time.perf_counter()
            command = [*MIROIR, "print", *options, "--seed", str(seed), "-o", pdf]
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        verdict = (
            f", target {target} s {'met' if max(times) < target else 'MISSED'}" if target else ""
        )
        print(
            f"{name:<20} median {statistics.median(times):.2f} s, worst {max(times):.2f} s, "
            f"{pdf.stat().st_size // 1000} kB{verdict}"
        )


def previews():
    """A preview is made at every change on the screen, so it must cost less than its PDF."""
    for kind in SHEET_KINDS:
        orders = [WorksheetOrder(seed=seed, kind=kind, difficulty=3) for seed in range(10)]
        preview, pdf = (
            statistics.median(cpu_ms(make, order) for order in orders)
            for make in (make_preview, make_pdf)
        )
        print(
            f"preview of {kind:<9} median {preview:.0f} ms of CPU, {preview / pdf:.2f} of its PDF"
        )


def cpu_ms(make, order):
    start = time.process_time()
    make(order)
    return (time.process_time() - start) * 1000


def main():
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, {RUNS} runs of each command"
    )
    with tempfile.TemporaryDirectory() as folder:
        commands(folder)
    previews()


if __name__ == "__main__":
    main()
