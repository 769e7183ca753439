"""All that a class's events add up to. It changes in place, so that an answer copies nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self, assert_never

from miroir.classroom import events as ev
from miroir.classroom.erasing import Erasures, Traces
from miroir.classroom.marked import Marked
from miroir.classroom.messages import ClassScore, Phase
from miroir.classroom.settings import ClassSettings
from miroir.classroom.teachers import Teachers
from miroir.protocol.errors import Code
from miroir.puzzles.marking import check_shape
from miroir.puzzles.puzzle import Item, Puzzle, Question
from miroir.rules.card import Card
from miroir.rules.refusal import Refusal


@dataclass(slots=True)
class Pupil:
    number: int
    name: str
    token_hash: str
    # A letter a puzzle, as `You` describes. It tells no more than the pupil may know.
    marks: str
    answers: dict[int, Marked] = field(default_factory=dict)

    @property
    def first_to_do(self) -> int | None:
        return self.marks.find(".") + 1 or None


@dataclass(slots=True)
class History:
    opened: ev.Opened
    settings: ClassSettings
    teachers: Teachers
    questions: tuple[Question, ...]
    # How many have answered each puzzle, by its number.
    answered: list[int]
    seq: int = 1
    pupils: dict[int, Pupil] = field(default_factory=dict)
    by_token: dict[str, Pupil] = field(default_factory=dict)
    # A pupil's number is never given again, so a stale command cannot reach someone else.
    last_pupil: int = 0
    locked: bool = False
    ended: bool = False
    # The last puzzle that the teacher asked. It stays 0 at their own pace.
    number: int = 0
    revealed: set[int] = field(default_factory=set)
    skipped: tuple[int, ...] = ()
    # How many have answered every puzzle.
    finished: int = 0
    score: ClassScore = field(default_factory=ClassScore)
    # A class gives few different answers, so each is marked once.
    _marked: dict[tuple[int, tuple[Item, ...]], Marked] = field(default_factory=dict, compare=False)
    _traces: Traces = field(default_factory=Traces, compare=False)

    @classmethod
    def replay(cls, events: Iterable[ev.Event]) -> Self:
        opened, *later = events
        if not isinstance(opened, ev.Opened) or not opened.puzzles:
            raise ValueError("a class begins with its puzzles")
        questions = tuple(puzzle.question for puzzle in opened.puzzles)
        for question in questions:
            Card(question.card)
        answered = [0] * (len(questions) + 1)
        history = cls(opened, opened.settings, Teachers.first(opened), questions, answered)
        for event in later:
            history.add(event)
        return history

    @property
    def count(self) -> int:
        return len(self.questions)

    @property
    def led(self) -> bool:
        return self.settings.pace == "led"

    @property
    def phase(self) -> Phase:
        if self.ended:
            return "over"
        if self.led and not self.number:
            return "lobby"
        return "shown" if self.number in self.revealed else "asking"

    def puzzle(self, number: int) -> Puzzle:
        if not 1 <= number <= len(self.questions):
            raise Refusal(Code.NO_SUCH_PUZZLE, f"this class has puzzles 1 to {self.count}")
        return self.opened.puzzles[number - 1]

    def pupil(self, number: int) -> Pupil:
        if number not in self.pupils:
            raise Refusal(Code.NO_SUCH_PUPIL)
        return self.pupils[number]

    def is_open(self, number: int) -> bool:
        """Whether this puzzle takes answers."""
        return self.phase == "asking" and (number == self.number or not self.led)

    def is_marked(self, number: int) -> bool:
        """Whether the answers to this puzzle count, and those who gave them may know how."""
        return number in self.revealed or not self.led

    def answers_to(self, number: int) -> list[Marked]:
        return [p.answers[number] for p in self.pupils.values() if number in p.answers]

    def marked(self, number: int, answer: tuple[Item, ...]) -> Marked:
        if known := self._marked.get((number, answer)):
            return known
        puzzle = self.puzzle(number)
        try:
            check_shape(puzzle.kind, answer)
        except ValueError as error:
            raise Refusal(Code.BAD_ANSWER, str(error)) from None
        # In a mix, a card's points would outweigh every other kind.
        marked = Marked.of(puzzle, answer, by_points=self.settings.kinds == ("best",))
        self._marked[number, answer] = marked
        return marked

    def add(self, event: ev.Event) -> Erasures:
        """Gives what the event erases. Raises, and changes nothing, if it cannot have happened."""
        match event:
            case ev.Answered(pupil, number, answer):
                self._answer(self.pupil(pupil), number, answer)
            case ev.Joined(number, name, token_hash):
                _require(number > self.last_pupil and token_hash not in self.by_token)
                joined = Pupil(number, name, token_hash, "." * self.count)
                self.pupils[number] = self.by_token[token_hash] = joined
                self.last_pupil = number
            case ev.Renamed(pupil, name):
                self.pupil(pupil).name = name
            case ev.Removed(pupil):
                removed = self.pupil(pupil)
                self._remove(removed, dropped=removed.answers)
            case ev.Moved(pupil, token_hash):
                self._move(self.pupil(pupil), token_hash)
            case ev.Locked(locked):
                self.locked = locked
            case ev.Changed(settings):
                self.settings = settings
            case ev.Asked(number):
                _require(self.led and not self.ended and self.number < number <= self.count)
                self._skip_before(number)
                self.number = number
            case ev.Revealed(number):
                _require(self.led and self.is_open(number))
                self.revealed.add(number)
                for each in self.pupils.values():
                    if number in each.answers:
                        self._count_mark(each, number)
            case ev.Ended():
                self._skip_before(self.number + 1)
                self.ended = True
            case ev.Invited() | ev.Admitted() | ev.GaveUp() | ev.Withdrawn():
                self.teachers.add(event)
            case ev.Opened():
                raise ValueError("a class opens once")
            case _:
                assert_never(event)
        self.seq += 1
        return self._traces.add(self.seq, event)

    def _answer(self, pupil: Pupil, number: int, answer: tuple[Item, ...]) -> None:
        if number in pupil.answers:
            raise Refusal(Code.ALREADY_ANSWERED, "the first answer stands")
        if not self.is_open(number):
            late = self.ended or number <= self.number
            raise Refusal(Code.TOO_LATE if late else Code.NOT_ASKED)
        pupil.answers[number] = self.marked(number, answer)
        self.answered[number] += 1
        self.finished += self._has_finished(pupil)
        self._count_mark(pupil, number)

    def _count_mark(self, pupil: Pupil, number: int) -> None:
        given, letter = pupil.answers[number], "a"
        if self.is_marked(number):
            self.score += given.score
            letter = "r" if given.right else "w"
        pupil.marks = pupil.marks[: number - 1] + letter + pupil.marks[number:]

    def _remove(self, pupil: Pupil, dropped: Iterable[int]) -> None:
        """Subtract the answers to the `dropped` puzzles. A recount would slow every load."""
        del self.pupils[pupil.number], self.by_token[pupil.token_hash]
        self.finished -= self._has_finished(pupil)
        for number in dropped:
            self.answered[number] -= 1
            if self.is_marked(number):
                self.score -= pupil.answers[number].score

    def _move(self, pupil: Pupil, token_hash: str) -> None:
        _require(token_hash != pupil.token_hash)
        if double := self.by_token.get(token_hash):
            self._merge(pupil, double)
        del self.by_token[pupil.token_hash]
        pupil.token_hash, self.by_token[token_hash] = token_hash, pupil

    def _merge(self, pupil: Pupil, double: Pupil) -> None:
        # Where both answered, the new device may have seen the key.
        self._remove(double, dropped=double.answers.keys() & pupil.answers.keys())
        self.finished -= self._has_finished(pupil)
        pupil.answers = double.answers | pupil.answers
        self.finished += self._has_finished(pupil)
        both = zip(pupil.marks, double.marks, strict=True)
        pupil.marks = "".join([other if own == "." else own for own, other in both])

    def _has_finished(self, pupil: Pupil) -> bool:
        return len(pupil.answers) == len(self.questions)

    def _skip_before(self, number: int) -> None:
        self.skipped = tuple(n for n in range(1, number) if n not in self.revealed)


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError("this cannot have happened")
