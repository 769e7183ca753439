"""Visits every screen. The layout tests and the screenshots both follow it."""

from playwright.sync_api import expect

from tests.browser.challenging import challenge
from tests.browser.devices import on_lan, views
from tests.browser.editing import editing
from tests.browser.learning_tour import learning
from tests.browser.names import named
from tests.browser.practising import practice
from tests.browser.pupil_tour import as_a_pupil
from tests.browser.puzzling import puzzles
from tests.browser.report_tour import reporting
from tests.browser.results_tour import results
from tests.browser.review_tour import review
from tests.browser.set_tour import sets
from tests.browser.teacher_tour import teaching
from tests.browser.tv import on_the_tv


def pages(site, new_device):
    device = new_device().open(site.url)
    page = device.page
    page.locator(".emblem [data-step='2']").wait_for()
    yield "home", page
    for way in ("bots", "together", "apart"):
        device.open(f"{site.url}#new/{way}").button(named("home.play", "setup.open")).wait_for()
        yield f"setup-{way}", page
    device.press(device.button(named("pawn.choose")))
    page.get_by_role("dialog").wait_for()
    yield "pawns", page
    page.keyboard.press("Escape")
    page.locator("form input").first.fill("Zoé")
    device.start()
    page.get_by_text(named("invite.closed")).wait_for()
    yield "lobby-closed", page
    device.open(f"{site.url}#rules").page.locator(".rules").wait_for()
    yield "rules", page
    device.press(device.open(site.url).button(named("home.device")))
    device.link(named("backup.title")).wait_for()
    yield "this-device", page
    for screen in ("rivals", "offline", "backup"):
        device.open(f"{site.url}#{screen}").page.get_by_role(
            "heading", name=named(f"{screen}.title")
        ).wait_for()
        yield screen, page
    device.open(f"{site.url}t/ABCD2345").page.get_by_label(named("code.label")).wait_for()
    yield "no-table", page
    device.press(device.open(f"{site.url}#games").button(named("games.remove")))
    page.get_by_role("dialog").wait_for()
    yield "delete", page


def first_game(site, new_device):
    device = new_device(seasoned=False).open(site.url)
    page = device.page
    device.press(device.button(named("home.play")))
    device.number(5).wait_for()
    yield "learn-mirror", page
    device.claim(5)
    page.locator("[data-step='5']").wait_for()
    yield "learn-mirror-done", page
    device.press(device.button(named("next")))
    yield "learn-side", page
    device.face("N")
    yield "learn-more", page
    device.press(device.button(named("retry")))
    device.face("S")
    device.press(device.button(named("next")))
    yield "learn-yellow", page
    device.claim(5)
    device.press(device.button(named("next")))
    yield "learn-pairs", page
    device.face("E")
    yield "learn-pairs-done", page
    device.press(device.button(named("next")))
    yield "learn-rival", page
    device.press(device.button(named("rivals.play", name="Bruno")))
    expect(device.button(named("flip.button"))).to_be_enabled()
    yield "waiting", page
    device.press(device.button(named("menu.title")))
    yield "menu", page
    page.keyboard.press("Escape")
    device.flip()
    page.locator(".digit").wait_for()
    yield "countdown", page


def game_apart(site, new_device):
    code = site.create(rounds=2, seed=4, deck="standard", countdown_ms=0, patience_ms=None)
    device = new_device().open(on_lan(f"{site.url}t/{code}"))
    page = device.page
    friend = site.connect(code)
    device.button(named("lobby.sit")).wait_for()
    yield "invited", page
    device.sit("Zoé")
    friend.join("Łukasz")
    other = site.connect(code)
    other.join("Anne-Marguerite de Lisle")
    page.get_by_role("img", name=named("invite.qr")).wait_for()
    expect(device.seats).to_have_count(3)
    yield "lobby", page
    device.start()
    device.flip()
    for played in (1, 2):
        best, second, third = views(friend.until(phase="racing")["card"])[:3]
        for client, (line, facing) in ((friend, best), (other, third)):
            client.move("claim", line=line, elapsed_ms=0)
            device.pawn(line).wait_for(state="attached")
            client.move("face", facing=facing)
        if played == 1:
            yield "race", page
            device.claim(best[0])
            expect(device.prompt).to_contain_text("Łukasz")
            yield "beaten", page
        device.claim(second[0])
        if played == 1:
            device.press(device.side(second[1]))
            yield "facing", page
            device.press(device.side(second[1]))
            page.locator("[data-step='5']").wait_for()
            yield "reveal", page
            device.skip()
            device.mirrors.last.wait_for()
            yield "mirrors", page
            device.press(page.locator(".gain").first)
            page.locator(".dialog [data-step='5']").wait_for()
            yield "count", page
            page.keyboard.press("Escape")
            device.press(device.button(named("sheet.title")))
            yield "sheet", page
            friend.move("flip")
        else:
            device.face(second[1])
            device.skip()
    expect(device.button(named("over.again"))).to_be_enabled()
    yield "over", page


def game_of_six(site, new_device):
    code = site.create(rounds=1, seats=6, seed=5, countdown_ms=0, patience_ms=None)
    device = new_device().open(f"{site.url}t/{code}").sit("Zoé")
    page = device.page
    for seats, rival in enumerate(("Pico", "Tango", "Zaza", "Luna", "Otto"), 2):
        device.button(rival).press("Enter")
        expect(device.seats).to_have_count(seats)
    device.help_for("Zoé").fill("1")
    device.press(page.get_by_role("checkbox"))
    expect(device.seats.get_by_role("img")).to_have_text("+1")
    yield "six-lobby", page
    device.start()
    device.flip()
    line, facing = views(device.card)[-1]
    yield "six-race", page
    device.press(device.button(named("try.offer")))
    device.mirror.wait_for()
    yield "trying", page
    device.press(device.button(named("try.done")))
    device.press(device.button(named("pause.button")))
    device.button(named("pause.resume")).wait_for()
    yield "paused", page
    device.press(device.button(named("pause.resume")))
    device.play(line, facing)
    device.skip()
    expect(device.button(named("over.again"))).to_be_enabled()
    yield "six-over", page


def game_together(site, new_device):
    code = site.create(seed=5, countdown_ms=0, patience_ms=None)
    device = new_device().open(f"{site.url}t/{code}")
    for name in ("Zoé", "Sam", "Sacha", "明"):
        device.sit(name)
    device.start()
    device.flip()
    device.drag(1, 9)
    device.pawn(9).wait_for(state="attached")
    yield "shared-race", device.page
    for seat, line in ((0, 4), (2, 11), (3, 2)):
        device.drag(seat, line)
    device.press(device.side("SE"))
    yield "shared-facing", device.page


TOURS = (
    pages,
    practice,
    puzzles,
    learning,
    first_game,
    game_apart,
    game_of_six,
    game_together,
    review,
    results,
    challenge,
    sets,
    as_a_pupil,
    teaching,
    reporting,
    editing,
    on_the_tv,
)
