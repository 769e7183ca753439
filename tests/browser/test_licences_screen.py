"""The licences can be read from the page, also from a disk with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.names import named


@pytest.mark.tier("all")
def test_the_first_page_leads_to_the_licences(site, single_file, new_device):
    for url, offline in ((site.url, False), (single_file.as_uri(), True)):
        device = new_device(offline=offline)
        page = device.open(url).page
        device.press(device.button("This device"))
        device.press(page.get_by_role("link", name=named("licences.title")))
        licence = page.get_by_role("group").filter(has_text="and hiwire")
        device.press(licence.locator("summary"))
        expect(licence.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
