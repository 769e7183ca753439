"""A teacher's screens. The pupils are simulated, on bare sockets."""

from tests.browser.devices import on_lan
from tests.browser.names import named
from tests.support.classes import open_class


def lead(device, site, lesson):
    """Come to a class by its private link."""
    device.open(on_lan(f"{site.url}t/{lesson.code}#lead/{lesson.token}"))
    device.button(named("led.manage")).wait_for()
    return device


def teaching(site, new_device):
    device = new_device().open(f"{site.url}#teachers/new/picture+target/2/2")
    page = device.page
    page.locator(".puzzle-tile").first.wait_for()
    yield "chooser", page
    device.press(device.button(named("desk.keep")))
    device.button(named("set.swap", n=2)).wait_for()
    yield "piece", page
    device.press(device.button(named("desk.send")))
    device.button(named("led.open")).wait_for()
    yield "send-class", page
    device.press(page.get_by_role("radio", name=named("send.set")))
    device.button(named("send.showCode")).wait_for()
    yield "send-set", page
    device.open(page.url.removesuffix("set") + "code")
    page.get_by_role("img", name=named("send.code")).wait_for()
    yield "send-code", page
    lesson = open_class(
        site, ["Zoé", "Anne-Marguerite de Lisle"], count=1, seed=4, timer_ms=600_000
    )
    lead(device, site, lesson).page.get_by_role("img", name=named("led.qr")).wait_for()
    yield "class-lobby", page
    lesson.ask(1)
    for line, pupil in enumerate(lesson.pupils, 4):
        lesson.answer(pupil, 1, line)
    device.button(named("projector.reveal")).wait_for()
    yield "class-asking", page
    lesson.teacher.send("reveal", number=1)
    page.get_by_text(named("led.look.pawns")).wait_for()
    yield "class-pawns", page
    lesson.teacher.send("end")
    device.link(named("led.another")).wait_for()
    yield "class-ending", page
    device.press(device.button(named("led.manage")))
    page.get_by_role("dialog").wait_for()
    yield "class-menu", page
