import itertools

import pytest

from benchmarks.instant import InstantEmbedder
from town.memory.embedder import Encoders
from town.memory.record import Memory
from town.memory.stream import Stream
from town.store.database import Database
from town.world.moments import DAY


class Past:
    """A stream, with shorthand for filling it and asking Ada."""

    now = 20_000 * DAY

    def __init__(self, database):
        self.database = database
        self.ids = itertools.count(1)
        self.restart(Encoders.around(InstantEmbedder()))

    def restart(self, encoders, language="English"):
        self.stream = Stream(self.database, encoders.for_language(language))

    def memory(self, text, *, days_ago=0, resident="ada", kind="observation", importance=3, **fields):
        return Memory(next(self.ids), resident, text, kind, self.now - days_ago * DAY, importance, **fields)

    async def add(self, text, **fields):
        memory = self.memory(text, **fields)
        async with self.database.transaction() as connection:
            await self.stream.add(connection, [memory])
        return memory

    async def hear(self, name, words, *, message="m1", **fields):
        member = name.lower()
        fields |= {"source": name, "member": member, "origins": (f"{member}/{message}",)}
        return await self.add(f"{name} said: {words}", kind="conversation", **fields)

    async def recall(self, query, **options):
        return await self.stream.recall("ada", query, self.now, **options)

    async def forget(self, **what):
        async with self.database.transaction() as connection:
            return await self.stream.forget(connection, **what)


@pytest.fixture
async def past(tmp_path):
    database = await Database.open(tmp_path / "town.db")
    yield Past(database)
    await database.close()
