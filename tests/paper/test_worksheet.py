import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from miroir.locales import catalogue
from miroir.paper.exercises import sheets_for
from miroir.paper.order import SHEET_KINDS, PaperError, WorksheetOrder
from miroir.paper.pdf import make_pdf, make_preview
from miroir.puzzles.making import make
from miroir.puzzles.puzzle import KINDS
from tests import oracle
from tests.paper.reading import pages, values, within
from tests.puzzles import slow

pytestmark = pytest.mark.tier("usual")

TIED = ("...../.G.../...../...G./.....", "G..../...../...../...../....R")
CASES = [("classic", 1, "a4"), ("classic", 5, "letter"), (TIED, 1, "letter"), (TIED, 2, "a4")]
each_case = pytest.mark.parametrize(("deck", "versions", "paper"), CASES)


def exercises(kind, deck, versions, paper):
    """Each exercise as the pupil gets it, with the same one in the key."""
    order = WorksheetOrder(deck, paper=paper, seed=1, kind=kind, versions=versions)
    read = pages(make_pdf(order))
    sheets, keys = read[:versions], read[versions:]
    for n, sheet in enumerate(sheets, 1):
        assert "Name" in sheet.text
        assert "Key" not in sheet.text
        assert (f"Version {n}" in sheet.text) == (versions > 1)
        assert "An example" in sheet.text
        assert not within(sheet.arrows, 0, sheet.figures[0].top - 12, sheet.width, sheet.height)
    assert all(key.text.count("Seed 1") == 1 for key in keys)
    asked = [figure for page in sheets for figure in page.figures]
    assert len(asked) == versions * (2 if (deck, kind) == (TIED, "best") else 6)
    return zip(asked, (figure for page in keys for figure in page.figures), strict=True)


def written(figure):
    """The numbers and arrows of the answer beside a figure."""
    width = 23 if figure.right - figure.left > 46 else 18
    box = (figure.right, figure.top, figure.right + width, figure.bottom)
    return values(within(figure.page.numbers, *box)), values(within(figure.page.arrows, *box))


@each_case
def test_the_key_draws_the_true_image(deck, versions, paper):
    for asked, solved in exercises("image", deck, versions, paper):
        assert solved.view == asked.view
        assert solved.balls == oracle.seen(asked.code, *asked.view)
        assert asked.balls.items() < solved.balls.items()


@each_case
def test_the_key_counts_rightly(deck, versions, paper):
    for asked, solved in exercises("count", deck, versions, paper):
        assert (solved.code, solved.view) == (asked.code, asked.view)
        assert written(asked) == ([], [])
        assert written(solved)[0] == list(oracle.count(asked.code, *asked.view).values())


@each_case
def test_the_key_gives_every_best_mirror(deck, versions, paper):
    ties = 0
    for asked, solved in exercises("best", deck, versions, paper):
        assert (asked.view, written(asked), solved.code) == (None, ([], []), asked.code)
        worth = {
            (line, facing): oracle.points(asked.code, line, facing)
            for line in oracle.ENDS
            for facing in oracle.FACINGS[line]
        }
        best = [view for view in worth if worth[view] == max(worth.values())]
        (*lines, points), facings = written(solved)
        assert list(zip(lines, facings, strict=True)) == best
        assert (solved.view, points) == (best[0], worth[best[0]])
        ties += len(best) > 1
    assert ties or deck != TIED


def test_the_seed_on_the_key_makes_the_same_file_again():
    first = make_pdf(WorksheetOrder("standard"))
    seed = int(re.search(r"Seed (\d+)", pages(first)[1].text)[1])
    assert make_pdf(WorksheetOrder("standard", seed=seed)) == first
    other = pages(make_pdf(WorksheetOrder("standard", seed=seed + 1)))[0]
    assert [f.balls for f in other.figures] != [f.balls for f in pages(first)[0].figures]


@pytest.mark.parametrize(("kind", "least_mm"), [("image", 48), ("count", 41), ("best", 41)])
def test_the_key_of_several_versions_is_large_enough_to_mark_from(kind, least_mm):
    for _, solved in exercises(kind, "classic", 2, "letter"):
        assert 7 * solved.cell >= least_mm


@pytest.mark.parametrize("kind", ["image", "count", "best"])
def test_an_exercise_has_its_number_on_its_left(kind):
    sheet = pages(make_pdf(WorksheetOrder(seed=1, kind=kind)))[0]
    for n, f in enumerate(sheet.figures, 1):
        assert values(within(sheet.numbers, f.left - 14, f.top, f.left, f.top + 7)) == [n]


def test_the_scoring_strip_has_no_sign_of_division():
    words = values(pages(make_pdf(WorksheetOrder(lang="de", kind="count")))[0].words)
    assert "oder" in words
    assert "/" not in words


OWN = ("R...R/.G.G./..B../...../Y....", "R...R/.G.G./..B../...../.....")
each_source = pytest.mark.parametrize(
    "source",
    [{"difficulty": 2}, {"difficulty": 5, "versions": 2, "paper": "letter"}, {"deck": OWN}],
    ids=["gentle", "hard", "own deck"],
)


def sheets_and_keys(kind, source):
    order = WorksheetOrder(seed=4, kind=kind, **source)
    read = pages(make_pdf(order))
    parts = read[: order.versions], read[order.versions :]
    asked, solved = ([figure for page in part for figure in page.figures] for part in parts)
    assert asked
    return asked, solved


def shown(figure):
    return figure.balls | dict.fromkeys(figure.corners, "B")


def code(balls):
    return "/".join("".join(balls.get((x, y), ".") for x in range(1, 6)) for y in range(1, 6))


def mirrors(lines, facings):
    return [{"line": line, "facing": facing} for line, facing in zip(lines, facings, strict=True)]


@each_source
def test_the_key_draws_and_counts_every_axis(source):
    for asked, solved in zip(*sheets_and_keys("axes", source), strict=True):
        axes = slow.axes(shown(asked))
        assert (asked.thick_lines, written(asked)) == ([], ([], []))
        assert not slow.has_unprinted_axis(shown(asked))
        assert (solved.thick_lines, written(solved)[0]) == (axes, [len(axes)])


@each_source
def test_the_key_adds_the_missing_ball_and_its_axis(source):
    for asked, solved in zip(*sheets_and_keys("mend", source), strict=True):
        missing = slow.by_place(slow.key({"kind": "mend", "card": asked.code}))
        assert solved.balls == asked.balls | missing != asked.balls
        [axis] = solved.thick_lines
        assert axis in slow.axes(solved.balls)


@each_source
def test_the_key_completes_balls_and_outlines(source):
    for asked, solved in zip(*sheets_and_keys("image", source), strict=True):
        line, facing = asked.view
        puzzle = {"kind": "image", "card": code(shown(asked)), "line": line, "facing": facing}
        assert shown(solved) == shown(asked) | slow.by_place(slow.key(puzzle))


def test_outlines_are_joined_on_the_sheet_and_their_images_in_the_key():
    [sheet] = sheets_for(WorksheetOrder(kind="image", difficulty=3), 4)[1]
    read = zip(sheet, *sheets_and_keys("image", {"difficulty": 3}), strict=True)
    sides = [(side, a, b) for task, a, b in read for side in pairwise(task.question.outline or ())]
    assert sides
    for side, asked, solved in sides:
        image = [oracle.reflect(end, asked.view[0]) for end in side]
        assert (asked.joins(*side), asked.joins(*image), solved.joins(*image)) == (1, 0, 1)


@each_source
def test_the_key_gives_every_mirror_that_makes_the_score(source):
    for asked, solved in zip(*sheets_and_keys("target", source), strict=True):
        [points], _ = written(asked)
        (again, *lines), facings = written(solved)
        assert again == points
        key = slow.key({"kind": "target", "card": asked.code, "points": points})
        assert mirrors(lines, facings) == key != []


@each_source
def test_the_key_gives_every_mirror_that_makes_the_picture(source):
    asked, solved = sheets_and_keys("picture", source)
    small = "versions" in source
    keys = solved if small else solved[::2]
    for card, picture, key in zip(asked[::2], asked[1::2], keys, strict=True):
        balls = [{"x": x, "y": y, "colour": c} for (x, y), c in picture.balls.items()]
        right = slow.key({"kind": "picture", "card": card.code, "picture": balls})
        left = key.right if small else 2 * key.right - key.left
        box = left, key.top, left + (18 if small else 28), key.bottom
        assert 7 * card.cell >= 55
        lines, facings = (values(within(m, *box)) for m in (key.page.numbers, key.page.arrows))
        assert mirrors(lines, facings) == right
        assert ("X" in values(within(key.page.words, *box))) == (not right)


@pytest.mark.parametrize("kind", SHEET_KINDS)
def test_the_preview_has_the_words_and_balls_of_the_pdf_in_the_same_places(kind):
    order = WorksheetOrder(seed=8, lang="fr", kind=kind, difficulty=3, versions=3)
    preview, printed = make_preview(order), pages(make_pdf(order))
    for name, page in (("sheet", printed[0]), ("key", printed[3])):
        drawn = [*_placed(ElementTree.fromstring(preview[name]))]
        words = [part.text for part, _ in drawn if part.tag.endswith("text") and part.text]
        assert "".join("".join(words).split()) == "".join(
            "".join(w.value for w in page.words).split()
        )
        balls = [(part.get("href")[-1], at) for part, at in drawn if "ball" in part.get("href", "")]
        for f in page.figures:
            assert f.balls == {
                (round((x - f.x) / f.cell) + 3, round((y - f.y) / f.cell) + 3): colour
                for colour, (x, y) in balls
                if f.left < x < f.right and f.top < y < f.bottom
            }


def _placed(group, x=0, y=0, scale=1):
    """What an SVG draws, but for the insides of its stamps, each with its origin on the page."""
    for part in group:
        if part.tag.endswith("}g"):
            dx, dy, _, by = map(float, re.findall(r"-?[\d.]+", part.get("transform")))
            yield from _placed(part, x + dx * scale, y + dy * scale, scale * by)
        else:
            yield part, (x, y)


def test_a_decks_name_stays_text_in_the_preview():
    name = '<b a="1">&</b>'
    key = ElementTree.fromstring(make_preview(WorksheetOrder(OWN, title=name))["key"])
    assert any(text.startswith(name) for text in key.itertext())


@pytest.mark.parametrize("lang", ["en", "fr", "de"])
@pytest.mark.parametrize("kinds", [("axes", "image"), ("picture", "count", "mend"), SHEET_KINDS])
def test_a_mixed_sheet_has_each_kind_with_its_instruction(kinds, lang):
    order = WorksheetOrder(kinds=kinds, lang=lang, seed=1)
    [sheet] = sheets_for(order, 1)[1]
    assert {task.kind for task in sheet} == {*kinds}
    read = pages(make_pdf(order))
    assert len(read) == (4 if kinds == SHEET_KINDS else 2)
    asked = "".join("".join(page.text for page in read[: len(read) // 2]).split())
    for kind in kinds:
        assert "".join(catalogue(lang)[f"paper.{kind}.text"].split()) in asked


def test_the_key_of_a_mixed_sheet_is_true():
    sheet, key = pages(make_pdf(WorksheetOrder(kinds=("image", "axes"), difficulty=1, seed=2)))

    def of_size(size):
        both = ([f for f in page.figures if len(f.places) == size] for page in (sheet, key))
        return [*zip(*both, strict=True)]

    assert len(of_size(7)) == len(of_size(5)) == 3
    for asked, solved in of_size(7):
        assert solved.balls == oracle.seen(asked.code, *asked.view)
    for asked, solved in of_size(5):
        assert {*solved.thick_lines} == {*slow.axes(asked.balls)}


def test_questions_are_printed_in_their_order_and_versions_start_further_on():
    questions = tuple(puzzle.question for puzzle in make(["image"], 1, 8, 3))
    cards = [question.card for question in questions]
    read = pages(make_pdf(WorksheetOrder(questions=questions, versions=2, kind="best")))
    assert [f.code for page in read[:4] for f in page.figures] == cards + cards[1:] + cards[:1]
    asked, solved = ([f for page in part for f in page.figures] for part in (read[:4], read[4:]))
    assert [f.balls for f in solved] == [oracle.seen(f.code, *f.view) for f in asked]


def test_questions_of_every_kind_are_all_on_the_sheets_and_have_a_preview():
    questions = tuple(puzzle.question for puzzle in make(KINDS, 3, 30, 3))
    order = WorksheetOrder(questions=questions, straight=True, seed=1)
    assert tuple(task.question for task in sheets_for(order, 1)[1][0]) == questions
    key = make_preview(order)["key"]
    assert ElementTree.fromstring(key).tag.endswith("svg")
    with pytest.raises(PaperError, match="20 versions at most"):
        WorksheetOrder(questions=questions * 2, versions=21)


@pytest.mark.parametrize("difficulty", [None, 1, 5])
def test_forty_sheets_can_keep_to_outlines_however_few_there_are(difficulty):
    order = WorksheetOrder(outlines=True, straight=True, difficulty=difficulty, versions=40)
    for sheet in sheets_for(order, 1)[1]:
        assert len({task for task in sheet if task.question.outline}) == 6


def test_given_puzzles_carry_their_heading_and_no_seed():
    questions = tuple(puzzle.question for puzzle in make(("axes", "image"), 2, 2, 1))
    sheet, key = pages(make_pdf(WorksheetOrder(questions=questions, heading="Évaluation CM1")))
    assert "Évaluation CM1" in sheet.text
    assert "Évaluation CM1" in key.text
    assert "For the teacher" in key.text
    assert "seed" not in key.text.lower()
