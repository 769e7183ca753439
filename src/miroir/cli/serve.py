"""`miroir serve`."""

import logging
import threading
from contextlib import suppress
from dataclasses import replace
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import click

from miroir.cli.db import location
from miroir.server.config import DEFAULT_PORT, LONGEST_BASE, Config, Rate
from miroir.server.store.location import Location

_DEFAULTS = Config()
_COUNT = click.IntRange(min=1)


def _public_url(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or parts.username or " " in url)
        plain = plain and url.isprintable() and len(url.encode()) < LONGEST_BASE
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return url.rstrip("/") + "/"
    raise click.BadParameter("give a whole address, like https://games.example.org/miroir/")


def _networks(
    _: click.Context, __: click.Parameter, addresses: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(address, strict=False) for address in addresses)
    except ValueError:
        raise click.BadParameter("give an IP address or a network, like 127.0.0.1") from None


@click.command(context_settings={"show_default": True})
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="0 picks one.")
@click.option("--lan", is_flag=True, help="Open the game to the local network.")
@click.option("--public-url", metavar="URL", callback=_public_url, help="The address guests use.")
@click.option(
    "--db",
    metavar="FILE_OR_URL",
    callback=location,
    envvar="MIROIR_DB",
    help="A SQLite file or a postgresql:// URL. Also MIROIR_DB.  [default: in your data folder]",
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--keep-days",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Delete games N days after their last move.  [default: keep them]",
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
@click.option("--tables-per-minute", type=_COUNT, default=60, help="For each address.")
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
    *,
    host: str | None,
    port: int,
    lan: bool,
    public_url: str | None,
    db: Location | None,
    no_browser: bool,
    keep_days: int | None,
    proxies: tuple[IPv4Network | IPv6Network, ...],
    messages_per_second: int,
    tables_per_minute: int,
    wrong_codes_per_minute: int,
    sockets_per_address: int,
    no_rate_limits: bool,
    max_tables: int,
    max_sockets: int,
    metrics_port: int | None,
    metrics_host: str,
    public_metrics: bool,
) -> None:
    """Run the game."""
    from miroir.server.run import StartError, listen, run

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = Config(
        public_url=public_url,
        proxies=proxies,
        keep_days=keep_days,
        message_rate=Rate(messages_per_second, 2 * messages_per_second),
        table_rate=Rate(tables_per_minute / 60, 2 * tables_per_minute),
        wrong_code_rate=Rate(wrong_codes_per_minute / 60, wrong_codes_per_minute),
        sockets_an_address=sockets_per_address,
        max_tables=max_tables,
        max_sockets=max_sockets,
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        public_metrics=public_metrics,
    )
    if metrics_host != _DEFAULTS.metrics_host and not metrics_port:
        raise click.UsageError("--metrics-host needs --metrics-port")
    if no_rate_limits:
        config = config.without_rates()
    store = db or _default_file()
    try:
        with listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
            local_url, lan_urls = _urls(*listener.getsockname()[:2])
            config = replace(config, lan_url=lan_urls[0] if lan_urls else None)

            def on_ready() -> None:
                _announce(local_url, [public_url] if public_url else lan_urls, lan, store)
                if context.meta.get("miroir.play") and not no_browser:
                    _open_browser(local_url)

            run(listener, store, config, on_ready)
    except StartError as error:
        raise click.ClickException(str(error)) from None


def _default_file() -> Path:
    from platformdirs import user_data_path

    return user_data_path("miroir", False) / "miroir.sqlite3"


def _urls(host: str, port: int) -> tuple[str, list[str]]:
    """The address for this computer, and those for other devices."""
    from miroir.server.invitation import guests_can_reach, lan_addresses

    def url(address: str) -> str:
        return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"

    if host == "0.0.0.0":
        return url("127.0.0.1"), [url(address) for address in lan_addresses()]
    local = url("::1" if host == "::" else host)
    return local, [local] if guests_can_reach(local) else []


def _announce(local_url: str, guest_urls: list[str], lan: bool, store: Location) -> None:
    import segno

    click.echo(f"Miroir is ready: {local_url}")
    if guest_urls:
        click.echo(f"On other devices: {' or '.join(guest_urls)}")
        with suppress(UnicodeError):
            segno.make_qr(guest_urls[0]).terminal(compact=True, border=2)
    elif lan:
        click.echo("No network was found, so only this computer can play. Is the Wi-Fi on?")
    else:
        click.echo("Only this computer can play. For phones and tablets, start with --lan.")
    place = store if isinstance(store, Path) else f"PostgreSQL at {store.place}"
    click.echo(f"Games are kept in {click.format_filename(place)}")
    click.echo("Press Ctrl-C to stop.")


def _open_browser(url: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
