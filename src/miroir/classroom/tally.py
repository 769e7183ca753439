"""What the class made of one puzzle."""

from collections import Counter
from collections.abc import Sequence

from miroir.classroom.marked import Marked
from miroir.classroom.messages import AnswerCount, ClassScore, ClassTally, ItemCount, MistakeCount
from miroir.puzzles.puzzle import MistakeName

# Sixty drawings may all differ. `pawns` counts every one of them.
_MOST_ANSWERS = 5


def tally(given: Sequence[Marked]) -> ClassTally:
    pawns = Counter(item for each in given for item in each.answer)
    answers = _commonest_first(given)
    mistake = commonest_mistake(given)
    return ClassTally(
        pawns=[ItemCount(item, count) for item, count in pawns.most_common()],
        # "None" has no pawn, so only this list can show it.
        answers=[each for n, each in enumerate(answers) if n < _MOST_ANSWERS or not each.answer],
        mistake=_count_mistake(mistake, answers) if mistake else None,
        score=sum((each.score for each in given), ClassScore()),
    )


def _commonest_first(given: Sequence[Marked]) -> list[AnswerCount]:
    """The order of an answer's items does not matter. In a tie, a right answer comes first."""
    examples = {frozenset(each.answer): each for each in given}
    counts = Counter(frozenset(each.answer) for each in given)
    answers = [
        AnswerCount(e.answer, counts[same], e.right, e.mistake) for same, e in examples.items()
    ]
    return sorted(answers, key=lambda each: (-each.count, not each.right))


def commonest_mistake(given: Sequence[Marked]) -> MistakeName | None:
    """None unless one known mistake was made more often than any other."""
    made = Counter(each.mistake for each in given if each.mistake)
    commonest = [name for name, times in made.items() if times == max(made.values())]
    return commonest[0] if len(commonest) == 1 else None


def _count_mistake(name: MistakeName, answers: list[AnswerCount]) -> MistakeCount:
    showing_it = [each for each in answers if each.mistake == name]
    return MistakeCount(name, sum(each.count for each in showing_it), showing_it[0].answer)
