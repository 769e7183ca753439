"""A challenge goes from a finished game to a friend, and its result comes back."""

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.challenging import CHALLENGE
from tests.browser.devices import on_lan, views
from tests.browser.names import named
from tests.support.static import hosted


def scores(device):
    """The rows of a challenge's sheet, without their times."""
    device.button(named("challenge.answer")).wait_for()
    sheet = device.page.get_by_role("table", name=named("sheet.title"))
    return [
        text.split()[0].replace("−", "-") for text in sheet.get_by_role("cell").all_inner_texts()
    ]


def test_a_challenge_goes_to_a_friend_and_its_result_comes_back(site, new_device):
    code = site.create(rounds=1, seed=5, countdown_ms=0, patience_ms=None)
    home = new_device().open(f"{site.url}t/{code}").sit("Zoé").sit("Sam")
    home.start()
    home.flip()
    card = home.card
    best, second = views(card)[:2]
    for seat, (line, _) in enumerate((best, second)):
        home.drag(seat, line)
    home.face(best[1])
    expect(home.prompt).to_contain_text("Sam")
    home.face(second[1])
    home.skip()
    home.press(home.button(named("challenge.send")))
    home.page.get_by_role("combobox", name=named("challenge.whose")).select_option(label="Sam")
    expect(home.page.get_by_label(named("challenge.signed"))).to_have_value("Sam")
    # Only this computer reaches that address, so there is a code and no link.
    pasted = home.page.get_by_label(named("share.code")).input_value()
    assert pasted.startswith("#challenge/")

    friend = new_device().open(on_lan(site.url))
    field = friend.page.get_by_label(named("code.label"))
    field.fill(pasted[:-1])
    field.press("Enter")
    expect(friend.page.get_by_text(named("challenge.damaged"))).to_be_visible()
    field.fill(f"Beat this: {pasted}!")
    field.press("Enter")
    expect(friend.title).to_have_text(named("challenge.from", name="Sam"))
    friend.start()
    friend.flip()
    expect(friend.prompt).to_contain_text("Sam")
    assert friend.card == card
    ghost = friend.board.locator("[data-ghost]")
    expect(ghost).to_have_count(0)
    friend.claim(second[0])
    expect(ghost).to_be_visible()
    friend.page.reload()
    (worse,) = set(oracle.FACINGS[second[0]]) - {second[1]}
    friend.face(worse)
    friend.press(friend.button(named("challenge.toEnding")))
    points = [str(oracle.points(card, second[0], facing)) for facing in (second[1], worse)]
    assert scores(friend) == points * 2
    friend.press(friend.button(named("challenge.sendResult")))
    friend.page.get_by_label(named("challenge.signed")).fill("Léa")
    expect(friend.button(named("invite.copy"))).to_be_enabled()
    link = friend.page.get_by_label(named("share.link")).input_value()

    friend.page.keyboard.press("Escape")
    expect(friend.link(named("mistakes.mine"))).to_be_visible()
    friend.open(on_lan(f"{site.url}#games"))
    expect(friend.page.get_by_text(f"place of 2 · {points[1]} point")).to_be_visible()
    friend.open(link).button(named("challenge.sendResult")).wait_for()

    # Two played at home, so nobody there is "you".
    assert scores(home.open(link)) == points * 2
    expect(home.title).to_contain_text("Sam")

    stranger = new_device().open(link)
    assert scores(stranger) == points * 2
    expect(stranger.page.get_by_role("columnheader").last).to_contain_text("Léa")
    stranger.press(stranger.button(named("challenge.answer")))
    stranger.flip()
    stranger.play(5, "W")
    stranger.press(stranger.button(named("challenge.toEnding")))
    # It was not sent at once.
    stranger.open(on_lan(f"{site.url}#games")).press(stranger.page.locator(".games a"))
    expect(stranger.button(named("challenge.send"))).to_be_visible()


def test_two_people_keep_their_own_runs_and_find_them_in_your_games(site, device):
    page = device.page

    def run(line, facing):
        device.start()
        device.flip()
        device.play(line, facing)
        device.press(device.button(named("flip.next")))
        device.play(5, "W")
        device.press(device.button(named("challenge.toEnding")))
        return scores(device)

    device.open(f"{site.url}#challenge/{CHALLENGE}")
    hers = run(9, "SE")
    device.press(device.button(named("challenge.sendResult")))
    page.get_by_label(named("challenge.signed")).fill("Léa")
    device.press(device.button(named("link.copyCode")))
    page.wait_for_function("() => localStorage['miroir.profiles'].includes('Léa')")
    page.keyboard.press("Escape")
    device.press(device.button(named("challenge.again")))
    device.press(device.button(named("profile.add")))
    page.get_by_role("textbox").fill("Tom")
    device.press(device.button(named("profile.start")))
    assert run(9, "NW") != hers
    assert [each["name"] for each in device.stored("profiles")["list"]] == ["Léa", "Tom"]

    device.open(f"{site.url}#games")
    expect(page.locator(".tallies")).to_contain_text("1 game finished")
    expect(page.locator(".games li")).to_contain_text(["Tom: ", "Léa: "])
    device.press(page.locator(".games a", has_text="Léa"))
    assert scores(device) == hers
    device.press(device.button(named("challenge.sendResult")))
    expect(page.get_by_label(named("challenge.signed"))).to_have_value("Léa")


def test_signing_with_a_known_name_asks_and_then_credits_that_person(site, device):
    page = device.open(site.url).page
    people = {"list": [{"id": "me"}, {"id": "lea", "name": "Léa"}], "current": "me"}
    page.evaluate("people => localStorage['miroir.profiles'] = JSON.stringify(people)", people)
    device.open(f"{site.url}#challenge/{CHALLENGE}").start()
    device.flip()
    device.play(9, "SE")
    device.press(device.button(named("flip.next")))
    device.play(5, "W")
    device.press(device.button(named("challenge.toEnding")))
    device.press(device.button(named("challenge.sendResult")))
    page.get_by_label(named("challenge.signed")).fill("Léa")
    device.press(device.button(named("link.copyCode")))
    device.press(device.button(named("profile.join")))
    expect(device.button(named("profile.join"))).to_have_count(0)
    device.open(f"{site.url}#games")
    expect(page.locator(".tallies")).to_contain_text("1 game finished")
    expect(page.locator(".games li bdi")).to_contain_text(" and Léa")


@pytest.mark.tier("all")
def test_the_static_site_plays_a_challenge_without_python(device, site_folder):
    with hosted(site_folder, "/runtime-") as url:
        device.open(url).open(f"{url}#challenge/{CHALLENGE}").start()
        device.flip()
        device.play(9, "SE")
        device.press(device.button(named("flip.next")))
        card = device.card
        device.page.go_back()
        device.press(device.link(named("home.resumeChallenge", round=2, rounds=2)))
        expect(device.prompt).to_have_text(named("challenge.paused"))
        device.flip()
        assert device.card == card
        device.play(5, "W")
        device.press(device.button(named("challenge.toEnding")))
        assert scores(device)[:4] == ["5", "5", "–", str(oracle.points(card, 5, "W"))]
        device.press(device.button(named("challenge.sendResult")))
        device.page.get_by_role("dialog").wait_for()
        device.page.keyboard.press("Escape")
        expect(device.page.get_by_role("dialog")).to_have_count(0)
        device.press(device.button(named("challenge.answer")))
        device.button(named("flip.button")).wait_for()
