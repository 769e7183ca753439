"""An address that guests can reach, as a link and a QR code."""

import asyncio
from urllib.parse import urlsplit

import segno
from aiohttp import web
from msgspec import Struct

from miroir.server.config import LONGEST_BASE, Config
from miroir.server.http.networks import Network, networks
from miroir.server.http.visitor import address_of, parse_address


class Choice(Struct):
    adapter: str
    address: str


class Address(Struct, omit_defaults=True):
    """`url` is null if only this computer can reach the server."""

    url: str | None
    # What `network=` may ask for, with the one in `url` first. Told only to this computer.
    networks: list[Choice] = []


class Invitation(Address, kw_only=True):
    # Rows of 0 and 1.
    qr: list[str] | None
    # With no `url`, these two say how to open the game. One that is open to no network has neither.
    # What to type.
    command: str | None = None
    # The browser that Miroir opened has a button that does the same.
    button: bool = False


def invite(code: str, address: Address, config: Config) -> Invitation:
    if address.url is None:
        if config.lan_port:
            return Invitation(None, qr=None)
        button = bool(config.launcher_secret)
        command = None if button and config.is_program else f"{config.launcher} --lan"
        return Invitation(None, qr=None, command=command, button=button)
    url = f"{address.url}t/{code}"
    qr = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return Invitation(url, address.networks, qr=qr)


async def address_for(request: web.Request, config: Config) -> Address:
    """The first page's address for another device."""
    for base in (config.public_url, request.query.get("base"), config.lan_url):
        if base and guests_can_reach(base):
            return Address(f"{base.rstrip('/')}/")
    found = await asyncio.to_thread(lan_networks, config)
    if not found:
        return Address(None)
    choices = []
    # The address of the host's VPN is no business of a guest's.
    if address_of(request, config).startswith("127."):
        found.sort(key=lambda network: not network.is_named(request.query.get("network")))
        choices = [Choice(network.adapter, network.address) for network in found]
    return Address(url_of(found[0].address, config.lan_port), choices)


def lan_networks(config: Config) -> list[Network]:
    """Those that the server is open to, best first."""
    found = networks() if config.lan_port else ()
    return sorted(found, key=lambda network: not network.is_named(config.lan_address))


def url_of(address: str, port: int | None) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def guests_can_reach(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    host = (parts.hostname or "").rstrip(".")
    if parts.scheme not in ("http", "https") or not host or len(url.encode()) > LONGEST_BASE:
        return False
    if address := parse_address(host):
        return not (address.is_loopback or address.is_unspecified)
    return host != "localhost" and not host.endswith(".localhost")
