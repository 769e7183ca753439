"""Whose tokens lead a class, and which private links can still add one. All are hashes."""

from dataclasses import dataclass, field
from typing import Self, assert_never

from miroir.classroom import events as ev


@dataclass(slots=True)
class Teachers:
    tokens: set[str]
    unused_links: set[str] = field(default_factory=set)
    # Every token and link that there has been. None is taken twice, so a void one stays void.
    issued: set[str] = field(default_factory=set)

    @classmethod
    def first(cls, opened: ev.Opened) -> Self:
        return cls({opened.teacher_hash}, issued={opened.teacher_hash})

    def add(self, event: ev.OfTeachers) -> None:
        match event:
            case ev.Invited(link_hash):
                self.unused_links.add(link_hash)
                self.issued.add(link_hash)
            case ev.Admitted(token_hash, link_hash):
                self.unused_links.discard(link_hash)
                self.tokens.add(token_hash)
                self.issued.add(token_hash)
            case ev.GaveUp(token_hash):
                self.tokens.discard(token_hash)
            case ev.Withdrawn(kept_hash):
                self.tokens, self.unused_links = {kept_hash}, set()
            case _:
                assert_never(event)
