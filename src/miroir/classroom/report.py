"""The teacher's report: every answer, what to teach next, and who needs help."""

from collections import Counter, defaultdict
from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec import Struct

from miroir.classroom.history import History, Pupil
from miroir.classroom.messages import ClassScore, ClassTally, Phase
from miroir.classroom.settings import ClassSettings
from miroir.classroom.tally import commonest_mistake, tally
from miroir.puzzles.puzzle import Item, Kind, MistakeName, Puzzle

# A puzzle is missed, and a pupil needs help, when less than this share of the answers is right.
_MISSED_BELOW, _HELP_BELOW = 3 / 4, 1 / 2

Status = Literal["marked", "asking", "skipped", "not_asked"]
Advice = Literal[MistakeName, Kind, "parallel", "same_side"]


class ReportedAnswer(Struct, frozen=True, omit_defaults=True):
    answer: tuple[Item, ...] | None
    right: bool
    mistake: MistakeName | None
    # Only work that is handed in offers hints.
    hint: bool = False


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
    """One thing to teach. `mistake` is null for wrong answers of no known cause."""

    advice: Advice
    mistake: MistakeName | None
    # The first of `kinds`. In both lists, where the mistake was made most comes first.
    kind: Kind
    kinds: list[Kind]
    puzzles: list[int]
    times: int
    pupils: list[int]
    # How often the same mistake was made in other kinds, where it needs other advice.
    elsewhere: int


class ClassReport(Struct, frozen=True):
    """The answer to `GET /api/classes/{code}/report`, and to `POST /api/report`."""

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


def report(
    history: History, keep_days: float | None = None, hinted: Container[tuple[int, int]] = ()
) -> ClassReport:
    """`hinted` has the pupil's and the puzzle's number for each answer that followed a hint."""
    pupils = [_reported(history, pupil, hinted) for pupil in history.pupils.values()]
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


def _reported(history: History, pupil: Pupil, hinted: Container[tuple[int, int]]) -> ReportedPupil:
    answers = [ReportedAnswer(None, False, None)] * history.count
    for number, given in pupil.answers.items():
        hint = (pupil.number, number) in hinted
        answers[number - 1] = ReportedAnswer(given.answer, given.right, given.mistake, hint)
    marked = [given for number, given in pupil.answers.items() if history.is_marked(number)]
    score = sum((given.score for given in marked), ClassScore())
    return ReportedPupil(pupil.number, pupil.name, answers, score, commonest_mistake(marked))


class _Slip(NamedTuple):
    pupil: int
    puzzle: int
    kind: Kind
    mistake: MistakeName | None


def _advice(slip: _Slip) -> Advice:
    """One name can mean different things in different kinds of puzzle."""
    if slip.mistake == "wrong_distance" and slip.kind in ("axes", "picture"):
        return "parallel"
    if slip.mistake == "wrong_side" and slip.kind == "image":
        return "same_side"
    return slip.mistake or slip.kind


def _topics(history: History) -> list[Topic]:
    """Known mistakes first, by how many pupils made them."""
    slips = [
        _Slip(pupil.number, number, history.puzzle(number).kind, given.mistake)
        for pupil in history.pupils.values()
        for number, given in pupil.answers.items()
        if history.is_marked(number) and not given.right
    ]
    by_advice: defaultdict[Advice, list[_Slip]] = defaultdict(list)
    for slip in slips:
        by_advice[_advice(slip)].append(slip)
    made = Counter(slip.mistake for slip in slips)
    topics = [_topic(advice, alike, made) for advice, alike in by_advice.items()]
    return sorted(topics, key=lambda topic: (not topic.mistake, -len(topic.pupils), -topic.times))


def _topic(advice: Advice, slips: list[_Slip], made: Counter[MistakeName | None]) -> Topic:
    mistake = slips[0].mistake
    kinds = [kind for kind, _ in Counter(slip.kind for slip in slips).most_common()]
    return Topic(
        advice,
        mistake,
        kind=kinds[0],
        kinds=kinds,
        puzzles=[number for number, _ in Counter(slip.puzzle for slip in slips).most_common()],
        times=len(slips),
        pupils=sorted({slip.pupil for slip in slips}),
        elsewhere=made[mistake] - len(slips) if mistake else 0,
    )
