"""Junior cards, from the table to the mistakes."""

from playwright.sync_api import expect

from tests.browser.devices import views
from tests.browser.names import named
from tests.browser.practising import answer
from tests.browser.tables import play, race
from tests.oracle import points

SIX = [4, 5, 6, 10, 11, 12]


def expect_six_lines(device):
    expect(device.page.locator(".card text")).to_have_count(2 * len(SIX))
    expect(device.page.get_by_role("img", name=named("key.junior"))).to_be_visible()


def test_a_junior_game_keeps_to_six_lines_and_two_colours_throughout(site, device, new_device):
    page = device.page
    al = race(site, device, deck="junior", rounds=1, seed=5)
    card = device.card
    in_play = [view for view in views(card) if view[0] in SIX]
    best, worst = in_play[0], in_play[-1]
    # The seed deals a card on which a diagonal would score more.
    assert points(card, *views(card)[0]) > points(card, *best)
    expect_six_lines(device)
    expect(page.get_by_role("button", name="Line")).to_have_count(len(SIX))
    expect_six_lines(new_device().open(f"{site.url}#tv/{device.code}"))

    device.play(*worst)
    play(al, next(line for line in SIX if line not in (best[0], worst[0])))
    device.skip()
    device.press(device.button(named("challenge.send")))
    expect(page.get_by_role("dialog")).to_contain_text("These are Junior cards")
    device.press(device.button("Close"))
    device.press(device.link(named("over.review")))
    expect(page.locator(".played [role=status]")).to_contain_text(f"line {best[0]}")
    device.press(device.link(named("review.explore")))
    expect(device.button("All 12 results")).to_be_visible()

    device.press(device.open(site.url).link("Your games"))
    expect(page.locator(".games li")).to_contain_text(["Junior cards"])
    device.press(device.link("Try my mistakes again"))
    expect(device.prompt).to_contain_text(f"Can you make {points(card, *best)}?")
    expect_six_lines(device)
    answer(device, *best)
    device.press(device.button("Next"))
    expect(device.title).to_have_text(named("mistakes.allDone"))
