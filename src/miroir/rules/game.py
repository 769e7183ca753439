"""A game from the first flip to the winners. A move gives a new game, or raises `Refusal`."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from miroir.rules.card import Card
from miroir.rules.lines import LINES, Facing, Line
from miroir.rules.refusal import Reason, Refusal
from miroir.rules.scoring import score

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_ROUNDS = 30
MAX_STARTING_POINTS = 999


# `gc=False`: these structs form no cycle, and scanning a server's many would stall it.
class Pawn(Struct, frozen=True, gc=False):
    seat: int
    line: Line
    reaction_ms: int | None = None
    facing: Facing | None = None
    by_lot: bool = False


class Result(Struct, frozen=True, gc=False):
    """One player's round. A player who placed no pawn has no line and no facing."""

    seat: int
    line: Line | None
    facing: Facing | None
    points: int
    reaction_ms: int | None
    by_lot: bool


class Round(Struct, frozen=True, gc=False):
    """A scored round. Results are in claim order."""

    round: int
    card: str
    results: tuple[Result, ...]


class Game(Struct, frozen=True, gc=False):
    """`seats` go clockwise, `cards` holds one card a round, and `first` flips first."""

    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    first: int
    starting_points: Mapping[int, int] = {}
    earned: Mapping[int, int] = {}
    # The round being played or about to begin; the last one once the game is over.
    round: int = 1
    over: bool = False
    turned: bool = False
    pawns: tuple[Pawn, ...] = ()
    scored: tuple[Round, ...] = ()
    lines: tuple[Line, ...] = LINES

    @classmethod
    def begin(
        cls,
        seats: tuple[int, ...],
        cards: tuple[Card, ...],
        first: int,
        starting_points: Mapping[int, int] | None = None,
        lines: tuple[Line, ...] = LINES,
    ) -> Self:
        if len(seats) < MIN_PLAYERS:
            raise Refusal(Reason.TOO_FEW_PLAYERS)
        if len(seats) > MAX_PLAYERS:
            raise Refusal(Reason.TABLE_FULL)
        if first not in seats:
            raise Refusal(Reason.NO_SUCH_SEAT)
        if not 1 <= len(cards) <= MAX_ROUNDS:
            raise Refusal(Reason.BAD_SETTINGS, f"a game has 1 to {MAX_ROUNDS} rounds")
        earned = dict.fromkeys(seats, 0)
        return cls(seats, cards, first, dict(starting_points or {}), earned, lines=lines)

    @property
    def card(self) -> Card:
        return self.cards[self.round - 1]

    @property
    def flipper(self) -> int:
        return self.seats[(self.seats.index(self.first) + self.round - 1) % len(self.seats)]

    @property
    def totals(self) -> dict[int, int]:
        return {seat: n + self.starting_points.get(seat, 0) for seat, n in self.earned.items()}

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        totals = self.totals
        return tuple(seat for seat in self.seats if totals[seat] == max(totals.values()))

    def pawn_of(self, seat: int) -> Pawn | None:
        for pawn in self.pawns:
            if pawn.seat == seat:
                return pawn
        return None

    def pawn_on(self, line: Line) -> Pawn | None:
        for pawn in self.pawns:
            if pawn.line == line:
                return pawn
        return None

    def require_in_play(self, line: Line) -> None:
        if line not in self.lines:
            in_play = ", ".join(map(str, self.lines))
            raise Refusal(Reason.LINE_NOT_IN_PLAY, f"the lines in play are {in_play}, not {line}")

    def flip(self) -> Self:
        if self.turned or self.over:
            raise Refusal(Reason.WRONG_PHASE)
        return replace(self, turned=True)

    def claim(self, seat: int, line: Line, reaction_ms: int | None = None) -> Self:
        if not self.turned:
            raise Refusal(Reason.WRONG_PHASE)
        if seat not in self.seats:
            raise Refusal(Reason.NO_SUCH_SEAT)
        if self.pawn_of(seat):
            raise Refusal(Reason.ALREADY_CLAIMED)
        self.require_in_play(line)
        if self.pawn_on(line):
            raise Refusal(Reason.LINE_TAKEN)
        return replace(self, pawns=(*self.pawns, Pawn(seat, line, reaction_ms)))

    def face(self, seat: int, facing: Facing, by_lot: bool = False) -> Self:
        pawn = self.pawn_of(seat)
        if pawn is None:
            raise Refusal(Reason.NO_PAWN if self.turned else Reason.WRONG_PHASE)
        if pawn.facing:
            raise Refusal(Reason.ALREADY_FACED)
        if facing not in pawn.line.facings:
            raise Refusal(
                Reason.BAD_FACING, f"line {pawn.line} faces {' or '.join(pawn.line.facings)}"
            )
        faced = replace(pawn, facing=facing, by_lot=by_lot)
        return replace(self, pawns=tuple([faced if p is pawn else p for p in self.pawns]))

    def results(self) -> tuple[Result, ...]:
        """Count the round. There must be a pawn down, and every pawn needs its facing."""
        results = [
            Result(
                p.seat,
                p.line,
                p.facing,
                score(self.card, p.line, p.facing).points,
                p.reaction_ms,
                p.by_lot,
            )
            for p in self.pawns
            if p.facing
        ]
        if not results or len(results) < len(self.pawns):
            raise Refusal(Reason.WRONG_PHASE)
        absent = (seat for seat in self.seats if not self.pawn_of(seat))
        return (*results, *(Result(seat, None, None, 0, None, False) for seat in absent))

    def write_down(self, results: tuple[Result, ...]) -> Self:
        """Put `results()` on the score sheet and clear the card for the next round."""
        if not self.turned:
            raise Refusal(Reason.WRONG_PHASE)
        played = Round(self.round, self.card.code, results)
        points = {result.seat: result.points for result in results}
        earned = {seat: before + points[seat] for seat, before in self.earned.items()}
        over = self.round == len(self.cards)
        return replace(
            self,
            round=self.round if over else self.round + 1,
            over=over,
            turned=False,
            pawns=(),
            scored=(*self.scored, played),
            earned=earned,
        )
