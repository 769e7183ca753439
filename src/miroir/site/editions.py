"""The folder and the single file. Both hold the server's own page, and an "edition" that tells
it where Python is. web/src/platform/edition.ts reads that.
"""

import html
import json
import re
from base64 import b32encode, b64encode
from collections.abc import Callable
from datetime import date
from hashlib import sha256
from pathlib import PurePath
from urllib.parse import quote

from miroir.locales import catalogue, languages
from miroir.site import STATIC, licences, packs, service_worker
from miroir.site.packs import Files
from miroir.site.stock import stock

TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".bin": "application/octet-stream",
    ".txt": "text/plain",
}
# The program to double-click, by system, as a release holds it.
ARCHIVES = {
    "windows": "Miroir-windows.zip",
    "macos": "Miroir-macos.zip",
    "linux": "Miroir-linux.tar.gz",
}
_PLAIN_IN_DATA_URL = " !\"$&'()*+,/:;=>@[]^`{|}"


def folder(public_url: str | None = None, release_url: str | None = None) -> Files:
    """By path, in the order in which to publish. Every address in it is relative."""
    parts = _parts(date.today())
    paths = {name: f"assets/{_hashed(name, content)}" for name, content in parts.items()}
    files = page_files() | {paths[name]: content for name, content in parts.items()}
    edition = _edition("site", parts, paths.__getitem__, public_url, release_url)
    page = _with_edition((STATIC / "index.html").read_bytes(), edition)
    kept = service_worker.script(page, files)
    return files | {"index.html": _appended(page, _notice_on_disk()), "sw.js": kept}


def for_server(build: str, policy: str) -> Files:
    """What a server adds to its page's files. With no date in it, every node makes the same."""
    parts = _parts(None) | {"licences.txt": licences.of_server()}
    paths = {name: f"python/parts/{_hashed(name, content)}" for name, content in parts.items()}
    files = {paths[name]: content for name, content in parts.items()}
    files[f"python/{build}.json"] = json.dumps(_listed(parts, paths.__getitem__)).encode()
    headers = {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin"}
    page = (STATIC / "index.html").read_bytes()
    return files | {"sw.js": service_worker.script(page, page_files() | files, headers)}


def single_file(public_url: str | None = None, release_url: str | None = None) -> bytes:
    parts = _parts(date.today())

    def inline(name: str) -> str:
        suffix = PurePath(name).suffix
        if suffix == ".js":
            # Base64 would add a third, where a script needs only a few escapes.
            return f"data:{TYPES[suffix]},{quote(parts[name], safe=_PLAIN_IN_DATA_URL)}"
        return f"data:{TYPES[suffix]};base64,{b64encode(parts[name]).decode()}"

    edition = _edition("file", parts, inline, public_url, release_url)
    page = _with_edition((STATIC / "single.html").read_bytes(), edition)
    # The check comes first and its mark last, wherever the file is cut.
    check = b"""addEventListener("DOMContentLoaded", () => {
        if (!window.theEnd) document.body.replaceChildren(cutShort.content);
    })"""
    notice = b"%s<script>%s</script>" % (_notice("cutShort"), check)
    return _appended(page.replace(b"<title>", notice + b"<title>", 1), b'<i id="theEnd"></i>')


def page_files() -> Files:
    """This build's assets. A checkout may still hold some of an earlier one."""
    names = json.loads((STATIC / "assets.json").read_bytes())
    return {f"assets/{name}": (STATIC / "assets" / name).read_bytes() for name in names}


def _parts(today: date | None) -> Files:
    return {
        "worker.js": (STATIC / "worker.js").read_bytes(),
        "runtime.bin": packs.runtime(),
        "game.bin": packs.game(),
        "paper.bin": packs.paper(),
        "scanner.js": (STATIC / "scanner.js").read_bytes(),
        "zxing.bin": (STATIC / "zxing.bin").read_bytes(),
        "licences.txt": licences.text(),
        "stock.json": stock(today),
    }


def _listed(parts: Files, url: Callable[[str], str]) -> dict[str, object]:
    return {
        PurePath(name).stem: {"url": url(name), "size": len(content)}
        for name, content in parts.items()
    }


def _edition(
    kind: str,
    parts: Files,
    url: Callable[[str], str],
    public_url: str | None,
    release_url: str | None,
) -> bytes:
    programs = release_url and {system: release_url + name for system, name in ARCHIVES.items()}
    edition = {
        "kind": kind,
        "publicUrl": public_url,
        "programs": programs,
        "parts": _listed(parts, url),
    }
    return json.dumps(edition).encode()


def _with_edition(page: bytes, edition: bytes) -> bytes:
    # JSON has "<" only inside strings, where this escape means the same.
    script = b'<script type="application/json" id="edition">%s</script>' % edition.replace(
        b"<", rb"\u003c"
    )
    return _appended(page, script)


def _notice_on_disk() -> bytes:
    """Browsers load no module from a disk, so the page's own script cannot say this."""
    show = b'if (location.protocol === "file:") app.replaceChildren(onDisk.content)'
    return b"%s<script>%s</script>" % (_notice("onDisk"), show)


def _notice(name: str) -> bytes:
    """In every language, since it is for when the page's own script cannot run."""
    sentences = "".join(
        f'<p lang="{tag}">{html.escape(catalogue(tag)[f"offline.{name}"])}</p>'
        for tag in languages()
    )
    notice = f'<div class="unstarted">{sentences}</div>'
    return f'<template id="{name}">{notice}</template>'.encode()


def _appended(page: bytes, markup: bytes) -> bytes:
    head, end, tail = page.rpartition(b"</body>")
    return head + markup + end + tail


def _hashed(name: str, content: bytes) -> str:
    """Named as the page's own assets are, so that no cache ever mixes two versions."""
    return re.sub(r"\.", f"-{b32encode(sha256(content).digest()).decode()[:8]}.", name)
