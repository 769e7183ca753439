"""Builds the program to double-click, for this system: python3 tools/app.py -o DIR"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import programs
from tools.bootstrap import Environment, SetupError, exit_with, run, say

# Windows's firewall rules follow the path, so no name has the version.
FOLDER = "Miroir.app" if sys.platform == "darwin" else "Miroir"
ARCHIVE = {"win32": "Miroir-windows.zip", "darwin": "Miroir-macos.zip"}.get(
    sys.platform, "Miroir-linux.tar.gz"
)
# Wine shares the checkout with Linux.
ENVIRONMENT = Environment("app", folder=f"app-{sys.platform}")


def build(output: Path, wheel: Path | None = None) -> Path:
    """Returns the archive."""
    _require_no_other_files(output / FOLDER)
    if sys.platform == "linux":
        programs.require(programs.TO_BUILD_THE_PROGRAM)
    elif not programs.find_tk():
        raise SetupError("The window needs a Python that has Tk, as python.org's does.")
    output.mkdir(parents=True, exist_ok=True)
    ENVIRONMENT.install_packages()
    with tempfile.TemporaryDirectory(prefix="miroir-app-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        installed = scratch / "installed"
        ENVIRONMENT.pip_install(
            ["--target", str(installed), str(wheel or _build_wheel(scratch))],
            failure="Miroir's wheel could not be installed: see above.",
        )
        say("Freezing it with PyInstaller...")
        run(
            *(ENVIRONMENT.python, "-m", "PyInstaller", "--log-level=WARN", "tools/app.spec"),
            *("--workpath", scratch / "work", "--distpath", scratch / "dist"),
            environment={**os.environ, "PYTHONPATH": str(installed)},
            failure="PyInstaller failed: see above.",
        )
        if (output / FOLDER).exists():
            shutil.rmtree(output / FOLDER)
        shutil.move(scratch / "dist" / FOLDER, output / FOLDER)
    _pack(output)
    return output / ARCHIVE


def _require_no_other_files(folder: Path) -> None:
    """An earlier build is replaced, but where case is ignored, `miroir` may be the checkout."""
    built = any((folder / inside).is_dir() for inside in ("_internal", "Contents"))
    if folder.exists() and not built:
        raise SetupError(f"{folder} is in the way, and is no earlier build. Choose another -o.")


def _build_wheel(folder: Path) -> Path:
    say("Building the page...")
    command = ["-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    run(ENVIRONMENT.python, *command, failure="Miroir could not be built: see above.")
    return next(folder.glob("*.whl"))


def _pack(output: Path) -> None:
    folder, archive = output / FOLDER, output / ARCHIVE
    if sys.platform == "darwin":
        # Python's zipfile would lose the links, and with them the signature.
        run("ditto", "-c", "-k", "--keepParent", folder, archive, failure="ditto failed.")
        return
    shutil.copy(folder / "_internal" / "LICENCES.txt", folder)
    kind = "zip" if sys.platform == "win32" else "gztar"
    shutil.make_archive(str(output / ARCHIVE.partition(".")[0]), kind, output, FOLDER)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    parser.add_argument("--wheel", type=Path, help="Miroir's, if it is built already")
    options = parser.parse_args(arguments)
    archive = build(options.output.resolve(), options.wheel and options.wheel.resolve())
    megabytes = archive.stat().st_size / 1e6
    print(f"Built {archive.with_name(FOLDER)} and {archive} ({megabytes:.1f} MB)")
    return 0


if __name__ == "__main__":
    exit_with(main)
