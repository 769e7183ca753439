"""Why a move is not allowed. Programs rely on these codes: add, never rename."""

from collections.abc import Mapping
from enum import StrEnum


class Reason(StrEnum):
    ALREADY_CLAIMED = "already_claimed"
    ALREADY_FACED = "already_faced"
    BAD_FACING = "bad_facing"
    BAD_SETTINGS = "bad_settings"
    CLAIMS_CLOSED = "claims_closed"
    LINE_NOT_IN_PLAY = "line_not_in_play"
    LINE_TAKEN = "line_taken"
    NO_PAWN = "no_pawn"
    NO_SUCH_SEAT = "no_such_seat"
    NOT_YOUR_TURN = "not_your_turn"
    TABLE_FULL = "table_full"
    TOO_FEW_PLAYERS = "too_few_players"
    WRONG_PHASE = "wrong_phase"
    WRONG_ROUND = "wrong_round"


class Refusal(Exception):
    """A move that changed nothing. `detail` is for programmers; players get a translation,
    which may need the `params`.
    """

    def __init__(
        self, reason: StrEnum, detail: str = "", params: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(detail or reason.replace("_", " "))
        self.reason = reason
        self.params = params

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Refusal, (self.reason, str(self), self.params)
