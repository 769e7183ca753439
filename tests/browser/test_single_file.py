"""The single file, opened from a disk with the network off."""

import shutil

from playwright.sync_api import expect

from tests import oracle
from tests.browser.devices import with_totals
from tests.browser.names import named


def test_a_game_outlasts_a_reload_and_a_pdf_is_the_servers(site, single_file, new_device, tmp_path):
    copy = shutil.copy(single_file, tmp_path / "Le jeu de Zoé #1.html")
    device = new_device("desktop", offline=True)
    page, asked = device.page, []
    # A worker's requests are among them.
    device.context.on("request", lambda request: asked.append(request.url))
    device.press(device.open(copy.as_uri()).link("Around one screen"))
    page.get_by_role("spinbutton", name="Rounds").fill("1")
    device.start()
    device.flip()
    card = device.card
    device.drag(0, 5)
    device.pawn(5).wait_for(state="attached")

    page.reload()
    assert device.card == card
    device.pawn(5).wait_for(state="attached")
    device.drag(1, 7)
    device.face("W")
    device.face("SE")
    device.skip()
    row = [oracle.points(card, 5, "W"), oracle.points(card, 7, "SE")]
    assert device.sheet() == with_totals([row])

    device.open(f"{copy.as_uri()}#print/count")
    page.get_by_label("Seed").fill("7")
    with page.expect_download() as saving:
        device.press(device.button("Download the PDF"))
    assert saving.value.path().read_bytes() == site.pdf(
        "worksheet", lang="en", kind="count", seed=7
    )
    assert {url for url in asked if not url.startswith(("data:", "blob:"))} == {copy.as_uri()}


def test_a_file_that_was_cut_short_says_so(single_file, device, tmp_path):
    for size in (20_000, 5_000_000):
        (cut := tmp_path / f"{size}.html").write_bytes(single_file.read_bytes()[:size])
        notice = device.open(cut.as_uri()).page.get_by_text(named("offline.cutShort"))
        expect(notice.first).to_be_visible()
    # The page's own script cannot have run to its end.
    device.faults.clear()
