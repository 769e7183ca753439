"""The licences of all that PyInstaller found. An unknown one fails the build."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from miroir.site import licences

# As PyInstaller lists a file: its name inside the program, its source, its kind.
Entry = tuple[str, str, str]

_BASE = Path(sys.base_prefix)
# Tcl, Tk and OpenSSL come with Python, and libuv is inside uvloop. Some come with no licence.
_KEPT_HERE = {"Tcl": "tcl", "Tk": "tk", "OpenSSL": "openssl", "libuv": "libuv"}
# Libraries that those, Python's licence or the page's licences cover.
_COVERED = re.compile(
    r"(lib)?(python|tcl|tk|ssl|crypto|ffi|expat|mpdec|sqlite|zlib|zstd|z\.)", re.IGNORECASE
)
# The computer's Python has these too, as libraries or compiled in.
_ALSO_NATIVE = re.compile(
    r"^(Expat|HACL\*|libffi|mpdecimal|SQLite|zlib), in Pyodide$", re.MULTILINE
)
# Python for Windows passes on Microsoft's terms for these in its own licence.
_OF_MICROSOFT = re.compile(r"api-ms-win|ucrtbase|vcruntime|msvcp", re.IGNORECASE)


def text(modules: Iterable[Entry], binaries: Iterable[Entry]) -> str:
    owners = packages_distributions()
    tops = {name.partition(".")[0] for name, _, _ in modules}
    sections = {f"Python {platform.python_version()}": _of_python()}
    for title, name in _KEPT_HERE.items():
        sections[title] = _read([Path(__file__).with_name("licences") / f"{name}.txt"])
    for name, source, kind in binaries:
        if Path(source).is_relative_to(sysconfig.get_path("platlib")):
            tops.add(re.split(r"[./\\]", name)[0])
        elif kind == "BINARY" and not _COVERED.match(Path(name).name):
            sections |= _of_library(Path(source))
    # Its bootloader starts the program, after some of the hooks' code.
    packages = {"pyinstaller", "pyinstaller-hooks-contrib"}
    packages |= {owner for top in tops for owner in owners.get(top, ())}
    for package in sorted(packages):
        sections |= _of_package(package)
    of_editions = _ALSO_NATIVE.sub(r"\g<0> and in the program", licences.text().decode())
    ours = "".join(
        licences.section(title, terms)
        for title, terms in sections.items()
        if f"=\n{title}\n" not in of_editions
    )
    return ours + of_editions


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", errors="replace") for file in files)


def _of_python() -> str:
    places = (Path(sysconfig.get_path("stdlib")), _BASE)
    found = [file for place in places for file in place.glob("LICENSE*.txt")]
    if not found:
        raise SystemExit(f"This Python's licence is not in {_BASE}.")
    return _read(found[:1])


def _of_package(name: str) -> dict[str, str]:
    package = distribution(name)
    named = re.compile(r"LICEN[CS]E|COPYING|NOTICE")
    files = [Path(str(file.locate())) for file in package.files or () if named.match(file.name)]
    if not files:
        raise SystemExit(f"{name} was installed without its licence.")
    return {f"{package.name} {package.version}": _read(files)}


def _of_library(file: Path) -> dict[str, str]:
    if found := _from_conda(file) or _from_debian(file):
        return found
    if _OF_MICROSOFT.match(file.name):
        return {}
    raise SystemExit(
        f"No licence is known for {file}. Build on Debian or Ubuntu, or with conda-forge's Python."
    )


def _from_conda(file: Path) -> dict[str, str]:
    for record in _BASE.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if file.name.lower() in (Path(name).name.lower() for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
            plain = [path for path in files if path.suffix.lower() not in (".docx", ".rtf")]
            if plain:
                return {f"{package['name']} {package['version']}": _read(plain)}
    return {}


def _from_debian(file: Path) -> dict[str, str]:
    if not shutil.which("dpkg-query"):
        return {}
    # By its name alone, since dpkg may know /usr/lib as /lib.
    search = ["dpkg-query", "--search", f"*/{file.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not (package and notice.exists()):
        return {}
    sections = {package: _read([notice])}
    # Debian's notices only point to the best-known licences.
    for name in re.findall(r"/usr/share/common-licenses/([\w.-]*\w)", sections[package]):
        if (common := Path("/usr/share/common-licenses", name)).exists():
            sections[name] = _read([common])
    return sections
