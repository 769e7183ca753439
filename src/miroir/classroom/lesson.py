"""Asking, answering and revealing. A command that is already done does nothing."""

from typing import assert_never

from msgspec.structs import replace

from miroir.classroom import commands as cmd
from miroir.classroom import events as ev
from miroir.classroom.ledger import Ledger
from miroir.protocol.errors import Code
from miroir.protocol.link import Link
from miroir.puzzles.puzzle import Item
from miroir.rules.refusal import Refusal


class Lesson:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._history = ledger, ledger.history
        # When the timer reveals. It is not stored: after a restart, the class has its whole time.
        self.deadline: float | None = None

    def lead(self, command: cmd.Leading) -> None:
        match command:
            case cmd.Ask(number):
                self._ask(number)
            case cmd.Reveal(number):
                if self._is_being_asked(number):
                    self._write(ev.Revealed(number))
            case cmd.Skip(number):
                if self._is_being_asked(number):
                    last = number == self._history.count
                    self._write(ev.Ended() if last else ev.Asked(number + 1))
            case cmd.End():
                self._end()
            case cmd.SetTimer(timer_ms):
                self._require_led()
                if timer_ms != self._history.settings.timer_ms:
                    self._ledger.require_room_for_changes()
                    self._write(ev.Changed(replace(self._history.settings, timer_ms=timer_ms)))
            case _:
                assert_never(command)

    def answer(self, link: Link, number: int, answer: tuple[Item, ...]) -> None:
        place = self._ledger.place(link)
        self._history.puzzle(number)
        first = place.pupil.answers.get(number)
        if first and set(first.answer) == set(answer):
            self._ledger.tell(link)
        else:
            self._ledger.write(ev.Answered(place.pupil.number, number, (*dict.fromkeys(answer),)))
        place.number = number

    def turn_to(self, link: Link, number: int | None) -> None:
        place = self._ledger.place(link)
        if self._history.led:
            raise Refusal(Code.WRONG_PACE, "the teacher chooses the puzzle in this class")
        if number is not None:
            self._history.puzzle(number)
        place.number = number or place.pupil.first_to_do
        self._ledger.tell(link)

    def start_timer(self, now: float) -> None:
        timer_ms = self._history.settings.timer_ms
        if timer_ms and self.deadline is None and self._history.phase == "asking":
            self.deadline = now + timer_ms

    def advance(self, now: float) -> None:
        if self.deadline is not None and self.deadline <= now:
            self._write(ev.Revealed(self._history.number))

    def _ask(self, number: int) -> None:
        history = self._history
        if number == history.count + 1 and history.count in history.revealed:
            self._end()
            return
        history.puzzle(number)
        # At their own pace, every puzzle has been asked from the start.
        if history.led and number > history.number:
            if history.ended:
                raise Refusal(Code.CLASS_OVER, "this class has ended")
            self._write(ev.Asked(number))

    def _end(self) -> None:
        history = self._history
        if history.ended:
            return
        # Otherwise the puzzle would be reported as skipped, and its answers would not count.
        if history.led and history.is_open(history.number) and history.answered[history.number]:
            self._write(ev.Revealed(history.number))
        self._write(ev.Ended())

    def _is_being_asked(self, number: int) -> bool:
        self._require_led()
        self._history.puzzle(number)
        if number > self._history.number:
            raise Refusal(Code.NOT_ASKED, f"puzzle {number} has not been asked")
        return self._history.is_open(number)

    def _require_led(self) -> None:
        if not self._history.led:
            raise Refusal(Code.WRONG_PACE, "the pupils of this class work at their own pace")

    def _write(self, event: ev.Event) -> None:
        self._ledger.write(event)
        self.deadline = None
