"""Drawing cards as a player does, and a tour of the editor and the print screen."""

import json

from playwright.sync_api import expect

from miroir.decks.classic import CLASSIC

CARDS = [card.code for card in CLASSIC]


def choose(device, paint):
    device.press(device.page.locator(f".palette [value='{paint}']"))


def place(device, x, y):
    return device.page.locator(f"[data-at='{x},{y}']")


def draw(device, card):
    for colour in "RBGY":
        choose(device, colour)
        for y, row in enumerate(card.split("/"), 1):
            for x in (x for x, letter in enumerate(row, 1) if letter == colour):
                device.press(place(device, x, y))
    expect(device.page.locator(".easel > .card")).to_have_attribute("data-card", card)


def with_deck(site, device, cards, name="Pièges", to="#decks/1"):
    """Opens `to` on a device that has one deck, whose id is 1."""
    shelf = {"version": 1, "list": [{"id": "1", "name": name, "cards": cards}]}
    device.context.add_init_script(
        "if (location.host && !localStorage.hasDeck) {"
        f"localStorage.hasDeck = localStorage['miroir.decks'] = {json.dumps(json.dumps(shelf))} }}"
    )
    return device.open(site.url + to)


def editing(site, new_device):
    name = "Les pièges d’Anne-Marguerite pour papa"
    device = with_deck(site, new_device(), [*CARDS[:6], "RR.../.B.../...../...G./....."], name)
    page = device.page

    def visit(address, ready):
        device.open(site.url + address).page.locator(ready).first.wait_for()

    page.locator(".thumbnails").wait_for()
    yield "deck", page
    device.press(page.locator(".deck-actions > button").nth(1))
    page.locator(".dialog .primary:not(.disabled)").wait_for()
    link = site.url + page.locator(".dialog input").input_value()
    yield "deck-share", page
    visit("#decks/1/8", "[data-race=blank]")
    yield "editor-blank", page
    visit("#decks/1/1", "[data-race=good]")
    yield "editor", page
    device.press(page.locator(".starred"))
    page.locator(".dialog .mirror-view:not([data-step='0'])").wait_for()
    yield "editor-mirror", page
    visit("#decks", ".shelf")
    yield "decks", page
    device.press(page.locator("main > button").last)
    page.locator("textarea").fill("RR.P./...../...../...../.....")
    device.press(page.locator(".loader > .primary"))
    page.locator(".loader > .problem:not(:empty)").wait_for()
    yield "decks-load", page
    visit(link.removeprefix(site.url), "main > .quiet")
    yield "deck-received", page
    visit("#new/together/1", "form select")
    yield "deck-setup", page
    visit("#print", "form .foot")
    yield "print", page
