"""The stored events, and the outbox that front ends deliver from."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from aiosqlite import Connection
from pydantic import TypeAdapter

from town.store.database import Database
from town.world.events import Event, Post
from town.world.moments import DAY
from town.world.origins import Origins

# Memories are what lasts. Events serve only to show what happened lately.
EVENT_LIFE = 30 * DAY
# Real seconds for which a post can be linked to or retracted.
POST_LIFE = 14 * 86400

_POST_JSON = TypeAdapter(Post)
_TRACED = "origins != '' AND instr(origins, ?)"


def _tags(origins: Origins) -> str:
    return f" {' '.join(origins)} " if origins else ""


def _needle(member: str, message: str) -> str:
    return f" {member}/" if member else f"/{message} "


async def bind(connection: Connection, name: str, value: bytes | None) -> None:
    """Keep something with the town, in a transaction that may be a step's."""
    if value is None:
        await connection.execute("DELETE FROM bindings WHERE name = ?", (name,))
    else:
        await connection.execute("INSERT OR REPLACE INTO bindings VALUES (?, ?)", (name, value))


class Chronicle:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, connection: Connection, events: Sequence[Event]) -> None:
        if events:
            await connection.executemany(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (e.time, e.kind, e.place, e.actor, e.text, e.importance, e.emoji, _tags(e.origins))
                    for e in events
                ],
            )

    async def latest(self, limit: int, *, actor: str = "", min_importance: int = 1) -> list[Event]:
        """Oldest first."""
        rows = await self._database.read(
            """SELECT time, kind, place, actor, text, importance, emoji, origins FROM events
            WHERE importance >= ? AND ? IN ('', actor) ORDER BY id DESC LIMIT ?""",
            (min_importance, actor, limit),
        )
        events = (replace(Event(*row[:-1]), origins=tuple(row[-1].split())) for row in reversed(rows))
        # An export reads a month of them, which would hold up every other town.
        return await asyncio.to_thread(list, events)

    async def erase(self, connection: Connection, *, member: str = "", message: str = "") -> None:
        await connection.execute(f"DELETE FROM events WHERE {_TRACED}", (_needle(member, message),))

    async def erase_wording(self, connection: Connection, wording: str) -> None:
        await connection.execute("DELETE FROM events WHERE instr(text, ?)", (wording,))

    async def clear(self, connection: Connection) -> None:
        await connection.execute("DELETE FROM events")

    async def prune(self, now: int) -> None:
        await self._database.write("DELETE FROM events WHERE time < ?", [(now - EVENT_LIFE,)])


@dataclass(frozen=True, slots=True)
class Parcel:
    post: Post
    made: float  # Real time.
    maybe_sent: bool  # A delivery began and was never confirmed: look before sending it again.


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.filled = asyncio.Event()  # Set when posts are committed. Clear it, then call `waiting`.
        self.filled.set()

    async def add(self, connection: Connection, posts: Sequence[Post], real: float) -> None:
        if posts:
            rows = [(post.id, _POST_JSON.dump_json(post), _tags(post.origins), real) for post in posts]
            await connection.executemany(
                "INSERT INTO outbox (id, json, origins, made) VALUES (?, ?, ?, ?)", rows
            )

    async def waiting(self) -> list[Parcel]:
        rows = await self._database.read(
            "SELECT json, made, status FROM outbox WHERE status != 'sent' ORDER BY id"
        )
        return [
            Parcel(_POST_JSON.validate_json(raw), made, status == "sending") for raw, made, status in rows
        ]

    async def claim(self, post: int) -> bool:
        """Call just before sending. False if the post has been erased in the meantime."""
        async with self._database.transaction() as connection:
            sql = "UPDATE outbox SET status = 'sending' WHERE id = ? AND status != 'sent' RETURNING id"
            return bool(await connection.execute_fetchall(sql, (post,)))

    async def confirm(self, post: int, ref: str = "") -> None:
        """With no `ref`, the post was shown where nothing can point to it, or was given up."""
        await self._database.write("UPDATE outbox SET status = 'sent', ref = ? WHERE id = ?", [(ref, post)])

    async def ref_of(self, post: int) -> str:
        rows = await self._database.read("SELECT ref FROM outbox WHERE id = ?", (post,))
        return rows[0][0] if rows else ""

    async def find(self, ref: str) -> Post | None:
        rows = await self._database.read("SELECT json FROM outbox WHERE ref = ? AND ref != ''", (ref,))
        return _POST_JSON.validate_json(rows[0][0]) if rows else None

    async def erase(self, connection: Connection, *, member: str = "", message: str = "") -> list[str]:
        """Returns the refs of those that were already sent."""
        sql = f"DELETE FROM outbox WHERE {_TRACED} RETURNING ref"
        return [ref for (ref,) in await connection.execute_fetchall(sql, (_needle(member, message),)) if ref]

    async def erase_post(self, connection: Connection, post: int, wording: str) -> list[str]:
        """A post, the highlights of it, and any post that holds `wording`. Returns refs, like `erase`."""
        sql = """DELETE FROM outbox WHERE ?1 IN (id, json_extract(CAST(json AS TEXT), '$.link'))
            OR ?2 != '' AND EXISTS (SELECT 1 FROM json_tree(CAST(outbox.json AS TEXT)) WHERE instr(atom, ?2))
            RETURNING ref"""
        return [ref for (ref,) in await connection.execute_fetchall(sql, (post, wording)) if ref]

    async def prune(self, real: float) -> None:
        await self._database.write("DELETE FROM outbox WHERE made < ?", [(real - POST_LIFE,)])
