"""Whole games, in each way to play, with every score counted again by real reflection."""

import re

from playwright.sync_api import expect

from tests.browser.devices import number, on_lan, views, with_totals
from tests.browser.names import named
from tests.browser.tables import QUICK, change_tables, together
from tests.oracle import points


def test_play_leads_to_ten_rounds_against_the_first_rival(edition, device):
    # Other games count down, and this one has ten cards to turn.
    change_tables(device, countdown_ms=0)
    device.page.clock.install()
    page = device.open(edition.url).page
    lobbies = device.watch("$('.lobby')?.className")
    device.press(device.button("Play"))

    mine = []
    for played in range(10):
        device.flip()
        card = device.card
        # The bot may get there first on a slow machine, so the pawn is not taken for granted.
        for view in views(card)[played % 3 :]:
            device.claim(view[0])
            expect(device.prompt).to_contain_text(re.compile(f"is yours|took line {view[0]}\\b"))
            if page.locator("[data-facing]").count():
                break
        device.face(view[1])
        mine.append(points(card, *view))
        device.skip()
        # The first rounds keep the real pace. After those, the mirrors are not sat through.
        if played >= 3:
            page.clock.fast_forward(1500)

    sheet = device.sheet()
    first = device.code
    record = edition.record(first)
    bots = [
        points(played["card"], result["line"], result["facing"])
        for played in record["rounds"]
        for result in played["results"]
        if result["seat"] == 1
    ]
    assert sheet == with_totals([list(row) for row in zip(mine, bots, strict=True)])
    assert [(p["bot"], p["rival"]) for p in record["players"]] == [(None, None), ("easy", "bruno")]
    assert (record["settings"]["deck"], record["settings"]["patience_ms"]) == ("easy", None)
    assert lobbies() == []

    device.press(device.button("Play again"))
    expect(device.title).to_have_text("Round 1 of 10")
    assert device.code != first
    assert edition.record(device.code)["settings"] == record["settings"]

    games = device.open(f"{edition.url}#games").page.locator(".games li")
    expect(games).to_contain_text(
        ["Round 1 of 10", f"place of 2 · {sum(mine)} point".replace("-", "−")]
    )
    device.press(games.last.get_by_role("link").first)
    assert (device.sheet(), device.code) == (sheet, first)
    verdict = device.title.inner_text()
    device.press(device.link("Review the game"))
    expect(device.title).to_have_text(named("review.title"))
    expect(device.page.get_by_role("main")).to_contain_text(verdict)
    expect(device.page.get_by_role("main")).not_to_contain_text("Player 1")
    expect(page.locator(".card")).to_have_attribute("data-card", record["rounds"][0]["card"])


def test_two_browsers_play_each_other_after_following_a_link(site, new_device):
    host, guest = new_device("desktop"), new_device()
    guest.page.clock.install()
    host.press(host.open(on_lan(site.url)).link("Each on their own device"))
    host.page.get_by_label("Your nickname").fill("Zoé")
    for _ in range(8):
        host.press(host.button("Rounds: one fewer"))
    host.start()
    guest.open(host.page.locator(".invitation > a").get_attribute("href")).sit("Łukasz")
    expect(host.seats).to_have_count(2)
    host.start()

    rows = []
    for flipper in (host, guest):
        flipper.flip()
        card = host.card
        assert guest.card == card
        chosen = views(card)[0], views(card)[-1]
        for device, view in zip((host, guest), chosen, strict=True):
            device.play(*view)
        rows.append([points(card, *view) for view in chosen])
        host.skip()
        guest.mirror.wait_for()
        guest.let_pass(20_000)
    assert host.sheet() == guest.sheet() == with_totals(rows)
    expect(host.title).to_have_text("You win!")
    expect(guest.title).to_have_text("Zoé wins!")


def test_two_browsers_play_each_other_after_typing_the_code(site, new_device):
    host, guest = new_device(), new_device()
    host.open(on_lan(f"{site.url}t/{site.create(rounds=1, **QUICK)}")).sit("Zoé")
    read_aloud = host.page.locator(".invitation .code").inner_text()
    assert " " in read_aloud
    field = guest.open(site.url).page.get_by_label("Have a code?")
    field.fill("oil0 oil1")
    field.press("Enter")
    expect(guest.page.locator("form .problem")).to_contain_text("never 0, O, 1, I or L")
    field.fill(read_aloud.lower())
    field.press("Enter")
    guest.sit("明")
    host.choose("lobby.oldest", "明")
    host.start()
    expect(host.prompt).to_have_text("明 turns the card over.")
    guest.flip()
    card = guest.card
    guest.play(9, "SE")
    host.play(4, "E")
    for device in (host, guest):
        device.skip()
        assert device.sheet() == with_totals([[points(card, 4, "E"), points(card, 9, "SE")]])


def test_two_fingers_drag_two_pawns_at_once(site, new_device):
    device = new_device("tablet")
    page = device.page
    together(site, device, rounds=2)
    screen = device.context.new_cdp_session(page)

    def touch(kind, places):
        fingers = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    rows = []
    for _ in range(2):
        device.flip()
        card = device.card
        chosen = views(card)[:2]
        touch("touchStart", [device.centre(device.dock(n)) for n in (0, 1)])
        touch("touchMove", [device.centre(device.number(line)) for line, _ in chosen])
        expect(page.locator(".ghost")).to_have_count(2)
        touch("touchEnd", [])
        for seat, (line, _) in enumerate(chosen):
            expect(device.pawn(line)).to_have_attribute("data-seat", str(seat))
        for pawn in page.locator(".claim").all():
            line, facing = chosen[int(pawn.get_attribute("data-seat"))]
            expect(device.prompt).to_contain_text(f"line {line} to keep")
            device.face(facing)
        rows.append([points(card, *view) for view in chosen])
        device.skip()
        if len(rows) == 1:
            expect(device.button("Turn the card")).to_be_visible()
            totals = page.locator(".players .total").all_inner_texts()
            assert [number(total) for total in totals] == rows[0]
    assert device.sheet() == with_totals(rows)


def test_one_mouse_serves_everyone_at_a_shared_screen(site, new_device):
    device = new_device("desktop").open(site.url)
    device.press(device.link("Around one screen"))
    device.press(device.button("Players: one more"))
    for _ in range(9):
        device.press(device.button("Rounds: one fewer"))
    device.start()
    device.flip()
    card = device.card
    device.drag(2, 11)
    expect(device.pawn(11)).to_be_attached()
    device.press(device.dock(0))
    expect(device.prompt).to_have_text("Player 1, touch a number.")
    device.claim(2)
    expect(device.pawn(2)).to_be_attached()
    expect(device.page.locator("[data-facing]")).to_have_count(0)
    device.drag(1, 6)
    for name, facing in (("Player 3", "S"), ("Player 1", "NE"), ("Player 2", "W")):
        expect(device.prompt).to_contain_text(f"{name}, touch the side")
        device.face(facing)
    device.skip()
    row = [points(card, 2, "NE"), points(card, 6, "W"), points(card, 11, "S")]
    assert device.sheet() == with_totals([row])
    assert site.record(device.code)["settings"]["patience_ms"] is None
