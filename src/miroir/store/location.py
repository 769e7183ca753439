"""Where games are kept: a SQLite file or a PostgreSQL URL."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

BAD_URL = (
    "give a URL like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "with any @ / ? # or % in the password percent-encoded"
)
# An @ anywhere else means that the password would be read as a host, which errors do name.
_URL = re.compile(r"postgres(?:ql)?://(?:[^:@/?#]*(?::([^@/?#]*))?@)?[^@#]*")
_PASSWORD_OPTION = re.compile(r"[?&](?:ssl)?password=([^&]*)")
_NO_FILE = re.compile(r"://|^postgres(ql)?:|\b(password|dbname)\s*=", re.IGNORECASE)
# USER:PASSWORD@HOST with its scheme forgotten. One letter before the colon is a Windows drive.
_NO_SCHEME = re.compile(r"[^:/\\]{2,}:.*@")


@dataclass(frozen=True, slots=True)
class PostgresUrl:
    secret: str = field(repr=False)

    @property
    def place(self) -> str:
        """The host, port and database."""
        return self.secret.partition("://")[2].rpartition("@")[2].partition("?")[0]

    def hide_password(self, text: str) -> str:
        written = _URL.findall(self.secret)[:1] + _PASSWORD_OPTION.findall(self.secret)
        for password in filter(None, written):
            text = text.replace(password, "***").replace(unquote(password), "***")
        return text


Location = Path | PostgresUrl


def default_db() -> Path:
    return user_data_path("miroir", False) / "miroir.sqlite3"


def read_location(text: str) -> Location:
    """Raises a `ValueError` that never quotes a URL."""
    if text.startswith(("postgresql://", "postgres://")):
        if not (_URL.fullmatch(text) and text.isprintable()):
            raise ValueError(BAD_URL)
        if not find_spec("asyncpg"):
            raise ValueError(
                "PostgreSQL needs the postgres extra: in a clone of Miroir, "
                'run pip install ".[postgres]"'
            )
        return PostgresUrl(text)
    if not text or _NO_FILE.search(text) or (_NO_SCHEME.match(text) and not Path(text).exists()):
        raise ValueError("give the path of a SQLite file, or a postgresql:// URL")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ValueError(f"no home folder is known for {text}") from None
