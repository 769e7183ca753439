import html
import re

import pytest

from miroir.locales import catalogue, languages
from miroir.server.http.page import STATIC


def test_the_built_page_is_complete_as_it_stands(site):
    built = (STATIC / "index.html").read_text(encoding="utf-8")
    assert site.get("").text == built
    addresses = re.findall(r'(?:src|href)="([^"]+)"', built)
    assert addresses
    assert [a for a in addresses if not (a.startswith("./") and (STATIC / a).is_file())] == []


@pytest.mark.parametrize("language", languages())
def test_the_page_is_served_in_the_language_asked_for(site, language):
    words = catalogue(language)
    for path, title in (("", "page.title"), (f"t/{site.create()}", "page.invitation")):
        page = html.unescape(site.request("GET", path, headers={"Accept-Language": language}).text)
        assert f'<html lang="{language}">' in page
        assert f"<title>{words[title]}</title>" in page
        assert f'"og:title" content="{words[title]}"' in page
        assert page.count(f'description" content="{words["page.description"]}"') == 2
        for tag in languages():
            assert f'<p lang="{tag}">{catalogue(tag)["start.cannot"]}</p>' in page
