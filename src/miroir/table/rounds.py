"""The course of each round: the flip, the countdown, the race, facings, and their deadlines."""

from collections.abc import Callable, Iterator, Mapping
from math import inf
from random import Random
from typing import assert_never

from miroir.bots.bot import Bot, Move, Sight
from miroir.bots.named import NAMED
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.rules.game import Pawn
from miroir.rules.lines import Line
from miroir.rules.refusal import Reason, Refusal
from miroir.table import commands as cmd
from miroir.table import events as ev
from miroir.table.history import Seat
from miroir.table.ledger import Ledger
from miroir.table.race import Held, Race
from miroir.table.seating import require_host, require_room_for_changes

_FACING_GRACE_MS = 10_000
# The host may be the idle one, so after this long anyone may go on without the others.
ANYONE_GOES_ON_MS = 45_000

Due = tuple[float, Callable[[float], None]]
"""A time, and what to call when it comes."""


class Rounds:
    """Everything here but the ledger is lost in a restart, and starts afresh."""

    def __init__(self, ledger: Ledger, now: float, lots: Random, bots: Mapping[int, Bot]) -> None:
        self._ledger = ledger
        self._lots = lots
        self._bots = bots
        self._settings = ledger.history.opened.settings
        self._since = now
        # When the history last grew, and to what length.
        self._moved_at, self._seq = now, ledger.history.seq
        self._anyone_may_flip = False
        paused = ledger.history.paused
        # How long the card was in sight before a restart, if that is known.
        self._seen_ms = None if ledger.history.shown else 0
        if paused:
            self._seen_ms = paused.seen_ms
        # Set until the players have been told that the pause is over.
        self.paused_at = now if paused else None
        # By seat, until when the last round's mirrors are being watched.
        self._watching: dict[int, float] = {}
        self.race: Race | None = None
        # The one that players are told of. A bot's next move is not one.
        self.deadline: float | None = None
        self.scored_at: float | None = None
        # The players whom the first card waits for, at a rematch or after a restart.
        history = ledger.history
        first_card = history.phase == "waiting" and history.game.round == 1
        self.yet_to_come = {seat.number for seat in history.seats if first_card and not seat.bot}
        if history.phase == "lobby":
            self.yet_to_come |= history.expected
        self.not_ready: set[int] = set()

    def handle(self, link: Link, seat: Seat, command: cmd.Move, now: float) -> None:
        history = self._ledger.history
        game = history.game
        if command.round != game.round:
            raise Refusal(Reason.WRONG_ROUND)
        if self.paused_at is not None:
            raise Refusal(Code.PAUSED)
        match command:
            case cmd.Claim():
                race = self._race_open_to(seat)
                game.require_in_play(command.line)
                reaction_ms = race.reaction_ms(link, command.elapsed_ms, now)
                lot = self._lots.random()
                claim = Held(reaction_ms, lot, seat.number, command.line, link, command.elapsed_ms)
                if holder := game.pawn_on(claim.line):
                    self._ledger.reply(link, race.line_taken(claim, holder))
                else:
                    race.hold(claim)
            case cmd.Face():
                if not history.shown:
                    raise Refusal(Reason.WRONG_PHASE)
                self._ledger.write(ev.Faced(seat.number, command.facing))
            case cmd.Flip():
                if history.phase == "waiting" and seat.number not in self.may_flip():
                    raise Refusal(Reason.NOT_YOUR_TURN)
                self.flip(now)
            case cmd.Pass():
                self._race_open_to(seat)
                if not game.pawns:
                    raise Refusal(Reason.NO_PAWN, "nobody may pass before the first pawn is down")
                self._ledger.write(ev.Passed(seat.number))
            case cmd.Tick():
                if self.race is None:
                    raise Refusal(Reason.WRONG_PHASE)
                # Refused just as `face` would be. The new game is not kept.
                game.face(seat.number, command.facing)
                self.race.ticks[seat.number] = command.facing
                self._ledger.news.changed = True
            case cmd.GoOn():
                self._go_on(link, command, now)
            case cmd.Watch():
                if history.phase != "waiting":
                    raise Refusal(Reason.WRONG_PHASE)
                # However often it is asked, the others do not wait for ever.
                latest = self._since + cmd.MAX_WATCH_MS
                self._watching[seat.number] = min(now + command.ms, latest)
                self._ledger.news.changed = True
            case _:
                assert_never(command)

    def set_ready(self, seat: int, ready: bool) -> None:
        history = self._ledger.history
        if ready:
            self.not_ready.discard(seat)
        elif history.phase == "lobby" or (history.phase == "waiting" and history.game.round == 1):
            self.not_ready.add(seat)
        self._ledger.news.changed = True

    def watching_ms(self, now: float) -> int:
        """How much longer someone who is still here watches the last round's mirrors."""
        if not self._watching:
            return 0
        ends = (end for seat, end in self._watching.items() if seat in self._ledger.here)
        return max(round(max(ends, default=now) - now), 0)

    def pause(self, link: Link, now: float) -> None:
        ledger, race = self._ledger, self.race
        if ledger.history.phase in ("lobby", "over"):
            raise Refusal(Reason.WRONG_PHASE)
        if not all(seat.bot or ledger.holds(link, seat.number) for seat in ledger.history.seats):
            raise Refusal(Code.NOT_ONE_DEVICE, "this socket must hold every person's seat")
        ledger.news.changed = True
        if ledger.history.paused:
            return
        require_room_for_changes(ledger)
        now = self.paused_at = self._stopped(now)
        seen_ms = self._seen_ms
        if race:
            # Held claims would not outlive a restart, and nothing quicker can come now.
            self._settle_claims_made(race, now)
            seen_ms = race.seen_ms(now) if race.timed else None
        ledger.write(ev.Paused(seen_ms))

    def unpause(self) -> None:
        """The clocks run again only with `end_pause`, once this has been stored."""
        self._ledger.news.changed = True
        if self._ledger.history.paused:
            self._ledger.write(ev.Unpaused())

    def end_pause(self, now: float) -> None:
        assert self.paused_at is not None
        self._since += now - self.paused_at
        if self.race:
            self.race.leave_out(self.paused_at, now)
        self.paused_at = None

    def flip(self, now: float) -> None:
        self._ledger.write(ev.Flipped())
        self._await_nobody()
        self._watching.clear()
        self.scored_at = None
        self._since = now

    def begin_race(self, now: float) -> None:
        self.race = Race(now, timed=self._seen_ms is not None, earlier_ms=self._seen_ms or 0)
        if self._seen_ms:
            self._recall_bots(self.race)
        self.restart_patience(now)
        self.seat_bots(now)

    def restart_patience(self, now: float) -> None:
        history, now = self._ledger.history, self._stopped(now)
        if self.race and history.game.pawns:
            self.race.patience_from = now
            self.race.closed = False
            self.race.facings_due.clear()
            self.seat_bots(now)
        elif history.phase == "waiting":
            self._since = now
            self._anyone_may_flip = False

    def seat_bots(self, now: float) -> None:
        """Let every bot that has yet to look at the card do so, and stop those just replaced."""
        race, history = self.race, self._ledger.history
        if race is None:
            return
        for seat in history.seats:
            if seat.bot is None:
                if any(held.seat == seat.number and held.facing for held in race.queue):
                    race.drop(seat.number)
            elif not race.closed and self._has_to_place(race, seat):
                self._hold_for_bot(race, seat.number, race.seen_ms(self._stopped(now)))

    def may_flip(self) -> list[int]:
        """Between rounds, the seats that may turn the card."""
        here, flipper = list(self._ledger.here), self._ledger.history.game.flipper
        return [flipper] if flipper in here and not self._anyone_may_flip else here

    def next_due(self, now: float) -> Due | None:
        """Ask after every change, which also brings `deadline` up to date."""
        race, history = self.race, self._ledger.history
        if history.seq != self._seq:
            self._seq, self._moved_at = history.seq, now
        if self.paused_at is not None:
            self.deadline = None
            return None
        deadline = self._race_deadline(race, now) if race else self._deadline_before_race()
        self.deadline = deadline[0] if deadline else None
        if race is None:
            return deadline
        facings = {pawn.seat: pawn.facing for pawn in history.game.pawns}
        person_awaited = False
        still_to_place: list[Link] = []
        for seat in history.seats:
            number = seat.number
            if number in facings:
                if facings[number] is None:
                    if seat.bot:
                        return now, self._face_for_bots
                    person_awaited = True
            elif not (seat.bot or number in history.passed):
                person_awaited |= not race.closed
                if race.queue and not race.holds(number):
                    still_to_place += self._ledger.here.get(number, ())
        if not person_awaited:
            # Nobody waits for a bot.
            return (now, self._finish) if race.queue or facings else None
        if not race.queue:
            return deadline
        settles_at = race.head_settles_at(still_to_place)
        return (
            deadline if deadline and deadline[0] < settles_at else (settles_at, self._settle_head)
        )

    def _stopped(self, now: float) -> float:
        """The game's time, which stands still in a pause."""
        return now if self.paused_at is None else self.paused_at

    def _deadline_before_race(self) -> Due | None:
        history, patience = self._ledger.history, self._settings.patience_ms
        phase = history.phase
        if phase == "countdown":
            return self._since + self._settings.countdown_ms, self._show
        if patience is None or phase != "waiting" or self._anyone_may_flip:
            return None
        waited_for = history.game.flipper in self._ledger.here
        return (self._since + patience, self._open_flip) if waited_for else None

    def _race_deadline(self, race: Race, now: float) -> Due | None:
        history, patience = self._ledger.history, self._settings.patience_ms
        if patience is None or race.patience_from is None or not self._ledger.here:
            return None
        closes_at = race.patience_from + patience
        if not race.closed and len(history.game.pawns) + len(history.passed) < len(history.seats):
            return closes_at, self._close_claims
        due = max(closes_at, now) + min(patience, _FACING_GRACE_MS)
        race.facings_due = {seat: race.facings_due.get(seat, due) for seat in self._choosing()}
        return min(race.facings_due.values(), default=due), self._settle_late_facings

    def _choosing(self) -> Iterator[int]:
        """The seats that can choose a facing now. Those that share a screen do so in turn."""
        busy: set[Link] = set()
        for pawn in self._ledger.history.game.pawns:
            if pawn.facing is None:
                screens = self._ledger.here.get(pawn.seat, ())
                if busy.isdisjoint(screens):
                    yield pawn.seat
                busy.update(screens)

    def _go_on(self, link: Link, command: cmd.GoOn, now: float) -> None:
        history, race = self._ledger.history, self.race
        if now - self._moved_at < ANYONE_GOES_ON_MS:
            require_host(self._ledger, link)
        if command.seq != history.seq or not (race or history.phase == "waiting"):
            raise Refusal(Reason.WRONG_PHASE)
        if race is None:
            self._await_nobody()
            self._open_flip(now)
            return
        if not history.game.pawns:
            raise Refusal(Reason.NO_PAWN, "nobody is left out before the first pawn is down")
        self._ledger.news.changed = True
        for seat in history.seats:
            if not (seat.bot or self._ledger.holds(link, seat.number)):
                if pawn := history.game.pawn_of(seat.number):
                    self._settle_facing(race, pawn)
                elif self._has_to_place(race, seat):
                    self._ledger.write(ev.Passed(seat.number))

    def _race_open_to(self, seat: Seat) -> Race:
        if self.race is None:
            raise Refusal(Reason.WRONG_PHASE)
        if not self._has_to_place(self.race, seat):
            raise Refusal(Reason.ALREADY_CLAIMED)
        if self.race.closed:
            raise Refusal(Reason.CLAIMS_CLOSED)
        return self.race

    def _has_to_place(self, race: Race, seat: Seat) -> bool:
        history, number = self._ledger.history, seat.number
        return not (history.game.pawn_of(number) or number in history.passed or race.holds(number))

    def _await_nobody(self) -> None:
        self.yet_to_come.clear()
        self.not_ready.clear()

    def _open_flip(self, now: float) -> None:
        self._anyone_may_flip = self._ledger.news.changed = True

    def _show(self, now: float) -> None:
        self._ledger.write(ev.Shown())

    def _settle_head(self, now: float) -> None:
        race = self.race
        assert race
        claim = race.queue.pop(0)
        if self._ledger.history.game.pawn_on(claim.line):
            # Only a bot gets this far: it finds its line taken as it reaches for it.
            self._hold_for_bot(race, claim.seat, claim.reaction_ms)
            return
        reaction_ms = claim.reaction_ms if race.timed else None
        self._ledger.write(ev.Claimed(claim.seat, claim.line, reaction_ms))
        if claim.facing:
            self._ledger.write(ev.Faced(claim.seat, claim.facing))
        if race.patience_from is None:
            race.patience_from = now
        self._tell_beaten(race, self._ledger.history.game.pawns[-1])

    def _tell_beaten(self, race: Race, holder: Pawn) -> None:
        """Free those who wanted the same line now, so that they can choose again at once."""
        for claim in [held for held in race.queue if held.link and held.line == holder.line]:
            race.drop(claim.seat)
            if self._ledger.history.seat(claim.seat).bot:
                self._hold_for_bot(race, claim.seat, claim.reaction_ms)
            # Every socket at the seat: the player may have reconnected since.
            for link in self._ledger.here.get(claim.seat, ()):
                self._ledger.reply(link, race.line_taken(claim, holder))

    def _settle_claims_made(self, race: Race, now: float) -> None:
        while race.queue and race.queue[0].reaction_ms <= race.seen_ms(now):
            self._settle_head(now)

    def _close_claims(self, now: float) -> None:
        race = self.race
        assert race
        self._settle_claims_made(race, now)
        race.queue.clear()
        race.closed = self._ledger.news.changed = True

    def _settle_late_facings(self, now: float) -> None:
        race = self.race
        assert race
        for pawn in self._ledger.history.game.pawns:
            if race.facings_due.get(pawn.seat, inf) <= now:
                self._settle_facing(race, pawn)

    def _settle_facing(self, race: Race, pawn: Pawn) -> None:
        if pawn.facing is None:
            ticked = race.ticks.get(pawn.seat)
            facing = ticked or self._lots.choice(pawn.line.facings)
            self._ledger.write(ev.Faced(pawn.seat, facing, by_lot=not ticked))

    def _finish(self, now: float) -> None:
        while self.race and self.race.queue:
            self._settle_head(now)
        self._face_for_bots(now)
        self._ledger.write(ev.Scored(self._ledger.history.game.results()))
        self.scored_at = now
        self.race = None
        self._seen_ms = 0
        self.restart_patience(now)

    def _hold_for_bot(self, race: Race, seat: int, elapsed_ms: int) -> None:
        taken = frozenset(pawn.line for pawn in self._ledger.history.game.pawns)
        move = self._ask_bot(seat, taken, elapsed_ms)
        reaction_ms = elapsed_ms + move.think_ms
        race.hold(Held(reaction_ms, self._lots.random(), seat, move.line, facing=move.facing))

    def _recall_bots(self, race: Race) -> None:
        """After a restart in a pause, bots that were still thinking keep their moves."""
        for seat in self._ledger.history.seats:
            if seat.bot and self._has_to_place(race, seat):
                move = self._ask_bot(seat.number, frozenset(), 0)
                if move.think_ms > race.earlier_ms:
                    lot = self._lots.random()
                    race.hold(Held(move.think_ms, lot, seat.number, move.line, facing=move.facing))

    def _face_for_bots(self, now: float) -> None:
        """For pawns that a person placed, and left to a bot before choosing a facing."""
        history = self._ledger.history
        for pawn in history.game.pawns:
            if not pawn.facing and history.seat(pawn.seat).bot:
                move = self._ask_bot(pawn.seat, frozenset(Line) - {pawn.line}, 0)
                self._ledger.write(ev.Faced(pawn.seat, move.facing))

    def _ask_bot(self, seat: int, taken: frozenset[Line], elapsed_ms: int) -> Move:
        history = self._ledger.history
        seated = history.seat(seat)
        bot = self._bots.get(seat) or NAMED[seated.rival or seated.bot or "medium"]
        mind = Random(f"{history.opened.seed}/{history.game.round}/{seat}")
        taken |= frozenset(Line).difference(self._settings.lines)
        move = bot(Sight(history.game.card, taken, elapsed_ms), mind)
        if move.line in taken or move.facing not in move.line.facings or move.think_ms < 0:
            raise ValueError(
                f"the bot in seat {seat} needs a free line, one of its facings "
                f"and a time of 0 or more, not {move}"
            )
        return move
