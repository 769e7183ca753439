from miroir.classroom import events as ev
from tests.classroom.driver import RIGHT, WRONG_SIDE, Room, opened, plain

NO_KNOWN_CAUSE = [{"line": 12, "facing": "N"}]


def test_it_has_every_answer_and_says_what_to_teach_and_whom_to_help():
    room = Room.same_card(times=5)
    ada, ben, cy, _ = map(room.join, ["Ada", "Ben", "=1+1", "Absent"])
    lesson = [
        (RIGHT, WRONG_SIDE, WRONG_SIDE),
        (RIGHT, RIGHT, RIGHT),
        (RIGHT, RIGHT, NO_KNOWN_CAUSE),
        (WRONG_SIDE, WRONG_SIDE, WRONG_SIDE),
    ]
    for number, answers in enumerate(lesson, 1):
        room.teacher.do("ask", number=number)
        for pupil, answer in zip((ada, ben, cy), answers, strict=True):
            pupil.answer(number, answer)
        if number < 4:
            room.teacher.do("reveal", number=number)
    assert room.report["outcomes"][3]["status"] == "asking"
    # As a release stored it that did not reveal at the end. Its report stays as it was.
    room.events.append(ev.Ended())

    report = room.report
    assert (report["version"], report["phase"], len(report["puzzles"])) == (1, "over", 5)
    assert report["pupils"][2]["name"] == "=1+1"
    assert report["pupils"][2]["answers"] == [
        {"answer": WRONG_SIDE, "right": False, "mistake": "wrong_side"},
        {"answer": RIGHT, "right": True, "mistake": None},
        {"answer": NO_KNOWN_CAUSE, "right": False, "mistake": None},
        {"answer": WRONG_SIDE, "right": False, "mistake": "wrong_side"},
        {"answer": None, "right": False, "mistake": None},
    ]
    summaries = [
        (p["score"]["right"], p["score"]["answers"], p["mistake"]) for p in report["pupils"]
    ]
    assert summaries == [(3, 3, None), (2, 3, "wrong_side"), (1, 3, "wrong_side"), (0, 0, None)]
    statuses = [outcome["status"] for outcome in report["outcomes"]]
    assert statuses == ["marked", "marked", "marked", "skipped", "not_asked"]
    fields = ("advice", "mistake", "kind", "times", "pupils", "puzzles")
    assert [[topic[field] for field in fields] for topic in report["teach_next"]] == [
        ["wrong_side", "wrong_side", "best", 2, [2, 3], [1]],
        ["best", None, "best", 1, [3], [3]],
    ]
    assert (report["needs_help"], report["no_answers"], report["missed"]) == ([3], [4], [1, 3])


def test_a_mistake_is_one_thing_to_teach_unless_it_means_something_else_in_another_kind():
    def wrong_side(puzzle):
        slips = [each["answer"] for each in puzzle["mistakes"] if each["name"] == "wrong_side"]
        # For an image, the slip is any ball in one of these places.
        return [[slip[0] | {"colour": "R"}] if "x" in slip[0] else slip for slip in slips]

    questions = [
        next(filter(wrong_side, Room(kind=kind, level=3, count=10, seed=1).report["puzzles"]))
        for kind in ("image", "best", "target")
    ]
    room = Room(questions=questions, pace="own")
    for name, numbers in {"Ada": [1, 2], "Ben": [1, 3], "Cy": [3]}.items():
        pupil = room.join(name)
        for number in numbers:
            assert pupil.answer(number, wrong_side(questions[number - 1])[0]) is None

    fields = ("advice", "kinds", "puzzles", "pupils", "times", "elsewhere")
    assert [[topic[field] for field in fields] for topic in room.report["teach_next"]] == [
        ["wrong_side", ["target", "best"], [3, 2], [1, 2, 3], 3, 2],
        ["same_side", ["image"], [1], [1, 2], 2, 3],
    ]


def test_a_tie_of_mistakes_has_no_commonest():
    question = Room(kind="image", level=3, count=1).report["puzzles"][0]
    slips = {each["name"]: each["answer"] for each in question["mistakes"] if each.get("whole")}
    slid, missed = slips["slid"], question["answer"][1:]
    room = Room(questions=[question] * 3, pace="own")
    ada, ben, cy = map(room.join, ["Ada", "Ben", "Cy"])
    given = {ada: [slid, missed], ben: [missed, missed, slid], cy: [None, slid]}
    for pupil, answers in given.items():
        for number, answer in enumerate(answers, 1):
            assert not answer or pupil.answer(number, answer) is None

    report = room.report
    assert [pupil["mistake"] for pupil in report["pupils"]] == [None, "ball_missed", "slid"]
    assert [outcome["tally"]["mistake"] for outcome in report["outcomes"]] == [
        None,
        {"name": "ball_missed", "count": 2, "answer": missed},
        {"name": "slid", "count": 1, "answer": slid},
    ]


def test_an_empty_class_has_nothing_to_advise():
    report = Room.same_card(pace="own").report
    assert (
        report["pupils"] == report["teach_next"] == report["needs_help"] == report["missed"] == []
    )


def test_the_puzzles_of_a_report_can_be_asked_again():
    puzzles = Room(kinds=["target", "picture", "axes", "image", "mend"], level=3).report["puzzles"]
    assert plain(opened(questions=puzzles[2:])[0].puzzles) == puzzles[2:]
