"""The class as a state machine: whatever happens, no answer is lost and no secret is told."""

import json

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from miroir.classroom import events as ev
from miroir.classroom.erasing import overdue
from miroir.classroom.history import History
from miroir.protocol.link import hash_token
from tests import oracle
from tests.classroom.driver import TEACHER, Room, plain

COUNT = 4
ANYONE = st.integers(0, 7)
NAMES = st.sampled_from(["Léa", "lea", "Tom"])
SECRETS = st.sampled_from([None, "the-first-of-two-secrets", "the-second-of-two-secrets"])
MIRRORS = st.sampled_from([None, (5, "E"), (5, "W"), (11, "N")])
# From the puzzle on the sender's screen.
OFFSETS = st.sampled_from([0, 0, 0, 1, -1])


class AnyLesson(RuleBasedStateMachine):
    """It keeps its own record of tokens, answers and reveals, from what crossed the wire."""

    @initialize(pace=st.sampled_from(["led", "led", "own"]), timer=st.sampled_from([None, 5000]))
    def open_class(self, pace, timer):
        self.led = pace == "led"
        self.room = Room(pace=pace, count=COUNT, timer_ms=timer if self.led else None)
        self.tokens, self.answers, self.revealed, self.every_token = {}, {}, set(), {TEACHER}
        self.read = {}
        # For each pupil who was merged away, the one who has their answers now.
        self.heirs = {}
        for name in "Ada", "Ben":
            self.join(None, name, None)
        self.room.teacher.do("ask", number=1)

    def device(self, who):
        others = [d for d in self.room.devices.values() if d is not self.room.teacher]
        return self.room.connect() if who is None or not others else others[who % len(others)]

    def pupil(self, who):
        return sorted(self.tokens)[who % len(self.tokens)] if self.tokens else 0

    def note_token(self, device):
        joined = device.last("joined")
        self.tokens[joined["pupil"]] = joined["token"]
        self.every_token.add(joined["token"])
        self.answers.setdefault(joined["pupil"], {})

    @rule(who=st.none() | ANYONE, name=NAMES, secret=SECRETS)
    def join(self, who, name, secret):
        if (device := self.device(who)).send("join", name=name, secret=secret) is None:
            self.note_token(device)

    @rule(who=ANYONE)
    def resume(self, who):
        token = sorted(self.every_token)[who % len(self.every_token)]
        refusal = self.room.connect().send("resume", token=token)
        assert refusal == (None if token in self.tokens.values() else "bad_token")

    @rule(answers=st.lists(st.tuples(ANYONE, OFFSETS, MIRRORS), min_size=1, max_size=3))
    def answer(self, answers):
        for who, offset, mirror in answers:
            device = self.device(who)
            number = (device.state["number"] + offset - 1) % COUNT + 1
            answer = [{"line": mirror[0], "facing": mirror[1]}] if mirror else self.room.key(number)
            if device.answer(number, answer) is None:
                mine = self.answers[device.you["pupil"]]
                assert number in mine or number not in self.revealed
                assert mine.setdefault(number, answer) == answer
            self.secrets_are_kept()

    @rule(who=ANYONE, what=st.sampled_from(["turn_to", "look_back"]), number=st.integers(0, COUNT))
    def look(self, who, what, number):
        self.device(who).send(what, number=number)

    @rule(what=st.sampled_from(["ask", "reveal", "reveal", "skip"]), offset=OFFSETS)
    def lead(self, what, offset):
        teacher = self.room.teacher
        teacher.send(what, number=teacher.state["number"] + (what == "ask") + offset)

    @rule(what=st.sampled_from(["lock"] * 4 + ["make_up_names"] * 2 + ["end"]), on=st.booleans())
    def switch(self, what, on):
        state = self.room.teacher.state
        if what == "end" and self.led and state["phase"] == "asking" and state["answered"]:
            self.revealed.add(state["number"])
        self.room.teacher.do(what, locked=on, on=on)

    @rule(who=ANYONE, name=st.none() | NAMES, remove=st.booleans())
    def rename_or_remove(self, who, name, remove):
        pupil = self.pupil(who)
        if not remove:
            self.room.teacher.send("rename", pupil=pupil, name=name)
        elif self.room.teacher.send("remove", pupil=pupil) is None:
            del self.tokens[pupil], self.answers[pupil]

    @rule(who=ANYONE, other=ANYONE)
    def move(self, who, other):
        self.answer([(other, 0, None)])
        double = (self.device(other).you or {"pupil": 0})["pupil"]
        teacher, pupil = self.room.teacher, self.pupil(who)
        if waiting := [d for d in self.room.devices.values() if d.state["device"]]:
            if teacher.send("move", pupil=pupil, device=waiting[0].state["device"]) is None:
                self.note_token(waiting[0])
        elif teacher.send("move", pupil=pupil, to=double) is None:
            self.tokens[pupil] = self.tokens.pop(double)
            self.answers[pupil] = self.answers.pop(double) | self.answers[pupil]
            merged = [double, *(old for old, heir in self.heirs.items() if heir == double)]
            self.heirs |= dict.fromkeys(merged, pupil)

    @rule(who=ANYONE, what=st.sampled_from(["close", "wait", "restart", "failed write"]))
    def mishap(self, who, what):
        if what == "close":
            self.device(who).close()
        elif what == "wait":
            self.room.wait(3000)
        elif what == "restart":
            self.room.restart()
            for token in self.tokens.values():
                self.room.resume(token)
        else:
            self.device(who).queue("join", name="Never stored")
            self.room.teacher.queue("end")
            self.room.reload()

    @invariant()
    def secrets_are_kept(self):
        teacher = self.room.teacher.state
        if teacher["phase"] == "shown":
            self.revealed.add(teacher["number"])
        for device in self.room.devices.values():
            for message in device.heard[self.read.get(device, 0) :]:
                if message["type"] != "joined":
                    self.assert_no_token(json.dumps(message), hashes_too=True)
                if device is not self.room.teacher and message["type"] in ("state", "recap"):
                    self.assert_only_their_own(message, teacher["ended"])
            self.read[device] = len(device.heard)
        self.assert_no_token(msgspec.json.encode(self.room.events).decode(), hashes_too=False)

    def assert_no_token(self, text, hashes_too):
        for token in self.every_token:
            assert token not in text
            assert not (hashes_too and hash_token(token) in text)

    def assert_only_their_own(self, message, ended):
        assert [message.get(field) for field in ("roster", "tally", "waiting")] == [None] * 3
        you, number, puzzle = message["you"], message["number"], message["puzzle"]
        if not you:
            assert puzzle is message["score"] is None
            return
        mine = self.answers[you["pupil"]]
        known = self.revealed if self.led else range(1, COUNT + 1) if ended else mine
        assert you["answer"] in (None, mine.get(number))
        assert all(n in known for n, letter in enumerate(you["marks"], 1) if letter in "rw")
        if number not in known:
            assert you["right"] is you["mistake"] is None
            assert not puzzle or puzzle.keys() == {"kind", "level", "card"}

    @invariant()
    def the_stored_events_replay_to_the_same_class(self):
        assert History.replay(self.room.stored()) == self.room.classroom.history

    @invariant()
    def only_present_names_and_present_pupils_answers_are_stored(self):
        stored, roster = self.room.stored(), self.room.teacher.state["roster"]
        named = [(e.pupil, e.name) for e in stored if getattr(e, "name", "")]
        assert sorted(named) == [(row["pupil"], row["name"]) for row in roster]
        answered = {e.pupil for e in stored if isinstance(e, ev.Answered)}
        assert {self.heirs.get(pupil, pupil) for pupil in answered} <= self.answers.keys()
        assert not overdue(stored)

    @invariant()
    def nobody_has_an_old_state(self):
        for link, device in self.room.devices.items():
            true = plain(self.room.classroom.state(link, self.room.now))
            may_lag = ["deadline_in_ms"] + ["seq", "answered"] * (device is not self.room.teacher)
            assert device.state | {field: true[field] for field in may_lag} == true

    @invariant()
    def the_report_and_the_roster_have_every_confirmed_answer(self):
        report, state = self.room.report, self.room.teacher.state
        assert self.answers == {
            pupil["pupil"]: {
                n: a["answer"] for n, a in enumerate(pupil["answers"], 1) if a["answer"]
            }
            for pupil in report["pupils"]
        }
        here = {d.you["pupil"] for d in self.room.devices.values() if d.you}
        assert [(row["pupil"], row["connected"], row["marks"]) for row in state["roster"]] == [
            (pupil, pupil in here, self.marks(pupil)) for pupil in sorted(self.answers)
        ]
        assert self.room.names() == [pupil["name"] for pupil in report["pupils"]]
        assert len(set(self.room.names())) == state["pupils"]
        assert state["answered"] == sum(row["answered"] for row in state["roster"])

    @invariant()
    def the_score_is_that_of_the_real_mirrors(self):
        counted = [
            (self.points(number, answer), self.points(number, self.room.key(number)))
            for answers in self.answers.values()
            for number, answer in answers.items()
            if number in self.revealed or not self.led
        ]
        assert self.room.teacher.state["score"] == {
            "points": sum(points for points, _ in counted),
            "best": sum(best for _, best in counted),
            "right": sum(points == best for points, best in counted),
            "answers": len(counted),
        }

    def points(self, number, answer):
        return oracle.points(self.room.events[0].puzzles[number - 1].card, **answer[0])

    def marks(self, pupil):
        letters = ["."] * COUNT
        for number, answer in self.answers[pupil].items():
            right = self.points(number, answer) == self.points(number, self.room.key(number))
            hidden = self.led and number not in self.revealed
            letters[number - 1] = "a" if hidden else "r" if right else "w"
        return "".join(letters)


TestAnyLesson = pytest.mark.tier("usual")(AnyLesson.TestCase)
TestAnyLesson.settings = settings(max_examples=25, stateful_step_count=40)
