"""A teacher chooses once, alters the piece, and gets the same puzzles on paper and on devices."""

import re

from playwright.sync_api import expect

from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.browser.qr import read_qr
from tests.browser.test_print import fetch
from tests.support.server import Launched


def cards(device):
    tiles = device.page.locator(".puzzle-tile [data-card]")
    return [tile.get_attribute("data-card") for tile in tiles.all()]


def press(device, word, **values):
    device.press(device.page.get_by_role("button", name=named(word, **values), exact=True))


def test_an_altered_piece_is_the_same_on_paper_in_a_set_and_in_a_class(site, new_device):
    device = new_device("desktop").open(f"{site.url}#print/axes/2/straight")
    page = device.page
    tiles = page.locator(".puzzle-tile [data-card]")
    device.press(page.get_by_role("checkbox", name="Complete the figure"))
    device.press(page.get_by_role("checkbox", name="Outlines only"))
    page.get_by_role("spinbutton", name="Number of puzzles").fill("3")
    page.get_by_label(named("set.title")).fill("Monday")
    expect(page.get_by_role("heading", name="3 puzzles")).to_be_visible()
    first, _, third = chosen = cards(device)
    page.reload()
    press(device, "desk.keep")
    expect(device.title).to_have_text(named("desk.piece"))
    assert cards(device) == chosen

    press(device, "desk.remove", n=2)
    expect(tiles).to_have_count(2)
    press(device, "desk.later", n=1)
    expect(tiles.last).to_have_attribute("data-card", first)
    expect(device.button(named("desk.later", n=2))).to_be_focused()
    press(device, "desk.add")
    press(device, "desk.addThese")
    expect(tiles).to_have_count(4)
    altered = cards(device)
    assert altered[:2] == [third, first]
    address = page.url

    with page.expect_request("**/api/print/preview") as previewed:
        press(device, "desk.print")
    order = previewed.value.post_data_json
    questions = order["questions"]
    assert [question["card"] for question in questions] == altered
    assert [question["kind"] for question in questions] == ["axes", "axes", "axes", "image"]
    assert all(question["outline"] for question in questions)
    assert fetch(device) == ("miroir-worksheet-Monday-en.pdf", site.pdf("worksheet", **order))

    device.open(f"{address}/send/set")
    with page.expect_request("**/api/puzzles") as opened:
        device.press(device.link(named("set.openHere")))
    assert [question["card"] for question in opened.value.post_data_json["questions"]] == altered

    device.open(f"{address}/send")
    with page.expect_request("**/api/classes") as opening:
        press(device, "led.open")
    assert opening.value.post_data_json["questions"] == questions
    device.button(named("led.manage")).wait_for()

    # One report is the set's, and the other the class's. The class outlives its piece.
    reports = device.open(f"{site.url}#teachers").link(named("report.of", name="Monday"))
    expect(reports).to_have_count(2)
    device.open(address)
    press(device, "desk.delete")
    device.press(page.get_by_role("dialog").get_by_role("button", name="Delete Monday"))
    expect(page.get_by_role("heading", name=named("report.classes"))).to_be_visible()
    expect(reports).to_have_count(1)
    expect(device.open(address).page.get_by_role("alert")).to_have_text(named("desk.unknown"))


def test_a_closed_laptop_says_so_and_opens_to_give_a_set_its_link(new_device):
    device = new_device("desktop")
    page = device.page
    with Launched() as server:
        device.open(server.opened).press(device.link(named("home.teachers")))
        device.press(device.link("Lesson 1"))
        press(device, "teachers.asPiece")
        press(device, "desk.send")
        device.press(page.get_by_role("radio", name=named("send.set")))
        expect(page.get_by_text(named("send.unreached"))).to_be_visible()
        press(device, "wifi.open")
        link = page.get_by_role("textbox", name=named("share.link"))
        expect(link).to_have_value(re.compile(r"^http://192\.168\..*#set/S2"))
        sent = link.input_value()
        press(device, "send.showCode")
        code = page.get_by_role("img", name=named("send.code"))
        assert code.bounding_box()["height"] > 0.9 * page.evaluate("innerHeight")
        assert read_qr(code) == sent
        assert page.pdf().count(b"/Type /Page\n") == 1


def test_a_piece_that_is_too_long_for_a_link_says_so(site, device):
    page = device.open(f"{on_lan(site.url)}#teachers/new/best/1/31").page
    expect(page.get_by_text(named("desk.longerThanSet", n=30))).to_be_visible()
    press(device, "desk.send")
    device.press(page.get_by_role("radio", name=named("send.set")))
    expect(page.get_by_role("alert")).to_contain_text("this piece has 31")
    device.press(device.link(named("send.shorten")))
    press(device, "desk.remove", n=31)
    press(device, "desk.send")
    device.press(page.get_by_role("radio", name=named("send.set")))
    expect(device.button(named("send.showCode"))).to_be_visible()


def test_a_level_with_few_outlines_gives_those_that_it_has(site, device):
    page = device.open(f"{site.url}#teachers/new/axes/5/60/straight/outlines").page
    expect(page.get_by_text(named("choice.short.other", count=60))).to_be_visible()
    expect(device.button(named("desk.send"))).to_be_enabled()


def test_the_single_file_says_what_tablets_need(single_file, device):
    page = device.open(f"{single_file.as_uri()}#teachers/fold").page
    press(device, "teachers.asPiece")
    press(device, "desk.send")
    expect(page.get_by_text(named("send.unreached.file"))).to_be_visible()
    device.press(page.get_by_text(named("send.class")))
    expect(page.get_by_text(named("getServer.ask"))).to_be_visible()
    expect(device.button(named("led.open"))).to_have_count(0)
    press(device, "send.showCode")
    expect(page.get_by_text(named("send.scanInMiroir"))).to_be_visible()
