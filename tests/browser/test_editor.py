"""Cards of your own: drawn, kept, shared, loaded and played."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from miroir.decks.files import read_deck
from tests import oracle
from tests.browser.devices import number, on_lan, views, with_totals
from tests.browser.editing import CARDS, choose, draw, place, with_deck
from tests.support.loop import eventually

FILES = Path(__file__).parents[1] / "data" / "deck-files"
CODES = (FILES / "same" / "codes.txt").read_text().split()
A, B, C = CARDS[:3]


def decks(device):
    return [(deck["name"], deck["cards"]) for deck in device.decks()]


def expect_decks(device, wanted):
    """The database takes a change a moment after the screen shows it."""
    with suppress(AssertionError):
        eventually(lambda: decks(device) == wanted)
    assert decks(device) == wanted


def shared_link(device):
    device.press(device.button("Share"))
    field = device.page.locator(".dialog input")
    expect(field).not_to_have_value("")
    # Where only this computer reaches the server, the field holds a code.
    return urljoin(device.page.url, field.input_value())


def test_a_deck_is_drawn_shared_by_link_and_played_in_a_second_browser(edition, new_device):
    child = new_device().open(on_lan(edition.url))
    child.press(child.link("My decks"))
    child.press(child.button("Draw a card"))
    draw(child, A)
    child.press(child.button("New card"))
    expect(child.title).to_have_text("Card 2")
    draw(child, B)
    child.press(child.link("Done"))
    child.press(child.button("Rename"))
    child.page.get_by_label("The deck’s name").fill("<b>Zoé</b> 明")
    child.page.keyboard.press("Enter")
    link = shared_link(child)
    assert link.startswith(f"{on_lan(edition.url)}#deck/")

    parent = new_device().open(link)
    expect(parent.title).to_have_text("<b>Zoé</b> 明")
    assert parent.page.locator("[data-card]").count() == 0
    parent.press(parent.button("Against bots"))
    expect(parent.page.get_by_text("2 cards: 2 rounds")).to_be_visible()
    parent.press(parent.button("Play"))
    played = []
    for _ in range(2):
        parent.flip()
        card = parent.card
        played.append(card)
        parent.play(*views(card)[0])
        parent.skip()
    mine = [[oracle.points(card, *views(card)[0])] for card in played]
    assert [row[:1] for row in parent.sheet()] == with_totals(mine)
    assert sorted(played) == sorted([A, B])
    assert parent.stored("preferences")["rounds"] == 10


@pytest.mark.before_python
def test_results_and_the_word_on_the_race_follow_each_touch(edition, device):
    page = with_deck(edition, device, [A], to="#decks/1/1").page
    word = page.locator(".race-word")

    def check(card):
        expect(page.locator(".easel > .card")).to_have_attribute("data-card", card)
        shown = page.locator("[data-result]").evaluate_all(
            "all => all.map((result) => [result.dataset.result, result.textContent])"
        )
        assert {view: number(text) for view, text in shown} == {
            f"{line} {facing}": oracle.points(card, line, facing)
            for line, facings in oracle.FACINGS.items()
            for facing in facings
        }

    check(A)
    line, facing = views(A)[0]
    expect(word).to_contain_text(f"A good race! Line {line} leads")
    device.press(page.locator(".starred").first)
    expect(page.locator(".mirror-view")).to_have_attribute("data-view", f"{line} {facing}")
    page.keyboard.press("Escape")

    device.open(f"{edition.url}#decks/1/9")
    expect(device.title).to_have_text("Card 2")
    expect(word).to_contain_text("Choose a colour")
    expect_decks(device, [("Pièges", [A])])
    choose(device, "G")
    device.press(place(device, 2, 1))
    check(".G.../...../...../...../.....")
    expect(word).to_contain_text("red, blue and yellow")
    for key in ("ArrowDown", "Digit1", "ArrowLeft", "ArrowLeft", "Space", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    page.keyboard.press("Space")
    check("...../GR.../...../...../.....")
    device.press(device.button("Undo"))
    undone = ".G.../GR.../...../...../....."
    expect_decks(device, [("Pièges", [A, undone])])
    device.open(f"{edition.url}#decks/1/2").page.reload()
    check(undone)


@pytest.mark.before_python
def test_cards_are_rearranged_and_nothing_is_lost_by_a_slip(edition, device):
    with_deck(edition, device, [A, B, C])
    steps = {
        "Duplicate the card": [A, A, B, C],
        "Move the card later": [A, B, A, C],
        "Delete the card": [A, B, C],
        "Move the card earlier": [A, C, B],
    }
    for tool, cards in steps.items():
        device.press(device.button(tool))
        expect_decks(device, [("Pièges", cards)])
    for _ in steps:
        device.press(device.button("Undo"))
    expect_decks(device, [("Pièges", [A, B, C])])

    device.press(device.button("Delete the card"))
    other = device.second_tab()
    other.press(other.button("Duplicate the card"))
    expect(device.page.locator(".thumbnail")).to_have_count(3)
    expect(device.button("Undo")).to_be_disabled()

    device.press(device.button("Delete this deck"))
    device.press(device.button("Cancel"))
    expect_decks(device, [("Pièges", [B, B, C])])
    device.press(device.button("Delete this deck"))
    device.press(device.button("Yes, delete it"))
    expect(other.title).to_have_text("This deck is not here")


@pytest.mark.before_python
def test_the_chosen_card_stays_chosen_whatever_another_tab_does(edition, device):
    device.press(with_deck(edition, device, CARDS[:5], to="#decks/1/4").link("Done"))
    device.press(device.button("Delete the card"))
    expect_decks(device, [("Pièges", [A, B, C, CARDS[4]])])

    other = device.second_tab()
    device.open(f"{edition.url}#decks/1/3")
    other.press(other.button("Delete the card"))
    expect(device.title).to_have_text("Card 2")
    device.press(place(device, 1, 1))
    painted = ("." if C[0] == "R" else "R") + C[1:]
    expect_decks(device, [("Pièges", [B, painted, CARDS[4]])])
    assert device.page.url.endswith("#decks/1/2")

    other.press(other.page.get_by_role("radio", name="Card 2"))
    other.press(other.button("Delete the card"))
    expect(device.page.get_by_text("deleted in another tab")).to_be_visible()
    device.press(device.link("Done"))
    expect(device.button("Delete the card")).to_be_disabled()


def test_a_double_tap_does_one_thing_and_the_tools_hide_no_card_sideways(site, device):
    page = with_deck(site, device, [A, B, C]).page
    preferences = page.evaluate("localStorage['miroir.preferences']")
    device.button("Delete the card").dblclick()
    page.get_by_role("radio", name="Card 2").dblclick()
    expect(device.title).to_have_text("Card 2")
    device.link("Done").dblclick()
    expect(device.title).to_have_text("Pièges")
    expect_decks(device, [("Pièges", [B, C])])
    assert page.evaluate("localStorage['miroir.preferences']") == preferences

    page.set_viewport_size({"width": 568, "height": 260})
    cards, tools = (page.locator(part).bounding_box() for part in (".thumbnails", ".card-tools"))
    assert cards["x"] + cards["width"] <= tools["x"]


@pytest.mark.before_python
def test_no_blank_card_empty_deck_or_empty_name_is_kept(edition, device):
    one = "R..../...../...../...../....."
    with_deck(edition, device, [one, A], to="#decks/1/1")
    device.press(place(device, 1, 1))
    expect_decks(device, [("Pièges", [A])])
    device.press(place(device, 2, 1))
    expect_decks(device, [("Pièges", [".R" + one[2:], A])])
    device.press(device.button("Undo"))
    device.press(device.link("Done"))
    device.press(device.button("Rename"))
    device.page.get_by_label("The deck’s name").fill(" ")
    device.page.keyboard.press("Enter")
    device.press(device.button("Delete the card"))
    expect_decks(device, [])
    device.press(device.button("Undo"))
    expect_decks(device, [("Pièges", [A])])


def test_a_link_holds_500_cards_replaces_no_deck_and_says_when_it_is_cut(site, new_device):
    cards = (CARDS * 17)[:500]
    sender = with_deck(site, new_device(), cards)
    link = shared_link(sender)
    expect(sender.page.locator(".dialog")).to_contain_text("cannot reach this Miroir")
    expect(sender.button("New card")).to_be_disabled()

    device = with_deck(site, new_device(), [A], to=link.removeprefix(site.url)[:-10])
    expect(device.page.locator("main")).to_contain_text("cut short")
    for _ in range(2):
        device.press(device.open(link).button("Keep it and see the cards"))
        expect(device.title).to_have_text("Pièges (2)")
        expect_decks(device, [("Pièges (2)", cards), ("Pièges", [A])])
    device.press(device.link("Back"))
    expect(device.page.locator(".shelf li")).to_have_count(2)
    expect(device.page.locator(".shelf [data-card]")).to_have_count(1)
    expect(device.link("Pièges (2) 500 cards").locator("[data-card]")).to_have_count(0)


@pytest.mark.before_python
def test_leaving_a_new_deck_before_its_first_ball_leaves_nothing(edition, device):
    device.press(device.open(f"{edition.url}#decks").button("Draw a card"))
    device.page.reload()
    device.press(device.link("Done"))
    expect(device.button("Draw a card")).to_be_visible()
    assert device.decks() == []


@pytest.mark.before_python
def test_a_saved_file_reads_back_whatever_the_name(edition, device):
    device.press(with_deck(edition, device, [A, B], name=C).button("Share"))
    with device.page.expect_download() as saving:
        device.press(device.button("Save as a file"))
    assert saving.value.suggested_filename == f"miroir-{C.replace('/', ' ')}.txt"
    assert [card.code for card in read_deck(saving.value.path().read_bytes())] == [A, B]


def test_files_and_pasted_text_are_read_or_refused_with_their_cause(edition, new_device, tmp_path):
    device = new_device(locale="fr-FR").open(f"{edition.url}#decks")
    page = device.page
    (tmp_path / "big.txt").write_text(f"{A}\n" * 40_000)
    device.press(device.button("Importer un paquet"))
    for path, words in (
        (FILES / "refused" / "short-row.txt", "La ligne 8 doit avoir 5 cases, mais elle en a 4."),
        (FILES / "refused" / "unknown-letter.txt", "La ligne 9 contient «\u202fP"),
        (tmp_path / "big.txt", "64 Kio au plus"),
    ):
        page.locator("[type=file]").set_input_files(path)
        expect(page.locator(".loader > .problem")).to_contain_text(words)
    page.locator("[type=file]").set_input_files(FILES / "same" / "sheet-unicode-text.txt")
    expect(device.title).to_have_text("sheet-unicode-text")

    device.press(device.link("Retour"))
    device.press(device.button("Importer un paquet"))
    page.locator("textarea").fill((FILES / "same" / "grids-spaced-dashes.txt").read_text("utf-8"))
    device.press(device.button("Lire le texte"))
    expect(device.title).to_have_text("Mon paquet")
    expect_decks(device, [("Mon paquet", CODES), ("sheet-unicode-text", CODES)])

    device.press(device.link("Retour"))
    device.press(device.button("Importer un paquet"))
    page.locator("textarea").fill(";;;;\n;;G;G;Y\n;;;;\n;B;Y;;\n;;;R;")
    device.press(device.button("Lire le texte"))
    expect(device.title).to_have_text("Mon paquet (2)")
    expect(page.get_by_text("lue à partir de la cellule A1")).to_be_visible()


def test_closing_the_dialog_cancels_a_load(site, device):
    page = with_deck(site, device, [A], to="#decks").page
    held = []
    page.route("**/api/decks", lambda route: held.append(route))

    def load(card):
        device.press(device.button("Load a deck"))
        page.locator("textarea").fill(card)
        with page.expect_request("**/api/decks"):
            device.press(device.button("Read the text"))

    load(B)
    page.keyboard.press("Escape")
    load(C)
    expect(page.locator(".loader")).to_have_attribute("aria-busy", "true")
    for route in held:
        with page.expect_event("requestfinished", lambda request: "api/decks" in request.url):
            route.continue_()
    expect(device.title).to_have_text("My deck")
    expect_decks(device, [("My deck", [C]), ("Pièges", [A])])


def test_have_a_code_takes_a_deck_s_link_or_code(site, device):
    code = "1018X630515IO1S1n392j92f4d65e"
    for pasted in (f"https://example.org/#deck/{code}", code):
        device.open(site.url).page.get_by_label("Have a code?").fill(pasted)
        device.press(device.button("Open"))
        expect(device.title).to_have_text("Zoé")


def test_a_stored_deck_keeps_its_empty_card_and_is_played_without_it(site, device):
    cards = [A, "/".join(["....."] * 5), B]
    page = with_deck(site, device, cards).page
    expect(page.get_by_text("Card 2 has no ball.")).to_be_visible()
    device.open(f"{site.url}#new/bots/1").start()
    expect(device.title).to_have_text("Round 1 of 2")
    expect_decks(device, [("Pièges", cards)])


@pytest.mark.before_python
def test_version_1_of_the_stored_decks_opens_and_what_is_unknown_in_it_is_kept(edition, device):
    stored = (
        '{"version":1,"later":true,"list":[{"id":"7","name":"Old","later":1,'
        '"cards":["R..../...../...../...../....B"]},{"id":"8","cards":"unknown"},null]}'
    )
    device.open(edition.url).page.evaluate("text => localStorage['miroir.decks'] = text", stored)
    device.page.reload()
    device.press(device.open(f"{edition.url}#decks").link("Old 1 card"))
    device.press(device.button("Duplicate the card"))
    expect_decks(device, [("Old", ["R..../...../...../...../....B"] * 2)])
    kept = device.page.evaluate("Object.values(localStorage).join()")
    assert '{"id":"8","cards":"unknown"}' in kept


@pytest.mark.before_python
def test_a_browser_that_refuses_to_store_says_so_and_the_deck_can_still_be_saved(edition, device):
    device.open(f"{edition.url}#decks")
    device.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw Error() } }")
    device.press(device.button("Draw a card"))
    device.press(place(device, 1, 1))
    expect(device.page.get_by_text("storage is full or off")).to_be_visible()
    device.press(device.link("Done"))
    device.press(device.button("Share"))
    with device.page.expect_download() as saving:
        device.press(device.button("Save as a file"))
    assert saving.value.path().read_text() == "R..../...../...../...../.....\n"
