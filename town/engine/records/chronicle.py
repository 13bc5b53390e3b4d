"""What has happened lately."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from aiosqlite import Connection

from town.core.events import Event
from town.core.origins import spaced
from town.core.trace import Trace
from town.store.database import Database
from town.world.moments import DAY

# Memories are what lasts. Events serve only to show what happened lately.
EVENT_LIFE = 30 * DAY

_EVENT = "time, kind, place, actor, text, importance, emoji, origins"


def _event(row: Sequence[Any]) -> Event:
    return replace(Event(*row[:-1]), origins=tuple(row[-1].split()))


class Chronicle:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, connection: Connection, events: Sequence[Event]) -> None:
        if events:
            await connection.executemany(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (e.time, e.kind, e.place, e.actor, e.text, e.importance, e.emoji, spaced(e.origins))
                    for e in events
                ],
            )

    async def latest(self, limit: int, *, actor: str = "", min_importance: int = 1) -> list[Event]:
        """Oldest first."""
        rows = await self._database.read(
            f"""SELECT {_EVENT} FROM events
            WHERE importance >= ? AND ? IN ('', actor) ORDER BY id DESC LIMIT ?""",
            (min_importance, actor, limit),
        )
        events = map(_event, reversed(rows))
        # An export reads a month of them, which would hold up every other town.
        return await asyncio.to_thread(list, events)

    async def between(self, start: int, end: int) -> list[Event]:
        """Oldest first, with both ends included."""
        sql = f"SELECT {_EVENT} FROM events WHERE time BETWEEN ? AND ? ORDER BY time, id"
        return await asyncio.to_thread(list, map(_event, await self._database.read(sql, (start, end))))

    async def caused_by(self, member: str, since: int) -> list[Event]:
        """Those whose closest cause is this member. Oldest first."""
        sql = f"""SELECT {_EVENT} FROM events
            WHERE origins >= ? AND origins < ? AND origins != '' AND time >= ? ORDER BY +id"""
        # The character after the slash ends the range.
        return list(map(_event, await self._database.read(sql, (f" {member}/", f" {member}0", since))))

    async def own_words(self, limit: int) -> list[str]:
        """The latest that owe nothing to any member."""
        sql = "SELECT text FROM events WHERE origins = '' ORDER BY id DESC LIMIT ?"
        return [text for (text,) in await self._database.read(sql, (limit,))]

    async def erase(self, connection: Connection, trace: Trace) -> None:
        column, needle = trace.needle
        sql = f"SELECT id, {_EVENT} FROM events WHERE {column} != '' AND instr({column}, ?)"
        rows = await connection.execute_fetchall(sql, (needle,))
        taken = [(row[0],) for row in rows if trace.takes_event(_event(row[1:]))]
        await connection.executemany("DELETE FROM events WHERE id = ?", taken)

    async def clear(self, connection: Connection) -> None:
        await connection.execute("DELETE FROM events")

    async def prune(self, now: int) -> None:
        await self._database.write("DELETE FROM events WHERE time < ?", [(now - EVENT_LIFE,)])
