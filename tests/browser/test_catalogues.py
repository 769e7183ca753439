"""Every language can say everything."""

import re

import pytest

from miroir.locales import DEFAULT, catalogue, languages
from miroir.protocol.errors import ALL_CODES


def fields(language):
    """Plural forms that English lacks are left out, so that another language may add them."""
    return {
        key: set(re.findall(r"{(\w+)}", text))
        for key, text in catalogue(language).items()
        if not key.endswith((".zero", ".two", ".few", ".many"))
    }


@pytest.mark.parametrize("language", [tag for tag in languages() if tag != DEFAULT])
def test_a_catalogue_has_the_same_keys_and_fields_as_the_english_one(language):
    assert fields(language) == fields(DEFAULT)


@pytest.mark.parametrize("language", languages())
def test_only_sentences_that_the_program_never_shows_are_for_a_terminal(language):
    """test_hosting.py shows what it says instead. Only a static site has `offline.onDisk`."""
    technical = re.compile(r"Ctrl|Strg|(^|\s)--\w|Python|\.(py|md|toml|ya?ml)\b|\b(docs|deploy)/")
    found = {key for key, text in catalogue(language).items() if technical.search(text)}
    assert found == {
        "error.bad_origin",
        "hostName.allow",
        "invite.closed",
        "offline.onDisk",
        "wifi.elsewhere",
    }


@pytest.mark.parametrize("language", languages())
def test_every_error_code_has_a_sentence(language):
    words = catalogue(language)
    assert [code for code in [*ALL_CODES, "offline"] if not words.get(f"error.{code}")] == []
