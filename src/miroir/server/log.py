"""The log of the store's failures, which come by the hundred when a database is away."""

import logging
import time
from math import inf

from miroir.server.store import StoreError

_log = logging.getLogger(__name__)
_QUIET_S = 10
_logged_at: dict[str, float] = {}


def store_failed(what: str, error: StoreError) -> None:
    """`what` is one of a few fixed texts. Each is logged once in ten seconds at most."""
    now = time.monotonic()
    if now - _logged_at.get(what, -inf) >= _QUIET_S:
        _logged_at[what] = now
        _log.error("%s: %s", what, error)
