"""A class whose teacher has replaced names and removed a pupil, for old releases to store too."""

from tests.support.classes import open_class, view

KEPT = ["Adélaïde", "Barnaby", "Cornelia"]
GONE = ["Misspelt", "Rudeword", "Otherdevice", "Intruder", "Intruderagain"]
# The lines that the removed pupil chose on two devices, and nobody else did.
GONE_LINES = [11, 12]


def teach(server):
    """Two puzzles at their own pace. Barnaby's second answer comes from his other device."""
    lesson = open_class(server, ["Misspelt", *KEPT[1:], *GONE[2:]], pace="own", count=2, seed=1)
    _, barnaby, _, other_device, intruder, intruder_again = lesson.pupils
    lesson.answer(barnaby, 1, line=3)
    lesson.answer(other_device, 2, line=4)
    lesson.answer(intruder, 1, line=GONE_LINES[0])
    lesson.answer(intruder_again, 2, line=GONE_LINES[1])
    return lesson


def tidy(lesson):
    teacher = lesson.teacher
    teacher.send("rename", pupil=1, name="Rudeword")
    teacher.send("rename", pupil=1, name=KEPT[0])
    teacher.send("move", pupil=2, to=4)
    teacher.send("move", pupil=5, to=6)
    teacher.send("remove", pupil=5)
    teacher.until(lambda state: [row["name"] for row in state["roster"]] == KEPT)
    assert lesson.answers()[1] == [view(3), view(4)]
