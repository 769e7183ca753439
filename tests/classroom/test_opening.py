import msgspec
import pytest

from miroir.classroom import events as ev
from miroir.classroom.settings import MAX_PUPILS, read_request
from miroir.classroom.stored import StoredClass
from miroir.decks.classic import CLASSIC
from miroir.locales import languages
from miroir.protocol.names import checked_name
from miroir.puzzles.levels import STRAIGHT
from miroir.rules.refusal import Refusal
from tests.classroom.driver import CARD, RIGHT, TEACHER, Room, opened


def puzzles(**settings):
    return opened(**settings)[0].puzzles


def test_the_default_is_ten_best_lines_led_by_the_teacher_with_no_timer():
    assert read_request(b" ") == read_request(b"{}")
    state = Room().teacher.state
    assert (state["phase"], state["count"], state["roster"]) == ("lobby", 10, [])
    assert state["settings"] == {
        "title": "",
        "pace": "led",
        "kinds": ["best"],
        "language": "en",
        "made_up_names": False,
        "timer_ms": None,
        "straight": False,
    }


def test_a_mix_takes_its_kinds_in_turn_at_the_level():
    mix = puzzles(kinds=["axes", "image"], level=3, count=3)
    assert [(p.kind, p.level) for p in mix] == [("axes", 3), ("image", 3), ("axes", 3)]


def test_upright_lines_only():
    assert {p.line for p in puzzles(kind="image", level=4, straight=True)} <= STRAIGHT
    assert opened(straight=True)[0].settings.straight
    house = {"kind": "axes", "card": "..B../...../B...B/...../B...B"}
    square = {"kind": "axes", "card": "B...B/...../...../...../B...B"}
    assert opened(straight=True, questions=[house])[0].settings.straight
    assert not opened(straight=True, questions=[house, square])[0].settings.straight


def test_a_seed_gives_the_same_puzzles_and_is_not_stored():
    assert puzzles(seed=987654321) == puzzles(seed=987654321, title="again") != puzzles(seed=5)
    assert b"987654321" not in msgspec.json.encode(opened(seed=987654321))


def test_a_generated_deck_has_a_card_for_each_puzzle_of_the_longest_class():
    assert len({p.card for p in puzzles(deck="easy", count=60)}) == 60
    assert len(puzzles(deck="classic", count=60)) == len(CLASSIC)


def test_a_named_deck_is_shuffled_and_a_deck_of_ones_own_keeps_its_order():
    classic = [card.code for card in CLASSIC]
    dealt = [p.card for p in puzzles(deck="classic")]
    assert len(set(dealt) & set(classic)) == 10
    assert dealt != classic[:10]
    assert [p.card for p in puzzles(deck=classic[:3])] == classic[:3]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"kind": "guess"}, "a kind is one of best"),
        ({"count": 61}, "<= 60"),
        ({"level": 6}, "level"),
        ({"pace": "fast"}, "led or own"),
        ({"deck": "junior"}, "junior is for games"),
        ({"deck": "mine"}, "a deck is classic"),
        ({"deck": [CARD, "RB"]}, "card 2"),
        ({"deck": [CARD], "kind": "mend"}, "no card of this deck"),
        ({"questions": [{"kind": "target", "card": CARD}]}, "puzzle 1: target needs points"),
        ({"timer_ms": 5000, "pace": "own"}, "only for the pace led"),
        ({"language": "../en"}, "language is one of"),
        ({"title": "x" * 61}, "title"),
        ({"pupils": 3}, "unknown field"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(settings, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        opened(**settings)
    assert refusal.value.reason == "bad_settings"


@pytest.mark.parametrize("language", languages())
def test_each_language_has_more_made_up_names_than_pupils(language):
    names = opened(language=language)[0].names
    assert len({checked_name(name) for name in names}) == len(names) > MAX_PUPILS


@pytest.mark.parametrize("damage", [None, ev.Answered(9, 1, ()), ev.Revealed(2), ev.Asked(4)])
def test_a_damaged_class_names_the_event_and_still_knows_its_teacher(damage):
    room = Room.same_card()
    lea = room.join("Léa")
    room.teacher.do("ask", number=1)
    lea.answer(1, RIGHT)
    assert StoredClass(room.events).history() == room.classroom.history
    stored = StoredClass([*room.events, damage])
    with pytest.raises(Refusal, match="stored event 5 "):
        stored.history()
    assert stored.is_teacher(TEACHER)
    assert not stored.is_teacher(lea.token)
    assert stored.knows(lea.token)
    assert not stored.knows("a guess")
