import json
from random import Random

import pytest

from miroir.browser import driver
from miroir.puzzles.puzzle import KINDS
from tests.classroom.driver import CARD, RIGHT, WRONG_SIDE, Room

QUESTIONS = [{"kind": "best", "card": CARD}] * 2


def ask(**work):
    return json.loads(driver.answer("report", json.dumps([{"questions": QUESTIONS, **work}])))


def pupil(number=1, name="Ada", answers=()):
    return {"pupil": number, "name": name, "answers": answers}


@pytest.mark.parametrize("kinds", [KINDS, ["best"]])
def test_the_same_answers_give_the_same_report_live_and_by_hand_in(kinds):
    room, lots = Room(kinds=kinds, level=3, count=12, pace="own", title="Monday"), Random(1)
    puzzles, pupils = room.report["puzzles"], []
    for number, name in enumerate(["Léa", "Ben", "lea", "=1+1", "Cy", "Di"], 1):
        device, answers = room.join(name), []
        for n, puzzle in enumerate(puzzles, 1):
            slips = [each["answer"][:1] for each in puzzle["mistakes"]]
            slips = [[{"colour": "R"} | s[0]] if s and "x" in s[0] else s for s in slips]
            answer = lots.choice([None, room.key(n), room.key(n), *slips])
            answers.append(None if answer is None else {"answer": answer})
            assert answer is None or device.answer(n, answer) is None
        pupils.append(pupil(number, name, answers))
    room.teacher.do("end")

    live = room.report
    assert len(live["teach_next"]) > 1
    assert 0 < live["score"]["right"] < live["score"]["answers"]
    assert ask(title="Monday", questions=puzzles, pupils=pupils[::-1]) == {"value": live}


def test_a_hint_is_shown_and_changes_no_mark():
    answers = [{"answer": RIGHT, "hint": True}, {"answer": WRONG_SIDE}]
    report = ask(pupils=[pupil(7, answers=answers), pupil(9, "Ben")])["value"]
    assert report["pupils"][0]["answers"] == [
        {"answer": RIGHT, "right": True, "mistake": None, "hint": True},
        {"answer": WRONG_SIDE, "right": False, "mistake": "wrong_side"},
    ]
    assert (report["score"]["right"], report["no_answers"]) == (1, [9])


def test_work_that_nobody_has_handed_in_has_a_report():
    report = ask(pupils=[])["value"]
    assert (len(report["puzzles"]), report["pupils"]) == (2, [])


@pytest.mark.parametrize(
    ("work", "code", "params"),
    [
        ({"pupils": [pupil(), pupil(name="Ben")]}, "bad_settings", {"pupil": 1}),
        ({"pupils": [pupil(answers=[None] * 3)]}, "bad_settings", {"pupil": 1}),
        ({"pupils": [pupil(4, " ")]}, "bad_name", {"pupil": 4}),
        (
            {"pupils": [pupil(answers=[None, {"answer": [{"line": 4}]}])]},
            "bad_answer",
            {"pupil": 1, "puzzle": 2},
        ),
        ({"pupils": [pupil(n + 1) for n in range(61)]}, "bad_settings", {}),
        ({"pupils": [], "questions": []}, "bad_settings", {}),
        (
            {"pupils": [], "questions": [{"kind": "target", "card": CARD, "points": 99}]},
            "bad_settings",
            {"cause": "unfair_question"},
        ),
    ],
)
def test_a_refusal_says_whose_result_is_at_fault(work, code, params):
    assert ask(**work) == {"refusal": {"code": code, "params": params}}
