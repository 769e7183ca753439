"""Private links, and the devices that lead a class."""

import pytest

from miroir.classroom import sharing
from miroir.classroom.stored import StoredClass
from tests.classroom.driver import TEACHER, Room

KEY, OTHER_KEY = "the-key-of-a-link", "the-key-of-another-link"
HOME, SCHOOL = "the-token-made-at-home", "the-token-made-at-school"


@pytest.fixture
def room():
    room = Room.same_card()
    room.teacher.do("invite", key=KEY)
    return room


def refusal(room, token, link=None):
    return room.connect().send("lead", token=token, link=link)


def leads(device):
    return device.state["roster"] is not None


def test_a_link_serves_one_device_which_may_repeat_it(room):
    assert refusal(room, KEY) == "bad_token"
    assert leads(room.connect().do("lead", token=SCHOOL, link=KEY))
    room.restart()
    stored = len(room.events)
    room.teacher.do("invite", key=KEY)
    assert refusal(room, SCHOOL, KEY) is refusal(room, SCHOOL) is None
    assert refusal(room, HOME, KEY) == refusal(room, KEY) == "bad_token"
    assert len(room.events) == stored


def test_a_device_that_leads_already_uses_a_link_up(room):
    room.connect().do("lead", token=TEACHER, link=KEY)
    assert refusal(room, HOME, KEY) == "bad_token"


def test_a_link_is_worthless_once_its_device_has_given_the_class_up(room):
    tab, other_tab = (room.connect().do("lead", token=SCHOOL, link=KEY) for _ in range(2))
    assert tab.do("give_up").last("confirmed")["command"] == "give_up"
    assert (leads(tab), leads(other_tab), leads(room.teacher)) == (False, False, True)
    room.restart()
    assert {refusal(room, token, KEY) for token in (SCHOOL, HOME)} == {"bad_token"}


def test_giving_up_spares_the_first_token_since_older_links_hold_it(room):
    assert not leads(room.connect().do("lead", token=TEACHER).do("give_up"))
    assert leads(room.teacher)
    assert refusal(room, HOME, TEACHER) is refusal(room, SCHOOL, TEACHER) is None


def test_withdrawing_leaves_one_device_even_if_others_had_its_token(room):
    room.teacher.do("invite", key=OTHER_KEY)
    others = room.teacher, room.connect().do("lead", token=SCHOOL, link=KEY)
    lea = room.join("Léa")
    home = room.connect().do("lead", token=HOME, link=TEACHER).do("withdraw")
    for other in others:
        error = other.last("error")
        assert (error["code"], error["command"], leads(other)) == ("bad_token", "lead", False)
        assert other.send("withdraw") == other.send("invite", key=KEY * 2) == "not_teacher"
    stored = len(room.events)
    home.do("withdraw")
    room.reload()
    assert (leads(home), lea.you["name"], len(room.events)) == (True, "Léa", stored)
    assert not any(map(leads, others))
    for void in (TEACHER, SCHOOL, KEY, OTHER_KEY):
        assert refusal(room, void) == refusal(room, "a-token-that-is-new", void) == "bad_token"


def test_a_link_takes_no_token_that_is_void_weak_or_a_pupils_and_stays_unused(room):
    lea = room.join("Léa")
    room.connect().do("lead", token=HOME, link=TEACHER).do("withdraw").do("invite", key=OTHER_KEY)
    for token in (TEACHER, OTHER_KEY, lea.token, "short"):
        assert refusal(room, token, OTHER_KEY) == "bad_token"
    assert room.connect().send("join", name="Tom", secret=HOME) == "bad_token"
    assert refusal(room, SCHOOL, OTHER_KEY) is None


def test_links_are_limited_but_those_made_still_work(room, monkeypatch):
    monkeypatch.setattr(sharing, "MAX_ISSUED", 2)
    assert room.teacher.send("invite", key=OTHER_KEY) == "rate_limited"
    assert refusal(room, HOME, TEACHER) == "rate_limited"
    room.connect().do("lead", token=HOME, link=KEY).do("withdraw")


def test_damage_gives_a_class_back_to_no_withdrawn_device(room):
    room.connect().do("lead", token=HOME, link=KEY).do("withdraw")
    opened, _, *later = room.stored()
    damaged = StoredClass([opened, None, *later])
    assert (damaged.is_teacher(HOME), damaged.is_teacher(TEACHER)) == (True, False)
