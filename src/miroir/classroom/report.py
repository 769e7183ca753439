"""The teacher's report: every answer, what to teach next, and who needs help."""

from collections import Counter, defaultdict
from typing import Literal

from msgspec import Struct

from miroir.classroom.history import History, Pupil
from miroir.classroom.messages import ClassScore, ClassTally, Phase
from miroir.classroom.settings import ClassSettings
from miroir.classroom.tally import commonest_mistake, tally
from miroir.puzzles.puzzle import Item, Kind, MistakeName, Puzzle

# A puzzle is missed, and a pupil needs help, when less than this share of the answers is right.
_MISSED_BELOW, _HELP_BELOW = 3 / 4, 1 / 2

Status = Literal["marked", "asking", "skipped", "not_asked"]


class ReportedAnswer(Struct, frozen=True):
    answer: tuple[Item, ...] | None
    right: bool
    mistake: MistakeName | None


class ReportedPupil(Struct, frozen=True):
    """`score` and `mistake`, their commonest, are over the puzzles that are `marked`."""

    pupil: int
    name: str
    answers: list[ReportedAnswer]
    score: ClassScore
    mistake: MistakeName | None


class PuzzleOutcome(Struct, frozen=True):
    number: int
    status: Status
    tally: ClassTally


class Topic(Struct, frozen=True):
    """One mistake in one kind of puzzle. `mistake` is null for wrong answers of no known cause."""

    kind: Kind
    mistake: MistakeName | None
    times: int
    pupils: list[int]
    # Where it was made most comes first.
    puzzles: list[int]


class ClassReport(Struct, frozen=True):
    """The answer to `GET /api/classes/{code}/report`."""

    version: Literal[1]
    settings: ClassSettings
    phase: Phase
    puzzles: tuple[Puzzle, ...]
    pupils: list[ReportedPupil]
    outcomes: list[PuzzleOutcome]
    score: ClassScore
    teach_next: list[Topic]
    needs_help: list[int]
    no_answers: list[int]
    missed: list[int]
    # How long the server keeps a class after its last change. Null means for ever.
    keep_days: float | None


def report(history: History, keep_days: float | None = None) -> ClassReport:
    pupils = [_reported(history, pupil) for pupil in history.pupils.values()]
    outcomes = [
        PuzzleOutcome(number, _status(history, number), tally(history.answers_to(number)))
        for number in range(1, history.count + 1)
    ]
    struggling = [pupil for pupil in pupils if _share_right(pupil.score) < _HELP_BELOW]
    struggling.sort(key=lambda pupil: (_share_right(pupil.score), -pupil.score.answers))
    marked = [outcome for outcome in outcomes if outcome.status == "marked"]
    return ClassReport(
        version=1,
        settings=history.settings,
        phase=history.phase,
        puzzles=history.opened.puzzles,
        pupils=pupils,
        outcomes=outcomes,
        score=history.score,
        teach_next=_topics(history),
        needs_help=[pupil.pupil for pupil in struggling],
        no_answers=[pupil.number for pupil in history.pupils.values() if not pupil.answers],
        missed=[each.number for each in marked if _share_right(each.tally.score) < _MISSED_BELOW],
        keep_days=keep_days,
    )


def _share_right(score: ClassScore) -> float:
    """Being late or absent is not being wrong."""
    return score.right / score.answers if score.answers else 1


def _status(history: History, number: int) -> Status:
    if history.is_marked(number):
        return "marked"
    if number in history.skipped:
        return "skipped"
    return "asking" if history.is_open(number) else "not_asked"


def _reported(history: History, pupil: Pupil) -> ReportedPupil:
    answers = [ReportedAnswer(None, False, None)] * history.count
    for number, given in pupil.answers.items():
        answers[number - 1] = ReportedAnswer(given.answer, given.right, given.mistake)
    marked = [given for number, given in pupil.answers.items() if history.is_marked(number)]
    score = sum((given.score for given in marked), ClassScore())
    return ReportedPupil(pupil.number, pupil.name, answers, score, commonest_mistake(marked))


def _topics(history: History) -> list[Topic]:
    """Known mistakes first, by how many pupils made them."""
    made: defaultdict[tuple[Kind, MistakeName | None], list[tuple[int, int]]] = defaultdict(list)
    for pupil in history.pupils.values():
        for number, given in pupil.answers.items():
            if history.is_marked(number) and not given.right:
                made[history.puzzle(number).kind, given.mistake].append((pupil.number, number))
    topics = [
        Topic(
            kind,
            mistake,
            times=len(cases),
            pupils=sorted({pupil for pupil, _ in cases}),
            puzzles=[number for number, _ in Counter(n for _, n in cases).most_common()],
        )
        for (kind, mistake), cases in made.items()
    ]
    return sorted(topics, key=lambda topic: (not topic.mistake, -len(topic.pupils), -topic.times))
