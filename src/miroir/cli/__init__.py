"""The `miroir` command."""

import errno
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from miroir import __version__

# Each is the name of a module here and of the command in it.
_COMMANDS = ("serve", "site", "score", "deck", "puzzle", "simulate", "print", "db")
_HELP = ("-h", "--help")


class _Miroir(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand:
            # Click looks for a near name only among commands that are loaded.
            raise click.NoSuchCommand(args[0], possibilities=_COMMANDS, ctx=ctx) from None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in (*_HELP, "--version")):
            ctx.meta["miroir.play"] = True
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A console in an old code page shows "?" for what it lacks, instead of crashing.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            # Click is already quiet about a closed pipe, except on Windows, where it is EINVAL.
            if not (sys.platform == "win32" and error.errno == errno.EINVAL):
                click.echo(f"Error: {error}", err=True)
            # Otherwise Python would try again to write what is left as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)


@click.group("miroir", cls=_Miroir, context_settings={"help_option_names": _HELP})
@click.version_option(__version__, prog_name="miroir")
def main() -> None:
    """Miroir, an unofficial edition of Ivan Moscovich's mirror game.

    With no command, starts the game and opens it in your browser. That takes the options of
    `miroir serve`: for instance, `miroir --lan` lets phones and tablets on your Wi-Fi join.
    """
