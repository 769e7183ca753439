"""A child with a mirror to try, over an evening of games."""

from playwright.sync_api import expect

from tests.browser.tables import lobby, play

GREEN = "GGGGG/GGGGG/...../...../....."


def test_trying_the_mirror_claims_nothing_and_a_rematch_keeps_it_and_the_score(site, device):
    page, sent = device.page, device.sent()
    al = lobby(site, device, deck=[GREEN], rounds=1, seats=2)
    device.help_for("Zoé")
    device.press(page.get_by_role("checkbox", name="A mirror to try"))
    al.until(lambda state: state["players"][0]["mirror"])
    device.start()
    expect(page.get_by_role("img", name="may try the mirror")).to_be_visible()
    device.flip()
    al.until(phase="racing")

    device.press(device.button("Try the mirror"))
    expect(device.mirror).to_have_attribute("data-view", "5 W")
    device.press(device.number(12))
    expect(device.mirror).to_have_attribute("data-view", "12 N")
    expect(page.get_by_role("main")).not_to_contain_text("20 points")
    play(al, 11, "S")
    expect(device.pawn(11)).to_be_attached()
    assert not [command for command in sent if command["type"] == "claim"]

    device.press(device.button("Back to my pawn"))
    device.play(12, "N")
    device.skip()
    device.press(device.button("Play again"))
    expect(page.get_by_role("img", name="Games won: Zoé 1 and Al 0")).to_contain_text("1–0")
    expect(page.get_by_role("img", name="may try the mirror")).to_be_visible()
    device.open(f"{site.url}#games")
    expect(page.get_by_role("listitem").filter(has_text="With help")).to_have_count(2)


def test_the_set_up_gives_a_mirror_that_keeps_to_junior_lines(site, device):
    page = device.open(f"{site.url}#new/bots").page
    device.help_for("Me")
    device.press(page.get_by_role("checkbox", name="A mirror to try"))
    device.press(page.get_by_role("radio", name="Junior"))
    device.start()
    device.flip()
    device.press(device.button("Try the mirror"))
    expect(device.mirror).to_have_attribute("data-view", "5 W")
    expect(device.board.get_by_role("button")).to_have_count(6)


def test_a_shared_screen_has_no_mirror_to_try(site, device):
    lobby(site, device)
    device.help_for("Zoé")
    device.press(device.page.get_by_role("checkbox", name="A mirror to try"))
    device.sit("Sam")
    device.help_for("Sam")
    expect(device.page.get_by_role("checkbox", name="A mirror to try")).to_have_count(0)
    device.start()
    device.flip()
    expect(device.number(1)).to_be_visible()
    expect(device.button("Try the mirror")).to_have_count(0)
