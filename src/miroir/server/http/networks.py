"""This computer's addresses on its networks. Finding them sends no packet."""

import re
import subprocess
import sys
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

# Linux and macOS name hardware by its kind: en0, enp3s0, eth0, wlan0.
_HARDWARE = re.compile(r"(en|eth|wl)\w+")
# Windows gives the driver's own description, so there it is the others that are recognised.
_SOFTWARE = re.compile(
    r"virtual|vpn|tun|tap-|wireguard|nordlynx|tailscale|zerotier|hamachi|hyper-v|anyconnect"
    r"|fortinet|pangp|loopback|miniport|bluetooth",
    re.IGNORECASE,
)
_HOME = IPv4Network("192.168.0.0/16")
# On an IPv6-only network, such as some phones' hotspots, each device gives itself one of these.
_IPV4_STAND_INS = IPv4Network("192.0.0.0/29")
_DOTTED = r"\d+\.\d+\.\d+\.\d+"


class Network(NamedTuple):
    adapter: str
    interface: IPv4Interface

    @property
    def address(self) -> str:
        return str(self.interface.ip)

    def is_named(self, name: str | None) -> bool:
        return name in (self.adapter, self.address)


def networks() -> tuple[Network, ...]:
    """The IPv4 addresses as of now, the likeliest to be the one that guests share first."""
    found = (
        Network(adapter.nice_name, IPv4Interface((entry.ip, entry.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    )
    return _ranked(tuple(network for network in found if _is_usable(network.interface.ip)))


def _is_usable(address: IPv4Address) -> bool:
    special = address.is_loopback or address.is_link_local or address.is_unspecified
    return not special and address not in _IPV4_STAND_INS


# Reading the routes can start a program, so it is done again only when an address changes.
@lru_cache(maxsize=1)
def _ranked(found: tuple[Network, ...]) -> tuple[Network, ...]:
    gateways = _gateways(_routing_table()) if len(found) > 1 else []

    def doubts(network: Network) -> tuple[bool, ...]:
        return (
            # First, because a VPN often has the only gateway.
            not _is_physical(network.adapter),
            not any(gateway in network.interface.network for gateway in gateways),
            network.interface.ip not in _HOME,
            not network.interface.ip.is_private,
        )

    return tuple(sorted(found, key=doubts))


def _is_physical(adapter: str) -> bool:
    if sys.platform == "win32":
        return not _SOFTWARE.search(adapter)
    return bool(_HARDWARE.match(adapter))


def _routing_table() -> str:
    """As the system writes it. Empty where it will not say: the adapters' names then decide."""
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text("latin-1")
        command, flags = ["netstat", "-rn", "-f", "inet"], 0
        if sys.platform == "win32":
            # From a program with no console, it would otherwise flash one.
            command, flags = ["route", "print", "-4"], subprocess.CREATE_NO_WINDOW
        return subprocess.run(
            command,
            input="",
            capture_output=True,
            encoding="latin-1",
            timeout=5,
            creationflags=flags,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _gateways(table: str) -> list[IPv4Address]:
    """Those of the default routes. The headings are not read, as Windows translates them."""
    linux = re.findall(r"(?m)^\S+\t0{8}\t([0-9A-F]{8})\t", table)
    others = re.findall(rf"(?m)^ *(?:default|0\.0\.0\.0 +0\.0\.0\.0) +({_DOTTED})", table)
    packed = [int(digits, 16).to_bytes(4, sys.byteorder) for digits in linux]
    return [IPv4Address(gateway) for gateway in (*packed, *others)]
