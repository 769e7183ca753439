"""What the program does when it starts: its window, the `miroir` command, or a worker's jobs."""

import logging
import os
import sys
from pathlib import Path

from miroir.program import system
from miroir.program.log import start_log
from miroir.server.config import DEFAULT_PORT

_log = logging.getLogger("miroir.program")


def main(arguments: list[str]) -> int:
    system.restore_environment()
    if arguments == ["--worker"]:
        return _work()
    port = _port_in(arguments)
    # On Windows the command's words would go nowhere, and nothing could stop its server.
    if port is None and sys.stdout:
        return _as_command()
    log = start_log()
    from miroir.program.window import NoDisplay, Window

    try:
        return Window(DEFAULT_PORT if port is None else port, log).run()
    except NoDisplay as error:
        _log.info("There is no window: %s", error)
    except Exception:
        _log.exception("The window failed")
        raise
    logging.getLogger().addHandler(_errors_in_terminal())
    return _as_command()


def _port_in(arguments: list[str]) -> int | None:
    """None if they ask for more than the window can do."""
    match arguments:
        case []:
            return DEFAULT_PORT
        case ["--port", number] if number.isdecimal() and int(number) < 2**16:
            return int(number)
    return None


def _errors_in_terminal() -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    return handler


def _as_command() -> int:
    from miroir.cli import main as miroir

    os.environ.setdefault("MIROIR_LAUNCHER", Path(sys.argv[0]).name)
    miroir()
    return 0


def _work() -> int:
    from miroir.server import worker_main

    try:
        worker_main.main()
    # On Windows, one that is not caught opens a dialog.
    except Exception:
        start_log()
        _log.exception("A job failed")
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
