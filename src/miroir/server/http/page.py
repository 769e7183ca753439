"""The built page: its HTML, its assets, and the headers that keep it to its own origin."""

import html
import re
from pathlib import Path

from aiohttp import web

from miroir.locales import DEFAULT, catalogue, choose_language
from miroir.site import STATIC

FOR_EVER = "max-age=31536000, immutable"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)
_HASHED = re.compile(r".+-[A-Z0-9]{8}\.\w+")
_TYPES = {
    # Windows' registry often has the wrong type for these.
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class Page:
    def __init__(self, folder: Path = STATIC, *, is_program: bool = False) -> None:
        self._html = (folder / "index.html").read_text(encoding="utf-8")
        self._is_program = is_program
        self._assets = {path.name: path for path in (folder / "assets").iterdir()}
        script = re.search(r"assets/(main-\w+)\.js", self._html)
        self.build = script[1] if script else ""

    def html(
        self, request: web.Request, *, invitation: bool, status: int = 200, class_code: str = ""
    ) -> web.Response:
        """The built file, in the reader's language for the sake of links' previews."""
        language = choose_language(request.headers.get("Accept-Language", ""))
        english, words = catalogue(DEFAULT), catalogue(language)
        title = words["page.invitation" if invitation else "page.title"]
        attributes = f'lang="{language}"'
        if self._is_program:
            attributes += " data-program"
        if class_code:
            title = words["page.class"]
            attributes += f' data-class="{class_code}"'
        text = self._html.replace(f'<html lang="{DEFAULT}"', f"<html {attributes}")
        text = text.replace(english["page.title"], html.escape(title))
        text = text.replace(english["page.description"], html.escape(words["page.description"]))
        if invitation:
            # Addresses stay relative, so that they work under a proxy's prefix.
            text = text.replace('="./', '="../')
        headers = {
            "Content-Security-Policy": _policy(request.host),
            "Cache-Control": "no-cache",
            "Vary": "Accept-Language, Accept-Encoding",
        }
        if invitation:
            headers["X-Robots-Tag"] = "noindex"
        response = web.Response(text=text, content_type="text/html", status=status, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.enable_compression(web.ContentCoding.gzip)
        return response

    async def home(self, request: web.Request) -> web.Response:
        return self.html(request, invitation=False)

    async def asset(self, request: web.Request) -> web.FileResponse:
        name = request.match_info["name"]
        path = self._assets.get(name)
        if path is None:
            raise web.HTTPNotFound
        lasting = FOR_EVER if _HASHED.fullmatch(name) else "no-cache"
        headers = {"Cache-Control": lasting}
        if path.suffix in _TYPES:
            headers["Content-Type"] = _TYPES[path.suffix]
        return web.FileResponse(path, headers=headers)


def _policy(host: str) -> str:
    # Safari before 15.4 does not count sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return POLICY + sockets
