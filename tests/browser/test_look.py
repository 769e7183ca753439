"""Pawns that players choose, and what arrives after the first load."""

import re

from playwright.sync_api import expect

from miroir.look import LOOK
from tests.browser.tables import QUICK

FILLS = {pawn.name: pawn.fill for pawn in LOOK.pawns}


def test_a_chosen_pawn_is_seen_by_everyone_and_remembered(site, new_device):
    zoe, al = new_device(), new_device()
    zoe.context.add_init_script("felt = []; navigator.vibrate = (pattern) => felt.push(pattern)")
    link = f"{site.url}t/{site.create(**QUICK)}"
    zoe.open(link).sit("Zoé")
    al.open(link).sit("Al")
    zoe.press(zoe.button("Choose your pawn"))
    expect(zoe.button("Pink (Al has it)")).to_be_disabled()
    for name in ("Rabbit", "Turquoise", "Done"):
        zoe.press(zoe.button(name))
    zoe.start()
    zoe.flip()
    zoe.claim(5)
    on_card = al.board.locator(".pawn")
    expect(on_card.locator(".pawn-body")).to_have_attribute("fill", FILLS["turquoise"])
    expect(on_card.locator(".pawn-face")).to_have_count(1)
    assert len(zoe.page.evaluate("felt")) == 1

    zoe.open(site.url).start()
    [mine, _] = site.connect(zoe.code).until(phase="waiting")["players"]
    assert mine["pawn"] == {"colour": "turquoise", "shape": "rabbit"}


def test_the_first_page_has_the_typeface_and_a_game_fetches_only_its_own_areas(site, device):
    page, asked = device.page, []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    device.open(site.url)
    page.wait_for_function("() => [...document.fonts].some((face) => face.status === 'loaded')")
    device.press(device.button("This device"))
    device.link("Licences").wait_for()
    page.keyboard.press("Escape")
    with page.expect_response("**/Ending-*.js"):
        device.start()
    device.flip()
    device.number(1).wait_for()
    page.wait_for_load_state("networkidle")

    def areas(pattern):
        return {found[1] for name in asked if (found := re.fullmatch(pattern, name))}

    assert areas(r"en-(\w+)-\w+\.js") == {"common", "decks", "puzzle", "play"}
    assert areas(r"(\w+)-\w+\.css") == {"main", "common", "decks", "puzzle", "play"}
