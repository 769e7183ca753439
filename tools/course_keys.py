"""Works out the course's keys for the page, which then needs neither Python nor a server.

python tools/course_keys.py
"""

import json
from pathlib import Path

import msgspec

from miroir.puzzles.course import chapters
from miroir.puzzles.puzzle import Item, Question
from miroir.puzzles.solving import solve

TARGET = Path(__file__).parents[1] / "web/src/learn/course/course.gen.json"


def _short(items: tuple[Item, ...]) -> str:
    """`5W` is a line and a facing, and `@12R` a ball. As objects they take four times the room."""
    return " ".join(
        f"{item.line}{item.facing or ''}" if item.line else f"@{item.x}{item.y}{item.colour or ''}"
        for item in items
    )


def _keyed(question: Question) -> object:
    puzzle = solve(question)
    fields = msgspec.to_builtins(puzzle)
    for mistake, written in zip(puzzle.mistakes, fields["mistakes"], strict=True):
        written["answer"] = _short(mistake.answer)
    picture = {"picture": _short(puzzle.picture)} if puzzle.picture else {}
    return fields | picture | {"answer": _short(puzzle.answer)}


def text() -> str:
    def rows(questions: tuple[Question, ...]) -> str:
        return ",\n".join(json.dumps(_keyed(each), separators=(",", ":")) for each in questions)

    written = []
    taught: list[int] = []
    for chapter in chapters():
        taught = sorted([*taught, *chapter.new_lines])
        written.append(
            f'{{"name":"{chapter.name}","lines":{taught},"lesson":[\n{rows(chapter.lesson)}\n],'
            f'"puzzles":[\n{rows(chapter.puzzles)}\n]}}'
        )
    return "[" + ",\n".join(written) + "]\n"


if __name__ == "__main__":
    TARGET.write_text(text(), encoding="utf-8", newline="\n")
