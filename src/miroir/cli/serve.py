"""`miroir serve`."""

import logging
import os
import secrets
import sys
import threading
import webbrowser
from dataclasses import replace
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from miroir.cli.server_options import db_option, public_url
from miroir.server.config import (
    DEFAULT_PORT,
    EVERY_ADAPTER,
    THIS_COMPUTER,
    Config,
    Rate,
)
from miroir.store.location import Location

_DEFAULTS = Config()
_COUNT = click.IntRange(min=1)
_WINDOWS_FIREWALL = """\
Other devices must get through Windows Firewall. If it asks, allow Python on public networks too:
Windows 11 calls a new Wi-Fi public. Only an administrator can. If it has blocked Python, search
the Start menu for "Allow an app through Windows Firewall", and tick Python and Public."""


def _networks(
    _: click.Context, __: click.Parameter, addresses: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(address, strict=False) for address in addresses)
    except ValueError:
        raise click.BadParameter("give an IP address or a network, like 127.0.0.1") from None


def _lan_address(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    from miroir.server.http.networks import networks

    found = networks()
    if not any(network.is_named(name) for network in found):
        known = ", ".join(f"{network.address} ({network.adapter})" for network in found)
        raise click.BadParameter(f"this computer has no {name}. It has {known or 'no network'}")
    return name


@click.command(context_settings={"show_default": True})
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="0 picks one.")
@click.option("--lan", is_flag=True, help="Open the game to the local network.")
@click.option(
    "--lan-address",
    metavar="ADDRESS_OR_ADAPTER",
    callback=_lan_address,
    help="As --lan, and invite guests to this one.  [default: the Wi-Fi's or the cable's]",
)
@click.option("--public-url", metavar="URL", callback=public_url, help="The address guests use.")
@db_option
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--keep-days",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Delete games N days after their last move.  [default: keep them]",
)
@click.option(
    "--keep-class-days",
    "class_days",
    type=click.IntRange(1, 1_000_000),
    default=_DEFAULTS.class_days,
    metavar="N",
    help="Delete classes N days after their last change.",
)
@click.option(
    "--trusted-proxy",
    "proxies",
    metavar="ADDRESS",
    multiple=True,
    callback=_networks,
    help="Believe this proxy's X-Forwarded-For. May be repeated.",
)
@click.option("--messages-per-second", type=_COUNT, default=50, help="For each socket.")
@click.option(
    "--tables-per-minute", type=_COUNT, default=300, help="For each address. Classes too."
)
@click.option("--wrong-codes-per-minute", type=_COUNT, default=60, help="For each address.")
@click.option("--sockets-per-address", type=_COUNT, default=_DEFAULTS.sockets_an_address)
@click.option("--no-rate-limits", is_flag=True, help="Lift every rate limit, for load tests.")
@click.option("--max-tables", type=_COUNT, default=_DEFAULTS.max_tables, help="In memory.")
@click.option("--max-sockets", type=_COUNT, default=_DEFAULTS.max_sockets, help="In all.")
@click.option(
    "--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus /metrics on this port."
)
@click.option("--metrics-host", default=_DEFAULTS.metrics_host, help="That port's address.")
@click.option("--public-metrics", is_flag=True, help="Serve /metrics on the game's own port.")
@click.pass_context
def serve(
    context: click.Context,
    /,
    *,
    host: str | None,
    port: int,
    lan: bool,
    db: Location,
    no_browser: bool,
    messages_per_second: int,
    tables_per_minute: int,
    wrong_codes_per_minute: int,
    sockets_per_address: int,
    no_rate_limits: bool,
    # The other options are fields of `Config`, by the same names.
    **settings: Any,
) -> None:
    """Run the game."""
    from miroir.server.launcher import Launcher
    from miroir.server.listener import CannotListen, StartError, listen
    from miroir.server.run import run
    from miroir.store import InUse, StoreError

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = Config(
        host=host,
        launcher=_launcher(context),
        message_rate=Rate(messages_per_second, 2 * messages_per_second),
        table_rate=Rate(tables_per_minute / 60, 2 * tables_per_minute),
        wrong_code_rate=Rate(wrong_codes_per_minute / 60, wrong_codes_per_minute),
        sockets_an_address=sockets_per_address,
        **settings,
    )
    if config.metrics_host != _DEFAULTS.metrics_host and not config.metrics_port:
        raise click.UsageError("--metrics-host needs --metrics-port")
    if config.lan_address and (host not in (None, EVERY_ADAPTER) or config.public_url):
        raise click.UsageError("--lan-address cannot be used with --host or --public-url")
    lan = lan or config.lan_address is not None
    if no_rate_limits:
        config = config.without_rates()
    opens_browser = context.meta.get("miroir.play") and not no_browser
    if opens_browser and not host and not config.public_url:
        config = replace(config, launcher_secret=secrets.token_urlsafe())
    launcher = Launcher(db, config.launcher_secret)
    try:
        with listen(host or (EVERY_ADAPTER if lan else THIS_COMPUTER), port) as listener, launcher:
            local_url, config = _listening_on(*listener.getsockname()[:2], config=config)

            def on_ready() -> None:
                address = launcher.serving(local_url)
                _announce(local_url, config, db)
                if opens_browser:
                    # Some browsers do not return until they are closed.
                    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

            run(listener, db, config, on_ready)
    except (CannotListen, InUse) as error:
        if not (_is_plain(context) and (running := launcher.find_running(port))):
            raise click.ClickException(str(error)) from None
        click.echo(f"Miroir is already running: {running.partition('#')[0]}")
        webbrowser.open(running)
    except (StartError, StoreError) as error:
        raise click.ClickException(str(error)) from None


def _is_plain(context: click.Context) -> bool:
    """Whether it is `miroir`, with no option that a server already running would ignore."""
    typed = {
        name
        for name in context.params
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE
    }
    return "miroir.play" in context.meta and typed <= {"port"}


def _launcher(context: click.Context) -> str:
    """What was typed, without its options: the page shows it, and one may hold a password."""
    program = os.environ.get("MIROIR_LAUNCHER", _DEFAULTS.launcher)
    return program if context.meta.get("miroir.play") else f"{program} serve"


def _listening_on(host: str, port: int, *, config: Config) -> tuple[str, Config]:
    """The address for this computer, and settings that say how other devices get here."""
    from miroir.server.http.invitation import guests_can_reach, url_of

    if host == EVERY_ADAPTER:
        return url_of(THIS_COMPUTER, port), replace(config, lan_port=port)
    local = url_of("::1" if host == "::" else host, port)
    return local, replace(config, lan_url=local if guests_can_reach(local) else None)


def _announce(local_url: str, config: Config, store: Location) -> None:
    from miroir.server.http.invitation import lan_networks, url_of

    click.echo(f"Miroir is ready: {local_url}")
    guest_url, others = config.public_url or config.lan_url, []
    if not guest_url and (found := lan_networks(config)):
        guest_url, others = url_of(found[0].address, config.lan_port), found[1:]
    if guest_url:
        from miroir.cli.qr import print_qr

        click.echo(f"On other devices: {guest_url}")
        print_qr(guest_url)
        for other in others:
            click.echo(f"For guests on {other.adapter}, add --lan-address {other.address}")
    elif config.lan_port:
        click.echo("No network was found that other devices can reach. Join a Wi-Fi, or another.")
    elif config.launcher_secret:
        click.echo(
            "For phones and tablets, press the Wi-Fi button in the game, or start with --lan."
        )
    else:
        click.echo("Only this computer can play. For phones and tablets, start with --lan.")
    if sys.platform == "win32" and (config.lan_port or config.lan_url or config.launcher_secret):
        click.echo(_WINDOWS_FIREWALL)
    place = store if isinstance(store, Path) else f"PostgreSQL at {store.place}"
    click.echo(f"Games are kept in {click.format_filename(place)}")
    click.echo("Press Ctrl-C to stop.")
