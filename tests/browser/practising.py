"""What a player does when practising, and the tour of those screens."""

from playwright.sync_api import expect

from tests.browser.devices import on_lan, views
from tests.browser.names import named

_ADD_A_JUMP = """
    const real = performance.now.bind(performance);
    let jumped = 0;
    performance.now = () => real() + jumped;
    window.jump = (ms) => { jumped += ms; };"""


def line_key(line):
    return {11: "Minus", 12: "Equal"}.get(line, f"Digit{line % 10}")


def answer(device, line, facing):
    """By keyboard alone."""
    device.number(line).wait_for()
    device.page.keyboard.press(line_key(line))
    device.side(facing).wait_for()
    arrow = {"N": "ArrowUp", "S": "ArrowDown", "W": "ArrowLeft", "E": "ArrowRight"}[facing[0]]
    device.page.keyboard.press(arrow)
    expect(device.button(named("puzzle.check"))).to_be_enabled()
    device.page.keyboard.press("Enter")
    device.button(named("puzzle.check")).wait_for(state="detached")


def press(device, word):
    device.button(named(word)).press("Enter")


def start_sprint(device, url):
    """Gives a function that moves the page's monotonic clock on."""
    device.open(f"{url}#practise/endless/best/clock").page.evaluate(f"() => {{{_ADD_A_JUMP}}}")
    press(device, "endless.go")
    device.number(1).wait_for()
    return lambda seconds: device.page.evaluate("ms => jump(ms)", seconds * 1000)


def practice(site, new_device):
    url = on_lan(site.url)
    device = new_device().open(f"{url}#practise/endless/best/auto")
    page = device.page
    for _ in range(2):
        press(device, "puzzle.hint")
    yield "line-hint", page
    answer(device, *views(device.card)[1])
    yield "line-wrong", page

    for name, address, drawn in (
        ("lesson", "lesson/1", ".course-lesson"),
        ("chapter", "chapter/1", ".course-summary"),
        ("endless", "endless", ".endless"),
        ("past-days", "days", ".daily-calendar"),
    ):
        device.open(f"{url}#practise/{address}").page.locator(drawn).wait_for()
        yield f"practise-{name}", page

    device.open(f"{url}#practise/daily")
    best, second = views(device.card)[:2]
    answer(device, *second)
    press(device, "puzzle.retry")
    yield "daily-missed", page
    answer(device, *best)
    yield "daily-solved", page
    press(device, "daily.share")
    page.get_by_role("dialog").wait_for()
    yield "daily-share", page

    jump = start_sprint(device, url)
    answer(device, *views(device.card)[1])
    yield "sprint", page
    jump(180)
    page.locator(".run-summary").wait_for()
    yield "sprint-over", page
    device.open(f"{url}#practise").page.locator(".hub").wait_for()
    yield "practise", page
