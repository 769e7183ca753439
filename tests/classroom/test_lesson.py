"""The teacher leads, and everyone has the same card."""

import json

import pytest

from miroir.classroom import roster
from miroir.puzzles.puzzle import KINDS
from tests.classroom.driver import CARD, RIGHT, TEACHER, WRONG_SIDE, Room


def asking(*names, **settings):
    room = Room.same_card(**settings)
    pupils = [room.join(name) for name in names]
    room.teacher.do("ask", number=1)
    return room, *pupils


def where(device):
    return device.state["phase"], device.state["number"]


def test_the_reveal_shows_the_class_its_pawns_and_each_pupil_their_result():
    room, ada, ben, cy, dan = asking("Ada", "Ben", "Cy", "Dan")
    for pupil, answer in (ada, RIGHT), (ben, WRONG_SIDE), (cy, WRONG_SIDE):
        assert pupil.answer(1, answer) is None
    assert (room.teacher.state["answered"], room.marks()) == (3, ["a..", "a..", "a..", "..."])
    assert (ada.you["answer"], ada.you["right"]) == (RIGHT, None)
    assert ada.state["puzzle"].keys() == room.teacher.state["puzzle"].keys()
    assert ada.state["puzzle"].keys() == {"kind", "level", "card"}

    room.teacher.do("reveal", number=1)
    score = {"points": 5 - 1 - 1, "best": 3 * 5, "right": 1, "answers": 3}
    assert room.teacher.state["tally"] == {
        "pawns": [{"item": WRONG_SIDE[0], "count": 2}, {"item": RIGHT[0], "count": 1}],
        "answers": [
            {"answer": WRONG_SIDE, "count": 2, "right": False, "mistake": "wrong_side"},
            {"answer": RIGHT, "count": 1, "right": True, "mistake": None},
        ],
        "mistake": {"name": "wrong_side", "count": 2, "answer": WRONG_SIDE},
        "score": score,
    }
    results = [(pupil.you["right"], pupil.you["mistake"]) for pupil in (ada, ben, dan)]
    assert results == [(True, None), (False, "wrong_side"), (False, None)]
    assert RIGHT[0] in dan.state["puzzle"]["answer"]
    assert (dan.state["score"], dan.state["tally"], dan.state["roster"]) == (score, None, None)
    assert room.marks() == ["r..", "w..", "w..", "..."]


def test_the_tally_keeps_the_answer_none_however_rare():
    room = Room(kind="axes", count=1)
    room.teacher.do("ask", number=1)
    for answer in [[{"line": line}] for line in range(1, 7)] * 2 + [[]]:
        assert room.join("Ada").answer(1, answer) is None
    answers = room.teacher.do("reveal", number=1).state["tally"]["answers"]
    assert ([each["count"] for each in answers], answers[-1]["answer"]) == ([2] * 5 + [1], [])


def test_in_a_mix_of_every_kind_a_right_answer_earns_one_point():
    room = Room(kinds=KINDS, count=6, level=2)
    ada = room.join("Ada")
    for number in range(1, 7):
        room.teacher.do("ask", number=number)
        assert not {"answer", "mistakes", "axes"} & ada.state["puzzle"].keys()
        assert ada.answer(number, room.key(number)) is None
        room.teacher.do("reveal", number=number)
    room.teacher.do("ask", number=7)
    assert (ada.state["phase"], ada.you["marks"]) == ("over", "rrrrrr")
    assert ada.state["score"] == {"points": 6, "best": 6, "right": 6, "answers": 6}


def test_an_answer_is_told_to_its_pupil_and_the_teacher_and_encodes_one_row(monkeypatch):
    room, *pupils = asking(*(f"Pupil {number}" for number in range(60)))
    visitor = room.connect()
    for device in room.devices.values():
        device.heard.clear()
    rows, encode = [], roster.encode
    monkeypatch.setattr(roster, "encode", lambda row: rows.append(row.pupil) or encode(row))
    pupils[7].answer(1, RIGHT)
    assert [d for d in (room.teacher, *pupils, visitor) if d.heard] == [room.teacher, pupils[7]]
    assert rows == [8]
    assert [row["pupil"] for row in room.teacher.state["roster"] if row["answered"]] == [8]


def test_answers_in_one_turn_make_one_state_for_the_teacher():
    room, *pupils = asking("Ada", "Ben", "Cy")
    room.teacher.heard.clear()
    for pupil in pupils:
        pupil.queue("answer", number=1, answer=RIGHT)
    room.turn()
    assert [state["answered"] for state in room.teacher.heard] == [3]


def test_an_answer_sent_twice_counts_once_even_across_the_reveal():
    room, ada = asking("Ada")
    assert [ada.answer(1, a) for a in (RIGHT, RIGHT, WRONG_SIDE)] == [
        None,
        None,
        "already_answered",
    ]
    room.teacher.do("reveal", number=1)
    assert ada.answer(1, RIGHT) is None
    assert (ada.you["right"], room.teacher.state["score"]["answers"]) == (True, 1)


def test_an_answer_just_after_the_reveal_is_told_that_it_is_late():
    room, ada = asking("Ada")
    room.teacher.queue("reveal", number=1)
    assert ada.answer(1, RIGHT) == "too_late"
    assert (ada.you["answer"], room.teacher.state["answered"]) == (None, 0)


@pytest.mark.parametrize(
    ("number", "answer", "code"),
    [
        (2, RIGHT, "not_asked"),
        (0, RIGHT, "no_such_puzzle"),
        (4, RIGHT, "no_such_puzzle"),
        (1, [], "bad_answer"),
        (1, [{"line": 4}], "bad_answer"),
        (1, [{"line": 4, "facing": "N"}], "bad_answer"),
        (1, RIGHT + WRONG_SIDE, "bad_answer"),
    ],
)
def test_a_bad_answer_is_refused_and_the_pupil_may_still_answer(number, answer, code):
    _, ada = asking("Ada")
    assert [ada.answer(number, answer), ada.answer(1, RIGHT)] == [code, None]


def test_the_teachers_commands_are_safe_to_repeat_even_late():
    room, ada = asking("Ada")
    room.teacher.do("ask", number=1).do("reveal", number=1).do("ask", number=2)
    stored = len(room.events)
    for command in "ask", "reveal", "skip":
        room.teacher.do(command, number=1)
    assert (where(ada), len(room.events)) == (("asking", 2), stored)
    assert room.teacher.send("reveal", number=3) == "not_asked"
    assert room.teacher.send("ask", number=4) == "no_such_puzzle"


def test_a_skipped_card_counts_for_nothing_and_keeps_its_key():
    room, ada = asking("Ada")
    ada.answer(1, RIGHT)
    room.teacher.do("skip", number=1).do("skip", number=1)
    assert (where(ada), ada.state["skipped"], ada.you["marks"]) == (("asking", 2), [1], "a..")
    assert ada.send("look_back", number=1) == "not_revealed"
    room.teacher.do("skip", number=2).do("skip", number=3)
    assert (ada.state["phase"], ada.state["score"]["answers"]) == ("over", 0)


def test_ending_early_is_final():
    room, ada = asking("Ada")
    room.teacher.do("end").do("end")
    assert (ada.state["phase"], ada.state["puzzle"]) == ("over", None)
    assert ada.answer(1, RIGHT) == "too_late"
    assert room.teacher.send("ask", number=2) == "class_over"
    assert room.connect().send("join", name="Ben") == "class_over"
    assert room.resume(ada.token).you["name"] == "Ada"


def test_ending_first_reveals_a_puzzle_that_has_answers():
    room, ada, ben, _ = asking("Ada", "Ben", "Cy", timer_ms=20_000)
    ada.answer(1, RIGHT)
    ben.answer(1, WRONG_SIDE)
    room.teacher.do("end").do("end")
    assert (ada.state["phase"], ada.state["skipped"]) == ("over", [])
    assert room.marks() == ["r..", "w..", "..."]
    assert (room.report["outcomes"][0]["status"], room.report["score"]["answers"]) == ("marked", 2)
    assert room.classroom.next_deadline() is None


def test_ending_keeps_the_key_of_a_puzzle_that_has_no_answers():
    room, ada, ben = asking("Ada", "Ben")
    ben.answer(1, RIGHT)
    room.teacher.do("remove", pupil=2).do("end")
    assert (ada.state["skipped"], ada.send("look_back", number=1)) == ([1], "not_revealed")


def test_a_pupil_who_comes_late_gets_the_present_card():
    room, _ = asking("Ada")
    ben = room.join("Ben")
    assert (where(ben), ben.state["puzzle"]["card"]) == (("asking", 1), CARD)
    assert ben.answer(1, RIGHT) is None


def test_a_pupil_who_slept_through_two_cards_carries_on_and_can_look_back():
    room, ada = asking("Ada")
    ada.answer(1, WRONG_SIDE)
    ada.close()
    assert not room.teacher.state["roster"][0]["connected"]
    room.teacher.do("reveal", number=1).do("ask", number=2).do("reveal", number=2)
    room.teacher.do("ask", number=3)
    ada = room.resume(ada.token)
    assert (where(ada), ada.you["marks"], room.names()) == (("asking", 3), "w..", ["Ada"])
    recap = ada.do("look_back", number=1).last("recap")
    assert (recap["you"]["mistake"], recap["tally"]) == ("wrong_side", None)
    assert RIGHT[0] in ada.do("look_back", number=2).last("recap")["puzzle"]["answer"]
    assert ada.send("look_back", number=3) == "not_revealed"
    assert room.teacher.do("look_back", number=1).last("recap")["tally"]["score"]["answers"] == 1


def test_after_a_restart_the_lesson_goes_on_with_every_confirmed_answer():
    room, ada, ben = asking("Ada", "Ben")
    ada.answer(1, RIGHT)
    room.restart()
    assert (where(room.teacher), room.teacher.state["answered"]) == (("asking", 1), 1)
    assert room.resume(ada.token).you["answer"] == RIGHT
    assert room.resume(ben.token).answer(1, RIGHT) is None


def test_after_a_failed_write_sockets_keep_the_roles_that_they_were_told():
    room, ada = asking("Ada")
    ben = room.connect()
    ada.queue("answer", number=1, answer=RIGHT)
    ben.queue("join", name="Ben")
    room.reload()
    assert (ada.you["answer"], ben.you, room.names()) == (None, None, ["Ada"])
    assert ada.answer(1, RIGHT) is None


def test_the_timer_reveals_and_refuses_what_comes_after():
    room, ada, ben = asking("Ada", "Ben", timer_ms=20_000)
    assert ada.state["deadline_in_ms"] == room.classroom.next_deadline() == 20_000
    room.wait(19_999)
    assert ada.answer(1, RIGHT) is None
    room.now += 1
    assert ben.answer(1, RIGHT) == "too_late"
    assert (where(ben), room.classroom.next_deadline()) == (("shown", 1), None)
    assert room.teacher.do("ask", number=2).state["deadline_in_ms"] == 20_000


def test_a_restart_gives_the_class_its_whole_time_again():
    room, _ = asking("Ada", timer_ms=20_000)
    room.wait(15_000)
    room.now += 60_000
    room.restart()
    assert (where(room.teacher), room.teacher.state["deadline_in_ms"]) == (("asking", 1), 20_000)
    room.wait(20_000)
    assert where(room.teacher) == ("shown", 1)


def test_the_teacher_can_change_the_timer_or_turn_it_off():
    room, ada = asking("Ada", timer_ms=20_000)
    room.wait(15_000)
    room.teacher.do("set_timer", timer_ms=30_000)
    assert ada.state["deadline_in_ms"] == 30_000
    room.teacher.do("set_timer", timer_ms=None)
    room.wait(10**6)
    assert (where(ada), ada.state["deadline_in_ms"]) == (("asking", 1), None)


@pytest.mark.parametrize(
    "command",
    [
        {"tag": "ask", "number": 2},
        {"tag": "reveal", "number": 1},
        {"tag": "skip", "number": 1},
        {"tag": "end"},
        {"tag": "set_timer", "timer_ms": 1000},
        {"tag": "lock"},
        {"tag": "make_up_names"},
        {"tag": "rename", "pupil": 2, "name": "Silly"},
        {"tag": "remove", "pupil": 2},
        {"tag": "move", "pupil": 2, "to": 1},
    ],
    ids=lambda command: command["tag"],
)
def test_only_the_teacher_may_send_the_teachers_commands(command):
    room, ada, _ = asking("Ada", "Ben")
    stored = len(room.events)
    assert ada.send(**command) == room.connect().send(**command) == "not_teacher"
    assert len(room.events) == stored


def test_a_token_gives_only_its_own_role():
    room, ada = asking("Ada")
    visitor = room.connect()
    assert visitor.send("lead", token=ada.token) == "bad_token"
    assert visitor.send("resume", token=TEACHER) == "bad_token"
    assert visitor.send("join", name="Ben", secret=TEACHER) == "bad_token"
    assert visitor.answer(1, RIGHT) == room.teacher.answer(1, RIGHT) == "not_pupil"
    room.teacher.do("reveal", number=1)
    assert visitor.send("look_back", number=1) == "not_pupil"
    assert CARD not in json.dumps(visitor.heard)
