"""Checks the program that tools/app.py built: python3 -m tests.program DIR"""

import argparse
import importlib.util
import subprocess
from pathlib import Path

from tools.app import ARCHIVE, ENVIRONMENT
from tools.bootstrap import ROOT, SetupError, exit_with


def main(arguments):
    parser = argparse.ArgumentParser(prog="python3 -m tests.program", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help=f"where {ARCHIVE} is")
    archive = parser.parse_args(arguments).folder.resolve() / ARCHIVE
    if not archive.exists():
        raise SetupError(f"There is no {archive}. Build it with tools/app.py.")
    if not importlib.util.find_spec("aiohttp"):
        ENVIRONMENT.install_packages()
        again = [ENVIRONMENT.python, "-m", "tests.program", archive.parent]
        return subprocess.run(again, cwd=ROOT).returncode

    from tests.program.checks import check

    check(archive)
    return 0


if __name__ == "__main__":
    exit_with(main)
