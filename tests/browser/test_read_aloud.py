"""Reading aloud. Headless Chromium has no voices, so a stand-in notes what would be said."""

import pytest
from playwright.sync_api import expect

from miroir.locales import catalogue
from tests.browser.names import named

STAND_IN = """{
    let voices = [];
    const speech = new EventTarget();
    Object.assign(window, { said: [], queue: [] });
    speech.getVoices = () => voices;
    speech.cancel = () => (queue.length = 0);
    speech.speak = ({ text, voice }) => {
        queue.push(text);
        said.push({ text, voice: voice.name, isAlone: queue.length === 1 });
    };
    window.install = (more) => {
        voices = more;
        speech.dispatchEvent(new Event("voiceschanged"));
    };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
}"""
REMOTE = {"name": "remote", "lang": "en-GB", "localService": False, "default": True}
FRENCH = {"name": "french", "lang": "fr_FR", "localService": True}
ENGLISH = {"name": "english", "lang": "en-US", "localService": True}
WORDS = catalogue("en")


@pytest.fixture
def child(device):
    device.context.add_init_script(STAND_IN)
    return device


def install(device, *voices):
    device.title.wait_for()
    device.page.evaluate("voices => install(voices)", voices)


def hears(device, *texts):
    device.page.wait_for_function("texts => `${queue}` === `${texts}`", arg=texts)


def test_the_button_reads_the_prompt_in_a_local_voice_of_the_page_s_language(site, child):
    child.open(f"{site.url}#practise/lesson/1")
    speaker = child.button(named("speech.read"))
    install(child, REMOTE, FRENCH, ENGLISH)
    expect(speaker).to_be_visible()
    install(child, REMOTE, FRENCH)
    expect(speaker).to_have_count(0)
    install(child, REMOTE, FRENCH, ENGLISH)
    expect(speaker).to_be_visible()
    assert child.page.evaluate("said") == []
    child.press(speaker)
    child.press(speaker)
    once = {"text": WORDS["course.fold.1"], "voice": "english", "isAlone": True}
    assert child.page.evaluate("said") == [once, once]
    child.press(child.button("Next"))
    hears(child)
    child.press(speaker)
    hears(child, WORDS["course.fold.2"])
    child.press(child.button("Turn sound off"))
    hears(child)
    expect(speaker).to_be_disabled()


def test_a_profile_keeps_the_choice_to_hear_every_prompt(site, child):
    page = child.open(f"{site.url}#practise").page
    install(child, ENGLISH)
    child.press(child.button(named("profile.title")))
    page.get_by_role("checkbox", name=named("speech.always")).check()
    child.open(f"{site.url}#practise/lesson/1").page.reload()
    install(child, ENGLISH)
    hears(child, WORDS["course.fold.1"])
    child.press(child.button("Next"))
    hears(child, WORDS["course.fold.2"])
    child.press(child.button("Turn sound off"))
    child.press(child.button("Next"))
    expect(child.prompt).to_have_text(WORDS["course.fold.3"])
    hears(child)
    child.press(child.button("Turn sound on"))
    hears(child, WORDS["course.fold.3"])
    child.press(child.link("Back"))
    hears(child)

    child.press(child.button(named("profile.title")))
    child.press(child.button(named("profile.add")))
    page.get_by_role("textbox").fill("Tom")
    child.press(child.button(named("profile.start")))
    child.press(child.button(named("profile.other")))
    child.open(f"{site.url}#practise/lesson/1")
    expect(child.button(named("speech.read"))).to_be_visible()
    hears(child)


def test_the_introduction_is_read(site, child):
    child.open(f"{site.url}#learn")
    install(child, ENGLISH)
    expect(child.prompt).to_contain_text("5")
    child.press(child.button(named("speech.read")))
    hears(child, " ".join(child.prompt.inner_text().split()))
