"""The course. Stars are stored by a puzzle's number, so no puzzle may ever change or move."""

from importlib.resources import files

import msgspec

from miroir.puzzles.puzzle import Question


class Chapter(msgspec.Struct, frozen=True):
    name: str
    # The lesson's illustrations, which are shown solved. These are free to change.
    lesson: tuple[Question, ...]
    puzzles: tuple[Question, ...]
    # The lines that it teaches. A chapter's cards show only those taught so far.
    new_lines: tuple[int, ...] = ()


def chapters() -> list[Chapter]:
    content = files("miroir.puzzles").joinpath("course.json").read_bytes()
    return msgspec.json.decode(content, type=list[Chapter])
