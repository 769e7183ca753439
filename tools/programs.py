"""The programs that the tests and the builds need, and pip cannot bring."""

import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from ctypes.util import find_library
from pathlib import Path
from typing import NamedTuple

from tools import apt
from tools.bootstrap import ROOT, SetupError, say
from tools.browser import find_chromium

CONDA_PREFIX = ROOT / ".tools" / "conda"


class Program(NamedTuple):
    package: str
    find: Callable[[], str | None]
    advice: str
    # Debian starts it as a service of the package's name. The tests run copies of their own.
    service: bool = False
    skippable: bool = False
    # Debian has no such package, and conda-forge has.
    conda: bool = False

    @property
    def how(self) -> str:
        if self.conda:
            return f"Put {self.package} on PATH, or micromamba, which will fetch it"
        return f"On Debian: sudo apt install {self.package}"

    def is_installed(self) -> bool:
        try:
            return self.find() is not None
        except FileNotFoundError:
            return False
        except ValueError as bad_setting:
            raise SetupError(bad_setting) from None


def find_postgres() -> str | None:
    """Debian keeps the server off PATH. The tests stop and freeze it by signals."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return _find_on_posix("postgres", *map(str, debian))


def find_nginx() -> str | None:
    return _find_on_posix("nginx", "/usr/sbin")


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return _find_on_posix("geckodriver", str(CONDA_PREFIX / "bin"))


def find_actionlint() -> str | None:
    return _find_on_posix("actionlint", str(CONDA_PREFIX / "bin"))


def find_compose() -> str | None:
    return _find_on_posix("docker-compose", str(CONDA_PREFIX / "bin"))


def find_tk() -> str | None:
    # apt may have brought it since the last try.
    importlib.invalidate_caches()
    try:
        return importlib.import_module("tkinter").__file__
    except ImportError:
        return None


def find_libpython() -> str | None:
    """Debian's Python runs without it, but PyInstaller needs it."""
    if sys.base_prefix != "/usr":
        return sys.base_prefix
    return find_library(f"python{sysconfig.get_python_version()}")


def _find_on_posix(name: str, *folders: str) -> str | None:
    path = os.pathsep.join([*os.get_exec_path(), *folders])
    return shutil.which(name, path=path) if os.name == "posix" else None


def may_skip() -> bool:
    return os.environ.get("CI", "").lower() in ("", "0", "false")


PROGRAMS = (
    Program(
        "chromium-headless-shell",
        find_chromium,
        "Chromium or Chrome (or set MIROIR_CHROMIUM to its path)",
    ),
    Program("git", lambda: shutil.which("git"), "Git"),
    Program("caddy", lambda: shutil.which("caddy"), "Caddy", service=True),
    Program("postgresql", find_postgres, "PostgreSQL", service=True, skippable=True),
    Program("nginx", find_nginx, "nginx", service=True, skippable=True),
)
TO_BUILD_THE_PROGRAM = (
    Program("python3-tk", find_tk, "Tk, for this Python"),
    Program(f"libpython{sysconfig.get_python_version()}", find_libpython, "Python's library"),
    Program("binutils", lambda: shutil.which("objdump"), "objdump"),
)
TO_TRY_THE_PROGRAM = (
    Program("xvfb", lambda: shutil.which("Xvfb"), "Xvfb"),
    Program("xdotool", lambda: shutil.which("xdotool"), "xdotool"),
)
ONLY_WITH_ALL = (
    *TO_BUILD_THE_PROGRAM,
    *TO_TRY_THE_PROGRAM,
    Program("firefox-esr", find_firefox, "Firefox"),
    Program("geckodriver", find_geckodriver, "Firefox's driver", conda=True),
    Program("webkit2gtk-driver", lambda: shutil.which("WebKitWebDriver"), "WebKitGTK's driver"),
    Program("openbox", lambda: shutil.which("openbox"), "Openbox"),
    Program("actionlint", find_actionlint, "actionlint", conda=True),
    Program("docker-compose", find_compose, "Docker Compose 2 or newer", conda=True),
)


def install_missing(*, everything: bool) -> list[str]:
    if everything and sys.platform != "linux":
        raise SetupError("--all needs Linux, for WebKitGTK. Run this again without it.")
    return require(PROGRAMS + (ONLY_WITH_ALL if everything else ()))


def require(wanted: tuple[Program, ...]) -> list[str]:
    """Installs what it can. Returns a line for each program whose tests will be skipped."""
    _install([program for program in wanted if not program.is_installed()])
    missing, skipped = [], []
    for program in wanted:
        if program.is_installed():
            continue
        if program.skippable and may_skip():
            skipped.append(f"Skipped: the tests that need {program.advice}. {program.how}")
        else:
            missing.append(f"  {program.advice}. {program.how}")
    if missing:
        raise SetupError("\n".join(["Install these, then run this again:", *missing]))
    return skipped


def _install(programs: list[Program]) -> None:
    apt.install(
        [program.package for program in programs if not program.conda],
        services=[program.package for program in programs if program.service],
    )
    if any(program.conda for program in programs) and shutil.which("micromamba"):
        _conda_install([program.package for program in ONLY_WITH_ALL if program.conda])


def _conda_install(packages: list[str]) -> None:
    """All at once, since their folder is made afresh."""
    say(f"Installing {', '.join(packages)} with micromamba...")
    # micromamba refuses a folder that an interrupted run left half made.
    shutil.rmtree(CONDA_PREFIX, ignore_errors=True)
    options = ["--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
    command = ["micromamba", "create", *options, f"--prefix={CONDA_PREFIX}", *packages]
    subprocess.run(command, stdout=subprocess.DEVNULL)
