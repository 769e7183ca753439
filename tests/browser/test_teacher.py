"""A teacher leads a class. Most pupils are simulated, on bare sockets."""

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import on_lan, views
from tests.browser.names import named
from tests.browser.pupil_tour import choose, join, send
from tests.browser.puzzling import right_answer
from tests.browser.teacher_tour import lead
from tests.support.classes import Lesson, open_class
from tests.support.server import Launched, Server

A_MINUTE_ON = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 61_000;
}"""


def set_clock(page, ms):
    """The page's clock moves on by `ms`, and then stands still."""
    page.evaluate("ms => { const now = performance.now(); performance.now = () => now + ms; }", ms)


def test_a_teacher_opens_a_class_and_a_clicker_leads_it(new_device):
    device = new_device("tablet-wide", has_touch=False)
    page = device.page
    with Launched() as server:
        device.open(server.opened).press(device.link(named("home.teachers")))
        device.press(device.link("Choose puzzles"))
        for kind in ("The best line", "Lines of symmetry", "Complete the figure"):
            device.press(page.get_by_role("checkbox", name=kind))
        page.get_by_role("combobox", name="Cards").select_option("easy")
        device.press(device.button("Send"))
        expect(page.get_by_text("90 days after its last change")).to_be_attached()
        expect(page.get_by_text("to every device on your Wi-Fi")).to_be_visible()
        with page.expect_request(lambda request: request.method == "POST") as opening:
            device.press(device.button("Open the class"))
        expect(page.get_by_role("img", name=named("led.qr"))).to_be_visible()

        lesson = Lesson(server, device.code, device.stored("classes")["list"][0]["token"])
        assert len(opening.value.post_data_json["questions"]) == 10
        lesson.pupils = [lesson.connect().join(name) for name in ("Léa", "Sam", "Inès", "Tom")]
        expect(page.get_by_role("heading", name="4 pupils")).to_be_visible()
        qr = page.get_by_role("img", name=named("led.qr")).bounding_box()
        assert device.button("Léa").bounding_box()["x"] > qr["x"] + qr["width"]
        page.keyboard.press("PageDown")
        card = device.card
        line, best = views(card)[0]
        [other] = set(oracle.FACINGS[line]) - {best}
        for pupil, facing in zip(lesson.pupils, (other, other, best), strict=False):
            pupil.send("answer", number=1, answer=[{"line": line, "facing": facing}])
        expect(page.get_by_text("3 of 4 have answered")).to_be_visible()
        expect(device.button(f"Class code {lesson.code[:4]} {lesson.code[4:]}")).to_be_visible()

        set_clock(page, 0)
        for _ in range(4):
            page.keyboard.press("PageDown")
        expect(device.prompt).to_contain_text("Press again")
        assert lesson.report()["phase"] == "asking"
        set_clock(page, 700)
        page.keyboard.press("PageDown")
        expect(device.prompt.get_by_role("listitem")).to_contain_text(["×2", "×1"])

        page.reload()
        top = oracle.points(card, line, best)
        points = top + 2 * oracle.points(card, line, other)
        expect(device.prompt).to_contain_text("What we chose")
        expect(page.get_by_text("So far")).to_have_count(0)
        page.keyboard.press("PageDown")
        expect(page.get_by_text("So far: 1 of 3 right")).to_be_visible()
        expect(device.prompt).to_contain_text("The commonest mistake (×2) Wrong side")
        expect(device.prompt).to_contain_text("This mirror makes")
        expect(device.mirror).to_have_attribute("data-view", f"{line} {other}")
        expect(page.locator("body")).not_to_contain_text("Léa")
        page.keyboard.press("PageDown")
        expect(device.mirror).to_have_attribute("data-view", f"{line} {best}")
        page.keyboard.press("PageDown")
        device.press(device.button("Skip"))
        device.press(page.get_by_role("dialog").get_by_role("button", name="Skip"))
        expect(device.title).to_have_text("3 of 10")

        for name in ("Manage the class", "End the class", "End now"):
            device.press(device.button(name))
        expect(page.get_by_text("1 right out of 3")).to_be_visible()
        expect(page.get_by_text(f"of a possible {3 * top}")).to_have_count(int(points > 0))
        expect(page.locator("body")).not_to_contain_text("Léa")


@pytest.mark.tier("all")
def test_answers_that_wait_for_a_killed_server_count(new_device):
    with Server() as server:
        lesson = open_class(server, count=2, seed=1, timer_ms=60_000)
        first, second = lesson.report()["puzzles"]
        teacher = lead(new_device(), server, lesson)
        tablet = new_device().open(on_lan(f"{server.url}t/{lesson.code}"))
        join(tablet, "Zoé")
        teacher.press(teacher.button("Start"))
        expect(tablet.page.get_by_role("timer")).to_be_visible()

        server.kill()
        expect(tablet.toast).to_have_text(named("reconnecting"))
        expect(tablet.page.get_by_role("timer")).to_have_count(0)
        choose(tablet, first, right_answer(first))
        tablet.press(tablet.button("Send"))
        tablet.press(tablet.button("Back"))
        expect(tablet.page.get_by_text(named("pupil.held"))).to_be_visible()
        for name in ("Manage the class", "End the class", "End now"):
            teacher.press(teacher.button(name))
        expect(teacher.toast).to_have_text(named("led.notDone"))
        server.start()
        expect(teacher.page.get_by_text("1 of 1 has answered")).to_be_visible()
        tablet.press(tablet.button("Zoé"))
        lesson = lesson.at(server)
        lesson.teacher.send("reveal", number=1)
        lesson.ask(2)
        expect(tablet.title).to_have_text("Puzzle 2 of 2")

        server.kill()
        send(tablet, second, right_answer(second))
        tablet.open("about:blank")
        server.start()
        tablet.open(on_lan(server.url))
        expect(teacher.title).to_have_text("2 of 2")
        expect(teacher.page.get_by_text("1 of 1 has answered")).to_be_visible()

        for name in ("Manage the class", "End the class", "End now"):
            teacher.press(teacher.button(name))
        expect(teacher.page.get_by_text("2 right out of 2")).to_be_visible()
        tablet.press(tablet.link("Back to your class"))
        expect(tablet.page.get_by_text("2 of 2 right", exact=True)).to_be_visible()


def test_a_teacher_falls_back_on_the_projector_and_manages_the_pupils(site, new_device):
    lesson = open_class(site, count=2)
    device = lead(new_device("desktop"), site, lesson)
    page = device.page
    expect(page.get_by_role("img", name=named("led.qr"))).to_be_visible()
    page.evaluate(A_MINUTE_ON)
    lesson.teacher.send("lock", locked=True)
    device.link("Project the same puzzles").press("Enter")
    expect(page.get_by_text("1 of 2")).to_be_visible()
    assert device.card == lesson.report()["puzzles"][0]["card"]

    device.open(on_lan(f"{site.url}t/{lesson.code}")).press(device.button("Lock the class"))
    lesson.teacher.until(locked=False)
    lesson.pupils = lea, rude = [lesson.connect().join(name) for name in ("Léa", "Rude")]
    device.press(device.button("Rude"))
    page.get_by_role("textbox", name="Name").fill("Sam")
    device.press(device.button("Rename"))
    rude.until(lambda state: state["you"]["name"] == "Sam")
    lesson.play(1)

    tablet = lesson.connect().join("Léa")
    tablet.close()
    device.press(device.button("Manage the class"))
    expect(page.get_by_text("Not connected")).to_be_visible()
    expect(page.locator(".class-name > span")).to_have_text("2")
    device.press(device.button("Léa"))
    device.press(page.get_by_text("Move to another device"))
    page.get_by_label("Which device?").select_option(label="Léa 2")
    device.press(device.button("Move"))
    assert lea.next("dismissed")["why"] == "moved"
    tablet = lesson.connect().resume(tablet.token)
    assert tablet.until(lambda state: state["you"]["name"] == "Léa")["you"]["answer"]

    for name in ("Manage the class", "Sam", "Remove from the class", "Remove from the class"):
        device.press(device.button(name))
    assert rude.next("dismissed")["why"] == "removed"
    for name in ("Manage the class", "Delete the class", named("report.deleteForGood")):
        device.press(device.button(name))
    expect(device.link("Choose puzzles")).to_be_visible()
    assert site.get(f"api/codes/{lesson.code}").status == 404
    device.open(on_lan(f"{site.url}t/{lesson.code}#report"))
    expect(device.title).to_have_text("This class is no longer here")
    expect(device.link("Your classes")).to_be_visible()


def test_a_teacher_rehearses_as_a_pupil_on_a_server_closed_to_the_wifi(site, device):
    lesson = open_class(site, count=1, seed=1)
    device.open(f"{site.url}t/{lesson.code}#lead/{lesson.token}")
    with device.context.expect_page() as opening:
        device.press(device.link(named("led.rehearse")))
    expect(opening.value.get_by_role("textbox", name=named("pupil.name"))).to_be_visible()
