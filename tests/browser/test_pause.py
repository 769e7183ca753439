"""Alone against a bot: a pause, and one touch for the next card."""

import re

from playwright.sync_api import expect

from tests.browser.tables import PRACTISED, QUICK


def test_a_pause_hides_the_card_outlasts_a_reload_and_comes_with_a_hidden_tab(edition, device):
    device.context.add_init_script(PRACTISED)
    edition.show(device, edition.create(**QUICK))
    device.sit("Zoé").press(device.button("Bruno"))
    expect(device.seats).to_have_count(2)
    device.start()
    device.flip()
    card, page = device.card, device.page
    device.press(device.button("Pause"))
    expect(device.prompt).to_contain_text("Paused")
    page.reload()
    expect(device.button("Resume")).to_be_visible()
    assert card not in page.content()
    page.keyboard.press("p")
    assert device.card == card

    device.press(page.get_by_role("button", name=re.compile(r"^Line \d+$")).first)
    device.set_hidden(True)
    expect(device.prompt).to_contain_text("Paused")
    device.set_hidden(False)
    device.press(device.button("Resume"))
    expect(device.button("Pause")).to_be_visible()
    page.evaluate("location.hash = 'rules'")
    expect(device.board).to_have_count(0)
    page.go_back()
    device.press(device.button("Resume"))
    device.face(page.locator("[data-facing]").first.get_attribute("data-facing"))

    expect(device.flip_button).to_have_text("Next card")
    expect(device.mirrors).to_have_count(3)
    expect(device.prompt).to_contain_text("Best of all")
    expect(device.title).to_have_text("Round 1 of 10")
    device.flip()
    assert device.card != card
    assert all(r["reaction_ms"] for r in edition.record(device.code)["rounds"][0]["results"])
