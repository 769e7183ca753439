"""The program to double-click: its archive's size, and its launch against `miroir serve`'s."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.compare.processes import MIROIR, RunError, scratch
from benchmarks.compare.report import Ratio, figure, table
from tests.program.computer import Computer
from tests.program.desktops import desktop
from tests.support.loop import TIMEOUT_S
from tools import app

MOST_MB = 35
# Launches are short, so each run has several.
LAUNCHES_A_RUN = 3


def launch_s(computer, command, output):
    """Until it writes that it is ready: the program in its log, and `miroir` on its output."""
    began = time.perf_counter()
    with (
        output.open("w") as said,
        subprocess.Popen(command, env=computer.environment, stdout=said) as process,
    ):
        try:
            while "is ready" not in output.read_text() + computer.log:
                if process.poll() is not None or time.perf_counter() > began + TIMEOUT_S:
                    raise RunError(f"{command[0]} did not start:\n{computer.log}")
                time.sleep(0.003)
            return time.perf_counter() - began
        finally:
            process.terminate()
            process.wait()
            computer.db.with_name("miroir.log").unlink(missing_ok=True)


def measure(options):
    with scratch() as folder, desktop() as screen:
        megabytes = app.build(folder).stat().st_size / 1e6
        with Computer(folder / "Miroir/Miroir", folder / "home", screen) as computer:
            commands = ([computer.program], [Path(sys.executable).with_name("miroir"), "serve"])
            pairs = [
                [launch_s(computer, [*one, "--port", "0"], folder / "output") for one in commands]
                for _ in range(1 + LAUNCHES_A_RUN * options.runs)
            ]
    # The first pair makes the database, and fills the system's caches.
    program, serve = map(list, zip(*pairs[1:], strict=True))
    rows = [
        ("Its archive", figure([megabytes], "MB", 1)),
        ("Launch to ready, on a display", figure(program, "s", 2)),
        ("The same for `miroir serve`", figure(serve, "s", 2)),
    ]
    return table("The program", ("Measure", MIROIR), rows), [
        Ratio(f"The program's archive, against {MOST_MB} MB", [megabytes], [MOST_MB], 1, 1),
        Ratio("The program's launch, against `miroir serve`'s", program, serve, 1.5, 1.2),
    ]
