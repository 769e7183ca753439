"""A set goes from a teacher to a tablet that two children share."""

import json
import re

import msgspec
import pypdfium2
from playwright.sync_api import expect

from miroir.decks.classic import CLASSIC
from miroir.puzzles.order import PuzzleOrder
from tests.browser.devices import on_lan, views
from tests.browser.names import named
from tests.browser.practising import answer, press
from tests.browser.pupil_tour import join
from tests.browser.puzzling import give, right_answer
from tests.browser.set_tour import SET, say_name
from tests.support.classes import open_class


def test_two_children_do_a_teachers_set_on_one_tablet(site, new_device):
    teacher = new_device("desktop").open(f"{site.url}#set/new/axes/1/2/straight")
    teacher.page.get_by_label(named("set.title")).fill("<b>Monday")
    teacher.press(teacher.button(named("desk.keep")))
    teacher.button(named("set.swap", n=2)).wait_for()
    cards = teacher.page.get_by_role("listitem").locator("[data-card]")
    before = cards.last.get_attribute("data-card")
    teacher.press(teacher.button(named("set.swap", n=2)))
    expect(cards.last).not_to_have_attribute("data-card", before)
    previewed = [card.get_attribute("data-card") for card in cards.all()]
    teacher.press(teacher.button(named("desk.send")))
    teacher.press(teacher.page.get_by_role("radio", name=named("send.set")))
    # Only this computer reaches that address, so there is a code and no link.
    code = teacher.page.get_by_role("textbox", name=named("share.code")).input_value()

    tablet = new_device().open(on_lan(site.url))
    page = tablet.page
    field = page.get_by_label(named("code.label"))
    field.fill(code[:-1])
    field.press("Enter")
    expect(page.get_by_text(named("set.damaged"))).to_be_visible()
    field.fill(f"For Monday: {code}.")
    with page.expect_request("**/api/puzzles") as asked:
        field.press("Enter")
    order = msgspec.convert(asked.value.post_data_json, PuzzleOrder)
    first, second = puzzles = msgspec.to_builtins(order.puzzles())
    assert [puzzle["card"] for puzzle in puzzles] == previewed
    expect(tablet.title).to_have_text("<b>Monday")

    link = page.url
    tablet.press(tablet.button(named("set.giveName")))
    say_name(tablet, "Léa")
    expect(page.get_by_role("button", name=re.compile(r"^Line \d"))).to_have_count(6)
    give(tablet, first, [{"line": 4}])
    page.reload()
    tablet.press(tablet.button(named("puzzle.show")))
    tablet.press(tablet.button(named("next")))
    expect(tablet.title).to_have_text(named("set.number", n=2, of=2))

    # The link, opened again in the same tab, is not Léa's work.
    page.goto(link)
    tablet.press(tablet.button(named("set.nextPupil")))
    tablet.press(tablet.button(named("profile.add")))
    say_name(tablet, "Tom")
    expect(tablet.title).to_have_text(named("set.number", n=1, of=2))
    tablet.open(f"{on_lan(site.url)}#practise/daily")
    expect(page.locator(".puzzle-progress > bdi")).to_have_text("Léa")
    page.goto(link)
    tablet.press(tablet.button(named("profile.add")))
    say_name(tablet, "lea")
    press(tablet, "profile.same")
    give(tablet, second, right_answer(second))
    tablet.press(tablet.button(named("puzzle.results")))

    score = page.get_by_text(named("puzzle.score", n=1, of=2))
    expect(score).to_be_visible()
    tablet.press(page.get_by_role("listitem").first.get_by_role("button"))
    tablet.press(tablet.button(named("puzzle.retry")))
    give(tablet, first, right_answer(first))
    tablet.press(tablet.button(named("puzzle.results")))
    expect(score).to_be_visible()
    (sheet,) = pypdfium2.PdfDocument(page.pdf())
    printed = sheet.get_textpage().get_text_range()
    assert all(text in printed for text in ("<b>Monday", "Léa", "1 of 2"))
    assert "Print" not in printed


def test_a_second_pupil_of_one_name_starts_afresh_and_each_kind_has_a_hint(site, device):
    page = device.open(site.url + SET).page
    press(device, "set.giveName")
    say_name(device, "Léa")
    press(device, "puzzle.hint")
    expect(device.prompt).to_contain_text("folding on line 5")
    give(device, {"kind": "axes"}, [{"line": 5}])
    press(device, "next")
    press(device, "puzzle.hint")
    expect(device.prompt).to_contain_text(named("puzzle.hint.across"))

    page.go_back()
    expect(page.get_by_role("heading", name="Léa")).to_be_visible()
    start = page.get_by_role("button", name="Open the puzzles")
    ink = start.evaluate("button => getComputedStyle(button).color")
    expect(start.locator("small")).to_have_css("color", ink)
    press(device, "set.nextPupil")
    press(device, "profile.add")
    say_name(device, "Léa")
    press(device, "profile.other")
    expect(device.title).to_have_text(named("set.number", n=1, of=2))
    expect(page.locator(".puzzle-progress > bdi")).to_have_text("Léa 2")


def test_a_second_pupil_of_one_name_gets_her_own_place_in_a_class(site, device):
    lesson = open_class(site, count=1, seed=1, pace="own")
    url = on_lan(f"{site.url}t/{lesson.code}")
    join(device.open(url), "Léa")
    device.number(5).wait_for()
    press(device.open(url), "profile.add")
    join(device, "Léa")
    press(device, "profile.other")
    device.number(5).wait_for()
    assert [pupil["name"] for pupil in lesson.report()["pupils"]] == ["Léa", "Léa 2"]


def test_a_set_asks_one_player_nothing_and_remembers_a_hint_through_a_reload(site, device):
    device.open(f"{site.url}#set/new/best/1/1").press(device.button(named("desk.send")))
    device.press(device.page.get_by_role("radio", name=named("send.set")))
    device.press(device.link(named("set.openHere")))
    press(device, "set.start")
    press(device, "puzzle.hint")
    device.page.reload()
    answer(device, *views(device.card)[0])
    press(device, "puzzle.results")
    expect(device.page.get_by_role("listitem")).to_contain_text("Right (with a hint)")


def test_a_deck_that_gives_too_few_puzzles_says_so_beforehand(site, device):
    # The empty card suits no kind.
    cards = [card.code for card in CLASSIC[:4]] + ["/".join(["....."] * 5)]
    decks = json.dumps({"version": 1, "list": [{"id": "mine", "name": "Mine", "cards": cards}]})
    page = device.open(site.url).page
    page.evaluate("decks => localStorage.setItem('miroir.decks', decks)", decks)
    page.goto(f"{site.url}#teachers/new")
    page.reload()
    page.get_by_role("combobox", name="Cards").select_option("mine")
    expect(page.get_by_text("Only 4 puzzles suit these choices, not 10")).to_be_visible()
    for _ in range(6):
        device.press(device.button("Number of puzzles: one fewer"))
    expect(page.get_by_text("suit these choices")).to_have_count(0)
