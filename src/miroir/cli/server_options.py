"""What `miroir serve` and `miroir db` both ask: where games are kept, and the server's address."""

from contextlib import suppress
from urllib.parse import urlsplit

import click
from click.core import ParameterSource

from miroir.server.config import LONGEST_BASE
from miroir.store.location import Location, default_db, read_location


def location(context: click.Context, parameter: click.Parameter, text: str | None) -> Location:
    if text is None:
        return default_db()
    try:
        return read_location(text)
    except ValueError as error:
        source = context.get_parameter_source(parameter.name or "")
        variable = parameter.envvar if source is ParameterSource.ENVIRONMENT else None
        raise click.BadParameter(str(error), param_hint=variable) from None


db_option = click.option(
    "--db",
    metavar="FILE_OR_URL",
    callback=location,
    envvar="MIROIR_DB",
    help="A SQLite file or a postgresql:// URL. Also MIROIR_DB.  [default: in your data folder]",
)


def public_url(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or parts.username or " " in url)
        plain = plain and url.isprintable() and len(url.encode()) < LONGEST_BASE
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return url.rstrip("/") + "/"
    raise click.BadParameter("give a whole address, like https://games.example.org/miroir/")
