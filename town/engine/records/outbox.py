"""The posts that front ends deliver, and the record of those that were sent."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aiosqlite import Connection
from pydantic import TypeAdapter

from town.core.origins import spaced
from town.core.posts import Post
from town.engine.records.members import Members
from town.store.database import Database

# Real seconds for which a post can be linked to or retracted.
POST_LIFE = 14 * 86400
_POST_JSON = TypeAdapter(Post)


@dataclass(frozen=True, slots=True)
class Parcel:
    post: Post
    made: float  # Real time.
    maybe_sent: bool  # A delivery began and was never confirmed: look before sending it again.
    sent: bool = False
    ref: str = ""


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.filled = asyncio.Event()  # Set when posts are committed. Clear it, then call `waiting`.
        self.filled.set()

    async def add(self, connection: Connection, posts: Sequence[Post], real: float) -> None:
        if posts:
            rows = [(post.id, _POST_JSON.dump_json(post), spaced(post.origins), real) for post in posts]
            await connection.executemany(
                "INSERT INTO outbox (id, json, origins, made) VALUES (?, ?, ?, ?)", rows
            )

    async def waiting(self) -> list[Parcel]:
        return list(await self._parcels("status != 'sent'"))

    async def holding(self, tags: str) -> Iterator[Parcel]:
        """Those whose tags, with a space on each side of each, hold this text."""
        return await self._parcels("instr(origins, ?)", tags)

    async def between(self, first: int, end: int) -> list[Post]:
        return [parcel.post for parcel in await self._parcels("id >= ? AND id < ?", first, end)]

    async def _parcels(self, clause: str, *values: str | int) -> Iterator[Parcel]:
        sql = f"SELECT json, made, status, ref FROM outbox WHERE {clause} ORDER BY id"
        return (
            Parcel(_POST_JSON.validate_json(raw), made, status == "sending", status == "sent", ref)
            for raw, made, status, ref in await self._database.read(sql, values)
        )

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

    async def erase(self, connection: Connection, posts: Sequence[int]) -> None:
        await connection.executemany("DELETE FROM outbox WHERE id = ?", [(post,) for post in posts])

    async def prune(self, real: float) -> None:
        await self._database.write("DELETE FROM outbox WHERE made < ?", [(real - POST_LIFE,)])


def is_outcome(post: Post) -> bool:
    """It tells a member what came of a whisper or a favour, and follows the post that it links to."""
    return bool(post.member) and post.link is not None


def is_answer(post: Post) -> bool:
    """It responds to what a member has just said, and goes ahead of the town's own doings."""
    story = post.paced or post.kind in ("action", "narration") or is_outcome(post)
    return bool(post.answers or post.about or post.member) and not story


def is_unwanted(post: Post, members: Members) -> bool:
    """An outcome or a letter for a member who is no longer heard, or is known only from an export."""
    record = members.records.get(post.member)
    return (is_outcome(post) or post.kind == "letter") and (record is None or not record.is_heard)
