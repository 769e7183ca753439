"""Results that pupils hand in. They are replayed as a class, so that they get a class's report."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct

from miroir.classroom import events as ev
from miroir.classroom.history import History
from miroir.classroom.names import told_apart
from miroir.classroom.opening import open_class
from miroir.classroom.report import ClassReport, report
from miroir.classroom.settings import MAX_PUPILS, MAX_TITLE, ClassRequest
from miroir.puzzles.order import MOST_AT_ONCE, Questions
from miroir.puzzles.puzzle import Answer
from miroir.rules.refusal import Reason, Refusal


class FirstAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    answer: Answer
    hint: bool = False


class HandedInPupil(Struct, frozen=True, forbid_unknown_fields=True):
    """`answers` follow the questions. Null, or a list that ends early, means not answered."""

    pupil: Annotated[int, Meta(ge=1, le=2**53 - 1)]
    name: str
    answers: Annotated[tuple[FirstAnswer | None, ...], Meta(max_length=MOST_AT_ONCE)]


class HandedIn(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/report`."""

    questions: Questions
    pupils: Annotated[tuple[HandedInPupil, ...], Meta(max_length=MAX_PUPILS)]
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""


def report_of(work: HandedIn) -> ClassReport:
    """As of a class that worked at its own pace, and has ended. Raises `Refusal`."""
    request = ClassRequest(title=work.title, pace="own", questions=work.questions)
    history = History.replay(open_class(request, teacher_hash="", seed=0))
    for pupil in sorted(work.pupils, key=lambda pupil: pupil.pupil):
        _replay(history, pupil)
    history.add(ev.Ended())
    hinted = {
        (pupil.pupil, number)
        for pupil in work.pupils
        for number, given in enumerate(pupil.answers, 1)
        if given and given.hint
    }
    return report(history, hinted=hinted)


def _replay(history: History, pupil: HandedInPupil) -> None:
    with _naming(pupil=pupil.pupil):
        if pupil.pupil in history.pupils:
            raise Refusal(Reason.BAD_SETTINGS, "two pupils have this number")
        if len(pupil.answers) > history.count:
            raise Refusal(Reason.BAD_SETTINGS, "there are more answers than questions")
        name = told_apart(history, pupil.name)
    history.add(ev.Joined(pupil.pupil, name, token_hash=str(pupil.pupil)))
    for number, given in enumerate(pupil.answers, 1):
        if given:
            with _naming(pupil=pupil.pupil, puzzle=number):
                history.add(ev.Answered(pupil.pupil, number, (*dict.fromkeys(given.answer),)))


@contextmanager
def _naming(**where: int) -> Iterator[None]:
    """Adds to a refusal which pupil and puzzle it is about."""
    try:
        yield
    except Refusal as refusal:
        place = ", ".join(f"{noun} {number}" for noun, number in where.items())
        raise Refusal(refusal.reason, f"{place}: {refusal}", {**where}) from None
