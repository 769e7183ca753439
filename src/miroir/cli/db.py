"""`miroir db`."""

from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

import click

from miroir.cli.server_options import db_option, location, public_url
from miroir.server.codes import is_code, respell
from miroir.server.config import DEFAULT_PORT, THIS_COMPUTER
from miroir.store.location import Location

_T = TypeVar("_T")


def _code(_: click.Context, __: click.Parameter, typed: str) -> str:
    if not is_code(code := respell(typed)):
        raise click.BadParameter("give the eight letters and digits of a class or a game")
    return code


def _run(work: Coroutine[Any, Any, _T]) -> _T:
    import asyncio

    from miroir.store import StoreError

    try:
        return asyncio.run(work)
    except StoreError as error:
        raise click.ClickException(str(error)) from None


@click.group()
def db() -> None:
    """List, back up, move or delete stored games and classes."""


@db.command()
@db_option
def classes(db: Location) -> None:
    """List the classes, oldest first. The server may be running."""
    from miroir.cli import stored

    click.echo("\n".join(_run(stored.class_rows(db))))


@db.command()
@click.argument("code", callback=_code)
@db_option
@click.option(
    "--public-url",
    "root",
    metavar="URL",
    callback=public_url,
    default=f"http://{THIS_COMPUTER}:{DEFAULT_PORT}/",
    show_default=True,
    help="The address at which the teacher opens Miroir.",
)
def link(code: str, db: Location, root: str) -> None:
    """Print a new private link, which makes one device the teacher of the class CODE.

    With SQLite, stop the server first.
    """
    from miroir.cli import stored

    click.echo(f"{root}t/{code}#lead/{_run(stored.new_link_key(db, code))}")


@db.command()
@click.argument("code", callback=_code)
@db_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(code: str, db: Location, yes: bool) -> None:
    """Delete the class or game CODE for good, with every name in it.

    With SQLite, stop the server first.
    """
    from miroir.cli import stored

    noun = _run(stored.noun_of(db, code))
    if not yes:
        click.confirm(f"Delete the {noun} {code} for good?", abort=True)
    _run(stored.delete(db, code))
    click.echo(f"Deleted the {noun} {code}.")


@db.command()
@click.argument("source", metavar="FROM", callback=location)
@click.argument("target", metavar="TO", callback=location)
def copy(source: Location, target: Location) -> None:
    """Copy every game and class in the SQLite file FROM, which may be in use.

    TO is a new file, for a backup, or a postgresql:// URL. A copy to PostgreSQL can be repeated,
    and adds what is new. Its password may come from PGPASSWORD.
    """
    from miroir.store import StoreError
    from miroir.store.backup import back_up

    if not isinstance(source, Path):
        raise click.BadParameter(
            "give a SQLite file; to back up PostgreSQL, use pg_dump", param_hint="FROM"
        )
    try:
        if isinstance(target, Path):
            click.echo(f"Tables copied to {target}: {back_up(source, target)}.")
        else:
            from miroir.store.postgres_import import import_file

            done = _run(import_file(source, target))
            click.echo(
                f"Tables copied to PostgreSQL: {done.new} new, {done.extended} brought up to date, "
                f"{done.unchanged} already there."
            )
    except StoreError as error:
        raise click.ClickException(str(error)) from None
