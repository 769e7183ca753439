"""The teacher's grid and report, with simulated pupils."""

import csv
import io
import re
from datetime import date, timedelta

import pypdfium2
from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.browser.puzzling import right_answer
from tests.browser.reporting import (
    KINDS,
    mistaken_answer,
    private_link,
    send_answer,
    show_report,
    work_alone,
)
from tests.support.classes import Lesson, bearer, open_class


def test_a_teacher_follows_homework_on_another_device_and_sets_what_was_missed(site, new_device):
    lesson = open_class(site, ["Zoé", "=1+1"], pace="own", count=2, seed=1, title="5B")
    (zoe, formula), (first, second) = lesson.pupils, lesson.report()["puzzles"]
    url, device = on_lan(site.url), new_device("desktop")
    page, link = device.page, private_link(url, lesson)
    device.open(link[:-1])
    expect(page.get_by_role("alert")).to_contain_text("was cut short")
    assert page.url == f"{url}t/{lesson.code}"
    device.open(f"{link}.")
    device.press(device.link(named("led.grid")))

    cells = page.get_by_role("row", name="Zoé").get_by_role("gridcell")
    expect(cells.last).to_have_accessible_name("No answer")
    for pupil in (zoe, formula):
        send_answer(pupil, 1, right_answer(first))
    send_answer(zoe, 2, mistaken_answer(second))
    expect(cells.last).to_have_accessible_name("Answered")
    device.press(device.button("Show who was right or wrong"))
    expect(page.get_by_role("dialog")).to_contain_text("off the projector")
    expect(page.get_by_label("Wrong", exact=True)).to_have_count(0)
    device.press(device.button("Show the results"))
    expect(cells.last).to_have_accessible_name("Wrong")
    for key in ("Tab", "ArrowDown", "End", "Enter"):
        page.keyboard.press(key)
    mistake = named(f"puzzle.mistake.{second['mistakes'][0]['name']}")
    dialog = page.get_by_role("dialog", name="Zoé · Puzzle 2")
    expect(dialog).to_contain_text("Mistake: ")
    answers = mistaken_answer(second), right_answer(second)
    for figure, [view] in zip(dialog.get_by_role("figure").all(), answers, strict=True):
        points = oracle.points(second["card"], view["line"], view["facing"])
        expect(figure).to_contain_text(f"· {points} point".replace("-", "−"))
    page.keyboard.press("Escape")
    expect(cells.last).to_be_focused()

    device.open(f"{url}t/{lesson.code}#report")
    device.press(device.button("Show the report"))
    expect(page.get_by_role("heading", name=mistake)).to_be_visible()
    expect(device.link("Fresh puzzles")).to_have_attribute("href", f"{url}#teachers/new/best/1/6")
    assert lesson.token not in page.content()
    with page.expect_download() as saving:
        device.press(device.button("Download (CSV)"))
    text = saving.value.path().read_text("utf-16")
    head, one, other = csv.reader(io.StringIO(text), delimiter="\t")
    assert len(head) == len(one) == len(other) == 10
    assert one[:6] == ["\u200c=1+1", "1", "1", "", "1", ""]
    assert other[:6] == ["Zoé", "1", "2", other[-1], "1", "0"]
    expect(page.get_by_role("heading", name=mistake)).to_have_text(other[-1])

    device.press(device.button("Again with the ones we missed"))
    device.press(device.button("Send"))
    expect(page.get_by_role("radio", name=named("led.pace.own"))).to_be_checked()
    device.press(device.button(named("led.open")))
    device.link(named("led.grid")).wait_for()
    new = next(led for led in device.stored("classes")["list"] if led["code"] == device.code)
    assert Lesson(site, new["code"], new["token"]).report()["puzzles"] == [second]
    for _ in range(3):
        page.go_back()
    expect(device.button("Show the report")).to_be_visible()
    expect(page.get_by_text("Zoé")).to_have_count(0)

    device.open(f"{url}#classes")
    # The year alone, since midnight may pass during the test.
    years = {(date.today() + timedelta(days)).year for days in (89, 90, 91)}
    removed = re.compile(f"Will be removed on .* ({'|'.join(map(str, years))})")
    expect(page.get_by_text(removed)).to_have_count(2)
    device.press(
        page.get_by_role("listitem").filter(has_text=lesson.code[:4]).get_by_role("button")
    )
    device.press(device.button("Delete for good"))
    expect(page.get_by_role("button", name="Delete 5B")).to_have_count(1)
    assert site.get(f"api/classes/{lesson.code}/report", headers=bearer(lesson.token)).status == 404
    device.open(link)
    expect(page.get_by_role("alert")).to_contain_text("no such class")
    assert page.url == f"{url}t/{lesson.code}"


def copy_link(device, url):
    device.page.evaluate("addEventListener('copy', (e) => (window.copied = e.target.value))")
    device.press(device.button("Copy a private link"))
    expect(device.page.get_by_text("Copied")).to_be_visible()
    return f"{url}t/{device.page.evaluate('window.copied').partition('/t/')[2]}"


def open_report(device, link):
    device.open(link)
    device.page.wait_for_function("() => localStorage['miroir.classes']?.includes('token')")
    device.open(f"{link.partition('#')[0]}#report")
    device.press(device.button("Show the report"))
    expect(device.page.get_by_role("row", name="Zoé")).to_be_visible()


def test_a_class_comes_to_the_school_s_computer_by_a_link_and_leaves_it_in_each_way(
    site, new_device
):
    lesson, url = open_class(site, ["Zoé"], count=1), on_lan(site.url)
    lesson.teacher.send("end")
    home, school = new_device("desktop"), new_device("desktop")
    older_link = private_link(url, lesson)
    open_report(home, older_link)

    link = copy_link(home, url)
    open_report(school, link)
    open_report(school, link)
    school.press(school.button("Delete this class"))
    school.press(school.button(named("report.forget")))
    school.press(school.button(named("report.forgetAnyway")))
    school.open(link)
    expect(school.page.get_by_role("alert")).to_have_text(named("report.badLink"))

    open_report(school, older_link)
    home.press(home.button("Withdraw other devices"))
    home.press(home.button("Withdraw them"))
    expect(school.page.get_by_text(named("report.withdrawn"))).to_be_visible()
    expect(school.page.get_by_text("Zoé")).to_have_count(0)
    school.open(older_link)
    expect(school.page.get_by_role("alert")).to_have_text(named("report.badLink"))

    home.page.reload()
    home.press(home.button("Show the report"))
    open_report(school, copy_link(home, url))
    home.press(home.button("Delete this class"))
    home.press(home.button("Delete for good"))
    expect(school.page.get_by_text(named("report.gone"))).to_be_visible()
    expect(school.page.get_by_text("Zoé")).to_have_count(0)


def test_the_largest_class_prints_on_one_page(site, new_device):
    names = [f"{'W' * 21}{n}" if n % 2 else f"Camille {n}" for n in range(60)]
    lesson = open_class(site, names, pace="own", kinds=KINDS, count=60, seed=1, title="W" * 60)
    work_alone(lesson, lesson.pupils[:10], share_right=0.2)
    device = new_device("desktop", locale="fr-FR")
    show_report(device, site.url, lesson)
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "15mm")
    # Letter is shorter than A4, and the report is no wider on it.
    (sheet,) = pypdfium2.PdfDocument(device.page.pdf(format="Letter", margin=margin))
    printed = sheet.get_textpage().get_text_range()
    assert all(text in printed for text in ("À retravailler", "Camille 58", "% de réussite"))
    assert "Imprimer" not in printed
