"""Where a request comes from, and the token that it bears."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from miroir.protocol.errors import Code
from miroir.rules.refusal import Refusal
from miroir.server.config import Config


def address_of(request: web.Request, config: Config) -> str:
    """The nearest hop that is not a proxy named in the settings. Limits count by this."""
    address = parse_address(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _is_proxy(address, config) and (before := parse_address(hops.pop().strip())):
        address = before
    if isinstance(address, IPv6Address):
        # One home has a whole /64 to choose from.
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def token_of(request: web.Request) -> str:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return token if token.isascii() else ""


def check_origin(request: web.Request, config: Config) -> None:
    """Another site's page may not play here. Programs send no `Origin`, and may."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    ours = [f"//{request.host}", config.public_url or ""]
    if _is_proxy(parse_address(request.remote or ""), config):
        ours.append("//" + request.headers.get("X-Forwarded-Host", ""))
    site = site_of(origin)
    if site is None or site not in map(site_of, ours):
        raise Refusal(
            Code.BAD_ORIGIN,
            "this page comes from another site; behind a proxy, start Miroir with --public-url",
        )


def site_of(url: str) -> tuple[str, int | None] | None:
    try:
        parts = urlsplit(url)
        port = None if parts.port in (80, 443) else parts.port
    except ValueError:
        return None
    return (parts.hostname, port) if parts.hostname else None


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _is_proxy(address: IPv4Address | IPv6Address | None, config: Config) -> bool:
    return address is not None and any(address in network for network in config.proxies)
