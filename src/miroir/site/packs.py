"""Python, for the browser, in three compressed packs of files.

Miroir and its libraries are taken from this installation, so both editions run the same code.
"""

import gzip
import json
from collections.abc import Iterable
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from miroir.site import STATIC

_NOT_IN_A_BROWSER = ("cli", "program", "server", "site", "store", "__main__.py")
# The page stores events itself, so it needs their form and no database.
_OF_THE_STORE = ("miroir/store/__init__.py", "miroir/store/codec.py")
# Catalogues whose words no PDF or class uses.
_UNUSED_WORDS = tuple(
    f"/{name}.json" for name in ("app", "decks", "learn", "program", "puzzle", "teach")
)
# The folder of web/stdlib.py's archive that a game can do without.
_FOR_PAPER = "paper/"
_UNUSED_REPORTLAB = ("fonts", "graphics", "platypus")
_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf")

Files = dict[str, bytes]


def runtime() -> bytes:
    """Pyodide, its standard library and msgspec. It outlasts many releases of Miroir."""
    folder = STATIC / "python"
    library = {name: code for name, code in _stdlib().items() if not name.startswith(_FOR_PAPER)}
    wasm = (folder / "pyodide.asm.wasm").read_bytes()
    files = {"pyodide.asm.wasm": wasm, "stdlib.zip": _zipped(library)}
    with ZipFile(folder / "msgspec.whl") as wheel:
        names = [name for name in wheel.namelist() if name.endswith((".py", ".so"))]
        return _pack(files | {name: wheel.read(name) for name in names})


def game() -> bytes:
    files = _package("miroir", _NOT_IN_A_BROWSER) | _package("grapheme")
    files = {name: files[name] for name in files if not name.endswith(_UNUSED_WORDS)}
    root = _folder("miroir").parent
    return _pack(files | {name: (root / name).read_bytes() for name in _OF_THE_STORE})


def paper() -> bytes:
    """What only PDFs and deck files need."""
    files = _package("reportlab", _UNUSED_REPORTLAB) | _package("charset_normalizer")
    # reportlab imports Pillow, which has no wheel for the browser and which we never use.
    files |= {"PIL/__init__.py": b"", "PIL/Image.py": b"", "font_source_sans_pro/__init__.py": b""}
    fonts = _folder("font_source_sans_pro") / "files"
    files |= {f"font_source_sans_pro/files/{name}": (fonts / name).read_bytes() for name in _FONTS}
    for name, code in _stdlib().items():
        if name.startswith(_FOR_PAPER):
            files[name.removeprefix(_FOR_PAPER)] = code
    return _pack(files)


def _stdlib() -> Files:
    with ZipFile(STATIC / "python" / "stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    """With no dates, so that every node makes the same."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    return Path(spec.origin).parent


def _package(package: str, without: Iterable[str] = ()) -> Files:
    folder = _folder(package)
    names = sorted(path.relative_to(folder) for path in folder.rglob("*"))
    return {
        f"{package}/{name.as_posix()}": (folder / name).read_bytes()
        for name in names
        if name.suffix in (".py", ".json", ".txt") and name.parts[0] not in without
    }


def _pack(files: Files) -> bytes:
    """A line of JSON with each file's name and size, then their bytes. worker.ts reads it."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), 6, mtime=0)
