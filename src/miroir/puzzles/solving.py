"""From a question to a puzzle, with its key, its level and its known mistakes."""

from msgspec.structs import asdict, replace

from miroir.puzzles.figures import figure_of
from miroir.puzzles.kinds import Key, Rules, axes, image, mend, picture
from miroir.puzzles.kinds.counting import Counting
from miroir.puzzles.levels import level_of
from miroir.puzzles.puzzle import OUTLINE_KINDS, Kind, Puzzle, PuzzleError, Question
from miroir.rules.card import CardError

RULES: dict[Kind, Rules] = {
    "best": Counting("best"),
    "target": Counting("target"),
    "picture": picture,
    "axes": axes,
    "image": image,
    "mend": mend,
}
_FIELDS: dict[str, tuple[Kind, ...]] = {
    "points": ("target",),
    "picture": ("picture",),
    "line": ("image",),
    "facing": ("image",),
    "outline": OUTLINE_KINDS,
}


def solve(question: Question) -> Puzzle:
    """For a question from anywhere, such as a link. Raises `PuzzleError` unless it is fair."""
    try:
        figure = figure_of(question.card)
    except CardError as error:
        raise PuzzleError(str(error)) from None
    for field, kinds in _FIELDS.items():
        given = getattr(question, field) is not None
        if given and question.kind not in kinds:
            raise PuzzleError(f"{question.kind} has no {field}")
        if not given and kinds == (question.kind,):
            raise PuzzleError(f"{question.kind} needs {field}")
    if question.outline is not None and {*question.outline} != {*figure}:
        raise PuzzleError("an outline joins all the balls, and nothing else")
    return with_key(question, RULES[question.kind].key(question))


def with_key(question: Question, key: Key) -> Puzzle:
    mistakes = []
    for mistake in RULES[question.kind].mistakes(question, key):
        if mistake.whole:
            mistakes.append(mistake)
        elif wrong := tuple(item for item in mistake.answer if item not in key.answer):
            mistakes.append(replace(mistake, answer=wrong))
    return Puzzle(
        **asdict(replace(question, level=level_of(question, key.lines))),
        answer=key.answer,
        mistakes=tuple(mistakes),
        axes=tuple(key.lines) if question.kind == "mend" else None,
    )
