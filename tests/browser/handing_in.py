"""A fake camera, and simulated pupils' results, packed as docs/programmers/formats.md says."""

import string
from io import BytesIO
from random import Random
from zlib import crc32

import msgspec
import segno
from PIL import Image

from miroir.puzzles.puzzle import Question
from miroir.puzzles.solving import solve
from tests.browser.names import named
from tests.browser.puzzling import right_answer
from tests.browser.reporting import mistaken_answer
from tests.oracle import FACINGS

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_ITEMS = [
    *({"line": line} for line in FACINGS),
    *({"line": line, "facing": facing} for line in FACINGS for facing in FACINGS[line]),
    *({"x": x, "y": y, "colour": c} for y in range(7) for x in range(7) for c in "RBGY"),
]
_QUESTIONS = """() => new Promise(resolve => {
    indexedDB.open("miroir-records").onsuccess = ({target: {result: database}}) => {
        const range = IDBKeyRange.bound(["pieces"], ["pieces", []])
        const read = database.transaction("records").objectStore("records").get(range)
        read.onsuccess = () => { database.close(); resolve(read.result.questions) }
    }
})"""


class FakeCamera:
    """Chromium, given `flags`, plays this film in a loop whenever a page opens the camera."""

    SIZE, FRAMES_A_SECOND = (1280, 720), 5

    def __init__(self, folder):
        self._film = folder / "camera.y4m"
        self.flags = [
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={self._film}",
        ]
        self.show([qr_picture("Not one of Miroir's codes")])

    def show(self, pictures, frames_each=1):
        """PNGs, in turn. Each is held a little askew, and fills two thirds of the height."""
        width, height = self.SIZE
        no_colour = b"\x80" * (width * height // 2)
        with self._film.open("wb") as film:
            film.write(b"YUV4MPEG2 W%d H%d F%d:1 C420\n" % (*self.SIZE, self.FRAMES_A_SECOND))
            for picture in pictures:
                code = Image.open(BytesIO(picture)).convert("L").resize((480, 480))
                frame = Image.new("L", self.SIZE, 90)
                frame.paste(code, (400, 120))
                frame = frame.rotate(7, Image.Resampling.BILINEAR)
                film.write((b"FRAME\n" + frame.tobytes() + no_colour) * frames_each)


def qr_picture(text):
    segno.make_qr(text, error="l").save(picture := BytesIO(), kind="png", scale=8)
    return picture.getvalue()


def _number(value, width):
    return "".join(_DIGITS[value // 62**place % 62] for place in reversed(range(width)))


def result_link(set_link, pupil, name, answers, hinted=()):
    """`hinted` holds puzzles' numbers."""
    text = "R1" + _number(int(set_link[-8:], 16), 6) + _number(pupil, 6)
    text += _number(1_800_000_000, 6)
    text += "".join(_number(value, 2) for value in (len(name.encode()), *name.encode()))
    text += _number(len(answers), 1)
    for number, answer in enumerate(answers, 1):
        text += _number(number in hinted, 1) + _number(len(answer), 1)
        text += "".join(_number(_ITEMS.index(item), 2) for item in answer)
    return f"#result/{text}{crc32(text.encode()):08x}"


def simulated_results(set_link, puzzles, pupils):
    random = Random(1)

    def answer(puzzle):
        is_right = random.random() < 0.6
        return right_answer(puzzle) if is_right else mistaken_answer(puzzle, random.randrange(9))

    return [
        result_link(set_link, n, f"Pupil {n}", [*map(answer, puzzles)], hinted=[n])
        for n in range(1, pupils + 1)
    ]


def send_set(teacher, url, choices):
    """Makes the browser's first piece, and opens Send. Returns the set's link and its puzzles."""
    teacher.open(f"{url}#teachers/new/{choices}").page.locator("[data-card]").first.wait_for()
    teacher.press(teacher.button(named("desk.send")))
    teacher.page.wait_for_url("**/send")
    teacher.open(f"{teacher.page.url}/set")
    link = teacher.link(named("set.openHere")).get_attribute("href")
    questions = msgspec.convert(teacher.page.evaluate(_QUESTIONS), list[Question])
    return link, msgspec.to_builtins([*map(solve, questions)])


def paste(teacher, links):
    teacher.page.get_by_label(named("collect.paste")).fill("\n".join(links))
    teacher.press(teacher.button(named("collect.add")))
