"""A town's memory stream: what each resident holds, and what comes to mind."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress

import numpy as np
from aiosqlite import Connection

from town.errors import TownError
from town.memory import ranking
from town.memory.arrays import Arrays
from town.memory.embedder import Encoder
from town.memory.index import PAGE, Index
from town.memory.phrases import Phrases
from town.memory.record import PUBLIC, SECRET, Kind, Memory
from town.memory.revisions import Revision, revised
from town.memory.rows import AMONG, WITH_TEXTS, insert, listed, select
from town.store.database import Database
from town.text.terms import terms
from town.world.moments import DAY

# A reply embeds this many of the newest texts, under a second's work. A longer backlog, as after a
# change of embedder, is matched by its words until `index` has caught up.
REPLY_STRAGGLERS = 32
# Stragglers queue behind other replies' queries, so a reply waits for them only this long.
STRAGGLER_SECONDS = 0.25
# Routine is kept long enough to answer "what did you do last week?".
ROUTINE_LIFE = 14 * DAY
# Observations up to this importance are routine.
ROUTINE_IMPORTANCE = 3
# Words of a rumor search that count, which bounds the size of its SQL.
SEARCH_TERMS = 32
# The audience of memories that are being replaced. It is never committed.
_OUTGOING = ""
_ANY_WORDING = "message = ?1 OR message > ?1 || '~' AND message < ?1 || '~~'"

log = logging.getLogger(__name__)


class Stream:
    """Methods that take a connection run inside its transaction. Call the others outside one."""

    def __init__(self, database: Database, encoder: Encoder) -> None:
        self._database = database
        self._encoder = encoder
        self._index = Index(database, encoder)
        self.phrases = Phrases(encoder)

    async def add(self, connection: Connection, memories: Sequence[Memory]) -> None:
        """Store them, except plain repeats of the last week. Ids must rise."""
        if memories:
            await insert(connection, memories)

    async def index(self) -> None:
        """Embed what isn't yet. Raises TownError if the embedder can't be loaded."""
        await self._index.catch_up()

    async def recall(
        self,
        resident: str,
        query: str,
        now: int,
        *,
        limit: int = 5,
        audiences: Collection[str] = (PUBLIC,),
        member: str | None = None,
        hurried: bool = False,
        touch: bool = True,
    ) -> list[Memory]:
        """What comes to mind, best first.

        `member` is None for any memory, "" for those with no member, or an id for those and, favoured,
        that member's. `hurried` marks a member's message, which doesn't wait for a backlog to be embedded.
        """
        arrays = await self._index.arrays(resident)
        if not arrays or limit <= 0:
            return []
        vector = await self._meaning(query, arrays, hurried=hurried)
        question = ranking.Question(query, vector, now, audiences, member)
        # The arrays hold no text, so what was forgotten in the meantime drops out here.
        memories = await self.get(ranking.shortlist(arrays, question, limit))
        if touch and memories:
            ids = [memory.id for memory in memories]
            arrays.touch(ids, now)
            await self._database.write(
                f"UPDATE memories SET used = max(coalesce(used, created), ?) WHERE id {AMONG}",
                [(now, listed(ids))],
            )
        return memories

    async def recent(
        self,
        resident: str,
        *,
        limit: int,
        audiences: Collection[str] = (PUBLIC,),
        member: str | None = None,
        kinds: Collection[Kind] = (),
        since: int = 0,
        min_importance: int = 1,
    ) -> list[Memory]:
        """Newest first. `member` is None for any memory, "" for those with none, or an id for only theirs."""
        clause = f"resident = ? AND audience {AMONG} AND created >= ? AND importance >= ?"
        values: list[int | str] = [resident, listed(audiences), since, min_importance]
        if since and len(audiences) == 1:
            # One audience's ids rise with time, even after a restore. Without this a whole life is read.
            clause += f""" AND m.id > coalesce((SELECT id FROM memories
                WHERE resident = ? AND audience {AMONG} AND created < ? ORDER BY id DESC LIMIT 1), 0)"""
            values += values[:3]
        if member is not None:
            # Spelled out so that SQLite sees that it may use the partial index.
            clause += " AND member = ? AND member != ''" if member else " AND member = ?"
            values.append(member)
        if kinds:
            clause += f" AND kind {AMONG}"
            values.append(listed(kinds))
        return await select(self._database, f"{clause} ORDER BY m.id DESC LIMIT ?", [*values, max(limit, 0)])

    async def seeds(self, resident: str, limit: int) -> list[Memory]:
        """The last of a resident's public seed memories, without reading all that came after them."""
        clause = "resident = ? AND kind = 'seed' AND audience = ? ORDER BY m.id DESC LIMIT ?"
        return await select(self._database, clause, [resident, PUBLIC, limit])

    async def get(self, ids: Collection[int]) -> list[Memory]:
        """Those that still exist, in the order asked for."""
        found = {memory.id: memory for memory in await select(self._database, f"m.id {AMONG}", [listed(ids)])}
        return [found[each] for each in ids if each in found]

    async def carrying(self, rumor: int) -> list[Memory]:
        """Every memory of this news, whatever its audience, oldest first."""
        return await select(self._database, "rumor = ? ORDER BY m.id", [rumor])

    async def gossip_from(self, member: str, since: int) -> list[Memory]:
        """Of news that a member brought, or that is about them. Oldest first."""
        clause = "member = ? AND member != '' AND rumor IS NOT NULL AND audience = ? AND created >= ?"
        return await select(self._database, f"{clause} ORDER BY m.id", [member, PUBLIC, since])

    async def first_of(self, message: str) -> Memory | None:
        """The oldest memory that derives from a message."""
        clause = "m.id = (SELECT min(memory) FROM memory_origins WHERE message = ?)"
        return next(iter(await select(self._database, clause, [message])), None)

    async def derived(self, member: str, first: int) -> list[Memory]:
        """Those that derive from a member's messages, from the id `first` on."""
        clause = "m.id IN (SELECT memory FROM memory_origins WHERE memory >= ? AND member = ?)"
        return await select(self._database, clause, [first, member])

    async def linked_or_holding(self, text: str, since: int) -> list[Memory]:
        """Those that hold the text, cite another, carry news or were made at that moment, oldest first."""
        linked = "coalesce(evidence, rumor) IS NOT NULL OR created = ? OR instr(text, ?)"
        return await select(
            self._database, f"created >= ? AND ({linked}) ORDER BY m.id", [since, since, text]
        )

    async def count_derived(self, member: str) -> list[tuple[str, bool, int]]:
        """For each resident, how many memories derive from a member, in public and in private."""
        return await self._database.read(
            """SELECT resident, audience = ?2, count(*) FROM memories
            WHERE id IN (SELECT memory FROM memory_origins WHERE member = ?1) GROUP BY 1, 2""",
            (member, PUBLIC),
        )

    async def find_rumors(self, words: str, limit: int) -> list[int]:
        """Public rumors that share the most words with these, then the latest."""
        wanted = [term.tobytes() for term in np.unique(terms(words))[:SEARCH_TERMS]]
        if wanted:
            shared = " + ".join(["(instr(terms, ?) > 0)"] * len(wanted))
            sql = f"""SELECT rumor, max({shared}) AS shared FROM {WITH_TEXTS}
                WHERE rumor IS NOT NULL AND audience = ?
                GROUP BY rumor HAVING shared ORDER BY shared DESC, rumor DESC LIMIT ?"""
        elif words.strip():
            return []
        else:
            sql = """SELECT DISTINCT rumor FROM memories
                WHERE rumor IS NOT NULL AND audience = ? ORDER BY rumor DESC LIMIT ?"""
        return [row[0] for row in await self._database.read(sql, [*wanted, PUBLIC, max(limit, 0)])]

    async def forget(
        self,
        connection: Connection,
        *,
        member: str = "",
        message: str = "",
        resident: str = "",
        ids: Collection[int] = (),
    ) -> int:
        """Delete every memory that matches any one of these, and say how many.

        Until the file is vacuumed, a page that SQLite once rebalanced may keep a stale copy of a row.
        """
        ways = (
            (member, "id IN (SELECT memory FROM memory_origins WHERE member = ?)"),
            (member, "? IN (member, audience)"),
            (message, f"id IN (SELECT memory FROM memory_origins WHERE {_ANY_WORDING})"),
            (resident, "resident = ?"),
            (listed(ids) if ids else "", f"id {AMONG}"),
        )
        return sum([await self._delete(connection, clause, value) for value, clause in ways if value])

    async def revise(self, connection: Connection, revisions: Sequence[Revision]) -> None:
        for revision in revisions:
            ids, reworded = await revised(connection, revision)
            await self.forget(connection, ids=ids)
            await self.add(connection, reworded)

    @asynccontextmanager
    async def replacing_public(self, connection: Connection) -> AsyncIterator[None]:
        """The memories added inside this block replace all others, except private talks.

        The old are deleted last, so a text that stays keeps its vector and need not be embedded again.
        """
        sql = "UPDATE memories SET audience = ? WHERE audience IN (?, ?)"
        await connection.execute(sql, (_OUTGOING, PUBLIC, SECRET))
        yield
        await self._delete(connection, "audience = ?", _OUTGOING)

    async def consolidate(self, now: int) -> None:
        """Drop old routine that was never recalled and that nothing cites."""
        async with self._database.transaction() as connection:
            dropped = await connection.execute_fetchall(
                """DELETE FROM memories WHERE created < ? AND used IS NULL AND rumor IS NULL
                AND origins IS NULL AND member = ''
                AND (kind = 'plan' OR kind = 'observation' AND importance <= ?)
                AND id NOT IN (SELECT value FROM memories, json_each(evidence) WHERE evidence IS NOT NULL)
                AND NOT EXISTS (SELECT 1 FROM memories told WHERE told.rumor = memories.id)
                RETURNING resident, id""",
                (now - ROUTINE_LIFE, ROUTINE_IMPORTANCE),
            )
        by_resident = defaultdict(list)
        for resident, memory in dropped:
            by_resident[resident].append(memory)
        for resident, ids in by_resident.items():
            await self._index.drop(resident, ids)

    async def export(self) -> list[Memory]:
        """Every public memory, oldest first."""
        clause, memories = "audience = ? AND m.id > ? ORDER BY m.id LIMIT ?", list[Memory]()
        while page := await select(
            self._database, clause, [PUBLIC, memories[-1].id if memories else 0, PAGE]
        ):
            memories += page
        return memories

    async def _meaning(self, query: str, arrays: Arrays, *, hurried: bool) -> ranking.Scores | None:
        if (hurried and self._encoder.swamped) or not await self._encoder.ready():
            return None
        stragglers = 0 if self._encoder.crowded else REPLY_STRAGGLERS
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(STRAGGLER_SECONDS if hurried else None):
                    await self._index.complete(arrays, stragglers if hurried else None)
            vectors = await self._encoder.embed([query], query=True)
        except TownError as error:
            log.warning("Recalling by words alone. %s", error)
            return None
        return np.asarray(vectors[0])

    async def _delete(self, connection: Connection, clause: str, value: str) -> int:
        sql = f"DELETE FROM memories WHERE {clause} RETURNING resident"
        holders = [resident for (resident,) in await connection.execute_fetchall(sql, (value,))]
        if holders:
            await self._index.outdate(connection, set(holders))
        return len(holders)
