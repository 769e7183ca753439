"""The print screen asks for what was chosen, and hands over the server's PDF, byte for byte."""

import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.editing import CARDS, with_deck
from tests.browser.names import named

A4, LETTER = (595, 842), (612, 792)


def fetch(device):
    """The file's name, and its bytes."""
    with device.page.expect_download() as saving:
        device.press(device.button("Download the PDF"))
    return saving.value.suggested_filename, saving.value.path().read_bytes()


def size_of(pdf):
    return tuple(sorted(map(round, pypdfium2.PdfDocument(pdf).get_page_size(0))))


def test_a_teacher_gets_counting_sheets_and_can_make_them_again(site, edition, new_device):
    device = new_device(locale="en-US").open(edition.url)
    page = device.page
    device.press(device.link("My decks"))
    device.press(device.link("Print a game or worksheets"))
    device.press(page.get_by_label("Counting sheets"))
    device.press(page.get_by_role("radio", name="Français"))
    device.press(device.button("Versions: one more"))
    labels = device.watch("$('.foot > .primary').textContent")
    name, pdf = fetch(device)
    seed = int(re.search(r"\d+", name)[0])
    order = {"deck": "classic", "lang": "fr", "paper": "letter", "kind": "count", "versions": 2}
    assert pdf == site.pdf("worksheet", **order, seed=seed)
    assert (name, size_of(pdf)) == (f"miroir-counting-classic-fr-{seed}.pdf", LETTER)
    assert labels() == ["Download the PDF", "Making the PDF…", "Download the PDF"]

    page.get_by_label("Seed").fill(str(seed))
    assert fetch(device)[1] == pdf

    device.press(page.get_by_label("A4"))
    page.reload()
    expect(page.get_by_label("A4")).to_be_checked()
    assert device.stored("print") == {"paper": "a4"}


def test_a_home_made_deck_is_printed_or_told_what_it_lacks(site, edition, device):
    page = with_deck(edition, device, CARDS[:1]).page
    device.press(device.button("Print"))
    name, pdf = fetch(device)
    order = {"deck": CARDS[:1], "title": "Pièges", "lang": "en", "paper": "a4"}
    assert pdf == site.pdf("kit", **order, cards_only=True)
    assert (name, size_of(pdf)) == ("miroir-cards-Pièges-en.pdf", A4)
    assert len(pypdfium2.PdfDocument(pdf)) == 2
    device.press(page.get_by_role("radio", name="The game"))
    name, pdf = fetch(device)
    assert pdf == site.pdf("kit", **order)
    assert (name, len(pypdfium2.PdfDocument(pdf))) == ("miroir-game-Pièges-en.pdf", 6)

    device.press(page.get_by_label("Counting sheets"))
    page.get_by_label("Seed").fill("3")
    assert fetch(device)[1] == site.pdf("worksheet", **order, kind="count", seed=3)

    device.open(f"{edition.url}#print/404")
    expect(page.get_by_text("no longer on this device")).to_be_visible()
    expect(device.button("Download the PDF")).to_be_disabled()
    device.press(page.get_by_label("Classic"))
    device.press(page.get_by_role("radio", name=named("print.kit")))
    assert fetch(device)[1] == site.pdf("kit", deck="classic", lang="en")


def test_a_server_out_of_reach_is_named_as_the_reason_for_no_pdf(site, device):
    button = device.open(f"{site.url}#print").button("Download the PDF")
    button.wait_for()
    device.context.set_offline(True)
    device.press(button)
    expect(device.page.get_by_role("alert")).to_contain_text("cannot be reached")


def test_a_piece_is_printed_under_its_title_with_other_puzzles_on_each_version(site, new_device):
    device = new_device("desktop").open(f"{site.url}#teachers/new/axes+image/2/4")
    page = device.page
    page.locator(".puzzle-list [data-card]").first.wait_for()
    title = page.get_by_label("Title")
    assert title.bounding_box()["y"] < page.get_by_role("checkbox").first.bounding_box()["y"]
    title.fill("Monday")
    device.press(device.button("Print"))
    device.press(page.get_by_label("Different puzzles on each version"))
    device.press(device.button("Versions: one more"))
    page.get_by_label("Seed").fill("7")
    order = {"kinds": ["axes", "image"], "difficulty": 2, "versions": 2, "heading": "Monday"}
    assert fetch(device)[1] == site.pdf("worksheet", **order, lang="en", paper="a4", seed=7)
