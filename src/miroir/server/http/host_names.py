"""The names that a home server answers to.

Any web page can make its own name point at this computer ("DNS rebinding"). The browser then
takes Miroir for a part of that site, and only the `Host` header shows the difference.
"""

import asyncio
import html
import socket
from functools import lru_cache

from aiohttp import web

from miroir.locales import catalogue, choose_language
from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.config import Config
from miroir.server.http.visitor import parse_address, site_of

# What Bonjour and home routers add to a computer's name. Nobody can register these domains.
_LOCAL_ENDINGS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


async def check_host(request: web.Request, config: Config) -> None:
    host = request.headers.get("Host")
    # A browser always sends the header, and a proxy may put any name in it.
    if not host or config.public_url or config.proxies:
        return
    site = site_of(f"//{host}")
    if site is None or not await _is_this_computer(_plain(site[0]), config):
        if "text/html" in request.headers.get("Accept", ""):
            page = _explanation(request, host, config)
            raise web.HTTPForbidden(text=page, content_type="text/html")
        rule = "this server answers only to IP addresses, localhost and its computer's own names"
        cure = "to allow another name, start Miroir with --public-url and the address that you use"
        raise Refusal(Code.BAD_ORIGIN, rule if config.is_program else f"{rule}; {cure}")


def _explanation(request: web.Request, host: str, config: Config) -> str:
    """A page with no script or style, which would be refused under this name too."""
    language = choose_language(request.headers.get("Accept-Language", ""))
    words = catalogue(language)
    # A header's bytes need not be UTF-8.
    name = host.encode(errors="replace").decode()
    sentences = [words["hostName.unknown"].format(name=name)]
    if not config.is_program:
        sentences.append(words["hostName.allow"])
    return (
        f'<!doctype html><html lang="{language}"><title>Miroir</title>'
        '<meta name="viewport" content="width=device-width">'
        + "".join(f"<p>{html.escape(sentence)}</p>" for sentence in sentences)
    )


async def _is_this_computer(name: str, config: Config) -> bool:
    if parse_address(name) or name in ("localhost", _plain(config.host or "localhost")):
        return True
    own = _plain(socket.gethostname())
    short = own.partition(".")[0]
    if name == own or name in (short + ending for ending in _LOCAL_ENDINGS):
        return True
    return name == await asyncio.to_thread(_full_name, own)


# The network's DNS can take seconds, so it is asked last, and once.
@lru_cache(maxsize=1)
def _full_name(own: str) -> str:
    return _plain(socket.getfqdn(own))


def _plain(name: str) -> str:
    return name.lower().removesuffix(".")
