"""What `miroir db` does to one class or game, and says of each class."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from miroir.classroom.events import Invited
from miroir.classroom.stored import StoredClass
from miroir.protocol.link import hash_token
from miroir.store import InUse, Store, StoreError, TableLost, Write, codec
from miroir.store.listing import Listed, every_class
from miroir.store.location import Location
from miroir.store.opening import open_store

# A node takes a class back as soon as one of its sockets reconnects.
_TRIES = 5
_ROW = "{:8}  {:16}  {:>6}  {:7}  {}"


async def class_rows(location: Location) -> list[str]:
    rows = [_row(listed) async for listed in every_class(location)]
    if not rows:
        return ["No class is stored."]
    return [_ROW.format("Code", "Last change", "Pupils", "State", "Title"), *rows]


async def new_link_key(location: Location, code: str) -> str:
    key = secrets.token_urlsafe()
    invited = Invited(hash_token(key))
    async with _changing(location) as store:
        if await _noun(store, code) != "class":
            raise click.ClickException(f"{code} is a game, and only a class has a teacher")
        for _ in range(_TRIES):
            epoch, events = await _take_class(store, code)
            [failure] = await store.append([Write(code, len(events), [invited], epoch)])
            if failure is None:
                return key
            if not isinstance(failure, TableLost):
                raise failure
    raise click.ClickException(f"the servers keep taking {code} back: try again")


async def noun_of(location: Location, code: str) -> str:
    async with _changing(location) as store:
        return await _noun(store, code)


async def delete(location: Location, code: str) -> None:
    async with _changing(location) as store:
        await store.delete(code)


@asynccontextmanager
async def _changing(location: Location) -> AsyncIterator[Store]:
    # Opening would make an empty database of a mistyped name.
    if isinstance(location, Path) and not location.is_file():
        raise StoreError(f"there is no file {location}")
    try:
        store = await open_store(location)
    except InUse:
        raise StoreError(
            f"Miroir is running on {location}: stop it, run this command, then start it again. "
            "Games and classes go on where they were"
        ) from None
    try:
        yield store
    finally:
        await store.close()


async def _take_class(store: Store, code: str) -> tuple[int, list[Any]]:
    try:
        taken: tuple[int, list[Any]] = await store.take(code)
    except codec.UnreadableEvents:
        raise _damaged(code) from None
    _, events = taken
    if not events:
        raise _missing(code)
    if StoredClass(events).damaged_at:
        raise _damaged(code)
    return taken


async def _noun(store: Store, code: str) -> str:
    try:
        events = await store.load(code)
    except codec.UnreadableEvents as error:
        return "class" if error.is_class else "game"
    if not events:
        raise _missing(code)
    return "class" if codec.is_class(events) else "game"


def _missing(code: str) -> click.ClickException:
    return click.ClickException(f"no class or game has the code {code}")


def _damaged(code: str) -> click.ClickException:
    return click.ClickException(f"the class {code} is damaged: it can only be deleted")


def _row(listed: Listed) -> str:
    changed = f"{datetime.fromtimestamp(listed.changed_at):%Y-%m-%d %H:%M}"
    stored = StoredClass(listed.events)
    if stored.damaged_at:
        return _ROW.format(listed.code, changed, "", "damaged", "").rstrip()
    history = stored.history()
    state = "ended" if history.ended else "open"
    # Anyone can open a class, and a title must not give orders to the host's terminal.
    title = "".join(each if each.isprintable() else " " for each in history.settings.title)
    return _ROW.format(listed.code, changed, len(history.pupils), state, title).rstrip()
