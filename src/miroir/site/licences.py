"""The licences of all that an edition holds, in the form that web/licences.mjs gives its own."""

import sys
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from miroir.site import STATIC

# The packages that packs.py takes from this installation.
INSTALLED = ("miroir", "graphemeu", "reportlab", "charset-normalizer", "font-source-sans-pro")


def text() -> bytes:
    sections = [*map(_installed, INSTALLED), _msgspec()]
    return "".join(sections).encode() + (STATIC / "assets" / "licences.txt").read_bytes()


def of_server() -> bytes:
    """The program to double-click holds more than an edition, and its build lists it all."""
    # PyInstaller sets this to the folder of the program's files.
    if folder := getattr(sys, "_MEIPASS", None):
        return Path(folder, "LICENCES.txt").read_text("utf-8").encode()
    return text()


def _installed(name: str) -> str:
    package = distribution(name)
    files = [file for file in package.files or () if file.name.startswith("LICENSE")]
    if not files:
        raise FileNotFoundError(f"{name} was installed without its licence: reinstall it with pip")
    return section(f"{name} {package.version}", "\n".join(f.read_text("utf-8") for f in files))


def _msgspec() -> str:
    """The browser's has a wheel of its own, whose version may not be the installed one."""
    with ZipFile(STATIC / "python" / "msgspec.whl") as wheel:
        [name] = [name for name in wheel.namelist() if name.endswith("/LICENSE")]
        title = name.partition(".dist-info")[0].replace("-", " ")
        return section(title, wheel.read(name).decode())


def section(title: str, licence: str) -> str:
    return f"{'=' * 80}\n{title}\n\n{licence.strip()}\n\n"
