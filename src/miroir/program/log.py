"""The program's log, since nobody reads its output."""

import logging
import tempfile
from contextlib import suppress
from pathlib import Path

from miroir import __version__
from miroir.store.location import default_db

_MOST_BYTES = 1_000_000


def start_log() -> Path | None:
    """Beside the database or, if that disk is read-only, in a temporary folder."""
    with suppress(OSError):
        return _log_to(default_db().with_name("miroir.log"))
    with suppress(OSError):
        return _log_to(Path(tempfile.mkdtemp(prefix="miroir-"), "miroir.log"))
    return None


def _log_to(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Windows refuses while another Miroir has the file open.
    with suppress(OSError):
        if path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
    logging.basicConfig(
        filename=path,
        encoding="utf-8",
        format=f"%(asctime)s {__version__} %(levelname)s %(message)s",
    )
    logging.getLogger("miroir.program").setLevel(logging.INFO)
    return path
