"""What a host can set."""

import sys
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, IPv6Network
from typing import Self

DEFAULT_PORT = 6476
THIS_COMPUTER, EVERY_ADAPTER = "127.0.0.1", "0.0.0.0"
# In bytes. A longer address makes a QR code too dense to scan.
LONGEST_BASE = 300
# PyInstaller sets this in the program to double-click.
IS_PROGRAM: bool = getattr(sys, "frozen", False)


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: float
    burst: float


@dataclass(frozen=True, slots=True)
class Config:
    """A rate of `None` is lifted. docs/hosts/limits.md gives the reasons for the defaults."""

    # What `--host` gave, which may be a name of this computer.
    host: str | None = None
    public_url: str | None = None
    lan_url: str | None = None
    # Set when every adapter is listened on, so that the address is read when asked.
    lan_port: int | None = None
    # The address or adapter that the host prefers.
    lan_address: str | None = None
    # What the host types to start the server.
    launcher: str = "miroir"
    # The host has no terminal, and the firewall knows Miroir by that name rather than Python's.
    is_program: bool = IS_PROGRAM
    # Lets the browser that Miroir opened, and no other, open the game to the Wi-Fi.
    launcher_secret: str | None = field(default=None, repr=False)
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: float | None = None
    class_days: int = 90
    message_rate: Rate | None = Rate(50, 100)
    table_rate: Rate | None = Rate(5, 600)
    wrong_code_rate: Rate | None = Rate(1, 60)
    card_rate: Rate | None = Rate(10, 1500)
    print_rate: Rate | None = Rate(0.5, 30)
    sockets_an_address: int | None = 1000
    max_tables: int = 4000
    max_sockets: int = 8000
    max_prints: int = 40
    idle_s: float = 30
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    public_metrics: bool = False
    print_s: float = 60
    work_s: float = 40

    def without_rates(self) -> Self:
        return replace(
            self,
            message_rate=None,
            table_rate=None,
            wrong_code_rate=None,
            card_rate=None,
            print_rate=None,
            sockets_an_address=None,
        )
