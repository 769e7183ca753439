"""Whatever an edition bundles comes with its licence."""

import base64
import gzip
import json
import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from miroir.site import STATIC, editions, licences, packs

WEB = Path(__file__).parents[1] / "web"
TERMS = re.compile(
    r"Permission (is|to)|Redistribution and use|Mozilla Public|Open Font License|Apache License"
)
# By a name that each leaves in Pyodide's WebAssembly.
IN_PYODIDE = {
    b"BZ2_bz": "bzip2",
    b"emscripten_": "Emscripten",
    b"expat_": "Expat",
    b"HACL*": "HACL*",
    b"hiwire": "hiwire",
    b"ffi_call": "libffi",
    b"lzma_": "liblzma",
    b"__cxa_throw": "LLVM",
    b"mimalloc": "mimalloc",
    b"mpd_": "mpdecimal",
    b"sqlite3_": "SQLite",
    b"deflate_copyright": "zlib",
    b"ZSTD_": "Zstandard",
    # Not there today. A Pyodide that brought it in would need its licence.
    b"OPENSSL_init": "OpenSSL",
}


@pytest.fixture(scope="module")
def sections():
    found = re.split(r"^={80}\n", licences.text().decode(), flags=re.M)[1:]
    return dict(section.split("\n\n", 1) for section in found)


def unlicensed(names, sections):
    """A title starts with the package's name, which Python spells with either dash."""
    titles = [title for title, text in sections.items() if TERMS.search(text)]
    known = {title.split()[0].lower().replace("_", "-") for title in titles}
    return {name.lower().replace("_", "-") for name in names} - known


def test_every_python_package_in_a_pack_has_its_licence(sections):
    folders = set()
    for pack in (packs.runtime(), packs.game(), packs.paper()):
        index = json.loads(gzip.decompress(pack).partition(b"\n")[0])
        # Pillow's place is held by empty files.
        folders |= {name.split("/")[0] for name, size in index if size and "/" in name}
    assert {"miroir", "msgspec", "font_source_sans_pro"} <= folders
    owners = packages_distributions() | {"miroir": ["miroir"]}
    owners |= {name: ["Python"] for name in sys.stdlib_module_names}
    assert unlicensed([owners[folder][0] for folder in folders], sections) == set()


def test_every_npm_package_that_the_page_imports_has_its_licence(sections):
    sources = "".join(path.read_text("utf-8") for path in WEB.glob("src/**/*.ts*"))
    imported = set(re.findall(r'(?:from |import[ (])"((?:@[\w-]+/)?[\w-]+)["/]', sources))
    imported -= {"locales"}
    assert {"preact", "pyodide"} <= imported
    assert unlicensed(imported, sections) == set()
    assert unlicensed(["esbuild"], sections) == {"esbuild"}


def test_the_committed_licences_are_for_this_pyodide(sections):
    version = json.loads((WEB / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"pyodide/tree/{version}" in sections[f"Pyodide {version}, and hiwire"]
    wasm = (STATIC / "python" / "pyodide.asm.wasm").read_bytes()
    [python] = [title.split()[1] for title in sections if title.startswith("Python ")]
    assert python.encode() in wasm
    inside = {name for mark, name in IN_PYODIDE.items() if mark in wasm}
    assert inside == {name for name in IN_PYODIDE.values() if name in " ".join(sections)}


def test_the_site_and_the_single_file_hold_them():
    text = licences.text()
    assert text in editions.folder().values()
    assert base64.b64encode(text) in editions.single_file()


def test_the_program_s_page_has_the_licences_that_its_build_listed(tmp_path, monkeypatch):
    listed = licences.section("aiohttp", "Its terms")
    (tmp_path / "LICENCES.txt").write_text(listed, "utf-8", newline="\r\n")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    assert listed.encode() in editions.for_server("build", "policy").values()
