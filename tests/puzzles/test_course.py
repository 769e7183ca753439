import json
from hashlib import sha256

import msgspec

from miroir.puzzles.course import chapters
from miroir.puzzles.puzzle import KINDS
from miroir.puzzles.solving import solve
from tests.puzzles import slow
from tests.puzzles.test_puzzles import as_json, lines_of, unordered
from tools import course_keys

SOLVED = [[as_json(solve(question)) for question in each.puzzles] for each in chapters()]


def test_no_puzzle_changes_or_moves_since_stars_are_stored_by_number():
    questions = [question for chapter in chapters() for question in chapter.puzzles]
    assert [len(chapter) for chapter in SOLVED] == [12] * 10
    assert len(set(questions)) == 120
    assert (
        sha256(msgspec.json.encode(questions, order="sorted")).hexdigest()[:16]
        == "59f173a6d5a55cef"
    )


def test_every_key_holds_all_the_right_answers_and_no_wrong_one():
    for chapter in chapters():
        for puzzle in (as_json(solve(each)) for each in chapter.lesson + chapter.puzzles):
            assert unordered(puzzle["answer"]) == unordered(slow.key(puzzle)), puzzle
            if puzzle["kind"] == "axes":
                assert not slow.has_unprinted_axis(slow.figure(puzzle["card"])), puzzle


def test_nothing_is_asked_before_its_lesson():
    lines = [chapter.new_lines for chapter in chapters()]
    kinds = ["axes", "image", "picture", "", "mend", "best target"]
    for number, chapter in enumerate(SOLVED, 1):
        for puzzle in chapter:
            assert lines_of(puzzle) <= set().union(*lines[:number]), puzzle
            assert puzzle["kind"] in " ".join(kinds[:number]), puzzle
            assert number >= 4 or "outline" not in puzzle
    assert {(p["kind"], p["level"]) for p in SOLVED[-1]} == {(kind, 5) for kind in KINDS}


def test_the_page_has_the_present_keys():
    written = course_keys.TARGET.read_text(encoding="utf-8")
    assert json.loads(written) == json.loads(course_keys.text()), "run tools/course_keys.py"
