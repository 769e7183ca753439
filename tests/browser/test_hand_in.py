"""Results come back with no server. The camera is Chromium's fake one: no real one was tried."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.devices import FLAGS, Device, on_lan
from tests.browser.handing_in import FakeCamera, paste, result_link, send_set
from tests.browser.names import named
from tests.browser.practising import press
from tests.browser.puzzling import give, right_answer
from tests.browser.reporting import send_answer, show_report
from tests.browser.set_tour import say_name
from tests.support.classes import open_class, view
from tools.browser import find_chromium

_NOTE_CAMERAS = """{
    window.tracks = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const camera = await open(wanted);
        tracks.push(...camera.getTracks());
        return camera;
    };
}"""
_CAMERAS_ARE_OFF = "() => tracks.length && tracks.every((track) => track.readyState === 'ended')"


@pytest.fixture
def camera(tmp_path):
    return FakeCamera(tmp_path)


@pytest.fixture
def filming(browser, camera):
    """Two devices that have the camera, and no network."""
    flags = [*FLAGS, *camera.flags]
    with closing(browser.browser_type.launch(executable_path=find_chromium(), args=flags)) as own:
        devices = [Device(own, size, offline=True) for size in ("desktop", "tablet")]
        for device in devices:
            device.page.add_init_script(_NOTE_CAMERAS)
        yield devices
        assert [fault for device in devices for fault in device.faults] == []


def code_of(tablet, name):
    return tablet.page.get_by_role("img", name=named("handIn.code", name=name))


def spreadsheet(device):
    with device.page.expect_download() as saving:
        press(device, "report.download")
    return [row.split("\t") for row in saving.value.path().read_text("utf-16").splitlines()]


@pytest.mark.tier("all")
def test_a_set_goes_out_and_comes_back_by_camera(single_file, filming, camera, site, device):
    teacher, tablet = filming
    _, puzzles = send_set(teacher, single_file.as_uri(), "best/1/2")
    press(teacher, "send.showCode")
    set_code = teacher.page.get_by_role("img", name=named("send.code")).screenshot()
    teacher.page.go_back()

    press(tablet.open(single_file.as_uri()), "camera.scan")
    expect(tablet.page.get_by_text(named("camera.foreign"))).to_be_visible()
    press(tablet, "close")
    camera.show([set_code])
    press(tablet, "camera.scan")
    press(tablet, "set.giveName")
    tablet.page.wait_for_function(_CAMERAS_ARE_OFF)
    say_name(tablet, "Léa")
    answers = {"Léa": [*map(right_answer, puzzles)], "Tom": [view(1)]}
    press(tablet, "puzzle.hint")
    give(tablet, puzzles[0], answers["Léa"][0])
    press(tablet, "next")
    give(tablet, puzzles[1], answers["Léa"][1])
    press(tablet, "puzzle.results")
    codes = [code_of(tablet, "Léa").screenshot()]

    # Tom does not finish. His code comes after Léa's, with no touch.
    press(tablet, "set.nextPupil")
    tablet.link(named("handIn.results.one")).wait_for()
    press(tablet, "set.nextPupil")
    press(tablet, "profile.add")
    say_name(tablet, "Tom")
    give(tablet, puzzles[0], answers["Tom"][0])
    tablet.page.go_back()
    tablet.press(tablet.link(named("handIn.results.other", n=2)))
    code_of(tablet, "Tom").wait_for()
    press(tablet, "handIn.hold")
    if not code_of(tablet, "Tom").is_visible():
        press(tablet, "next")
    camera.show([*codes, code_of(tablet, "Tom").screenshot()], frames_each=3)

    teacher.press(teacher.link(named("collect.title")))
    for name in answers:
        teacher.button(name).wait_for()
    teacher.press(teacher.link(named("report.title")))
    teacher.page.wait_for_function(_CAMERAS_ARE_OFF)
    expect(teacher.page.get_by_role("main")).not_to_contain_text("Léa")
    press(teacher, "report.show")
    expect(teacher.page.get_by_role("gridcell", name="Right (with a hint)")).to_have_count(1)
    by_hand = spreadsheet(teacher)
    head, *rows = by_hand
    assert "Hint 2" in head[-1]
    assert [row[-2:] for row in rows] == [["1", "0"], ["0", ""]]

    lesson = open_class(site, answers, pace="own", questions=puzzles)
    for pupil, given in zip(lesson.pupils, answers.values(), strict=True):
        for number, answer in enumerate(given, 1):
            send_answer(pupil, number, answer)
    show_report(device, site.url, lesson)
    assert spreadsheet(device) == [row[:-2] for row in by_hand]


def test_on_plain_http_links_are_pasted_or_opened(site, new_device):
    url = on_lan(site.url)
    teacher = new_device()
    page = teacher.page
    link, puzzles = send_set(teacher, url, "axes/1/2")
    right, wrong = right_answer(puzzles[0]), [{"line": 1}]
    first, second = (result_link(link, n, "Léa", [right, wrong][:n]) for n in (1, 2))

    phone = new_device().open(url + first)
    expect(phone.page.get_by_text(named("collect.refused.unknownSet"))).to_be_visible()
    copied = phone.page.get_by_role("textbox", name=named("share.link"))
    expect(copied).to_have_value(url + first)
    teacher.open(url + first)
    expect(page.get_by_text(named("collect.news.new", name="Léa"))).to_be_visible()

    teacher.press(teacher.link(named("collect.title")))
    expect(page.get_by_text(named("camera.insecure"))).to_be_visible()
    paste(teacher, [first, second, second[:-1]])
    expect(page.get_by_text("Not taken: 1 of 3. This result was cut short")).to_be_visible()
    teacher.press(teacher.link(named("report.title")))
    press(teacher, "report.show")
    expect(page.get_by_role("rowheader", name="Léa")).to_have_count(2)
    teacher.press(teacher.button("Léa 2"))
    page.get_by_label(named("collect.same")).select_option(label="Léa")
    press(teacher, "collect.join")
    expect(page.get_by_role("rowheader", name="Léa")).to_have_count(1)

    press(teacher, "report.again")
    expect(page.get_by_label(named("set.title"))).to_have_value("Again")
    expect(page.locator("[data-card]")).to_have_attribute("data-card", puzzles[1]["card"])


def test_an_altered_piece_keeps_its_versions_apart(site, new_device):
    teacher = new_device("desktop")
    page = teacher.page
    first, _ = send_set(teacher, on_lan(site.url), "axes/1/3")
    piece = page.url.removesuffix("/send/set")
    cards = teacher.open(piece).page.locator("[data-card]")
    teacher.press(teacher.button(named("desk.remove", n=1)))
    expect(cards).to_have_count(2)
    press(teacher, "puzzle.undo")
    expect(cards).to_have_count(3)
    teacher.press(teacher.button(named("desk.remove", n=2)))
    expect(cards).to_have_count(2)
    second = teacher.open(f"{piece}/send/set").link(named("set.openHere")).get_attribute("href")

    teacher.open(f"{piece}/collect")
    expect(page.get_by_text(named("camera.insecure"))).to_be_visible()
    expect(page.get_by_text(named("collect.about"))).to_have_count(0)
    wrong = [[{"line": 1}]]
    paste(teacher, [result_link(first, 1, "Léa", wrong), result_link(second, 2, "Tom", wrong)])
    expect(page.locator("form ~ section", has_text="Léa")).to_contain_text("Version 1 (earlier)")
    expect(page.locator("form ~ section", has_text="Tom")).to_contain_text("Version 2 (current)")

    teacher.press(teacher.link(named("report.title")))
    page.get_by_label(named("collect.version")).select_option("1")
    press(teacher, "report.show")
    press(teacher, "report.again")
    expect(page.get_by_label(named("set.title"))).to_have_value("Again")
    page.go_back()
    expect(page.get_by_label(named("collect.version"))).to_have_value("1")
