"""Retrieval among 10,000 memories, beside Concordia's associative memory. No embedding is timed."""

import argparse
import asyncio
import time
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from benchmarks.instant import InstantEmbedder
from town.memory.embedder import WARM_UP, Encoders
from town.memory.record import Memory
from town.memory.stream import Stream
from town.store.database import Database
from town.world.moments import HOUR

TOP = 10
QUERIES = 200
VOCABULARY = 5000
# Not counting words such as "the", which recall skips.
MEMORY_WORDS, QUERY_WORDS = 12, 6


class Lookup:
    """Both sides read the same vectors, made beforehand."""

    name = "lookup"

    def __init__(self, vectors: dict[str, NDArray[np.float32]]) -> None:
        self._vectors = vectors

    def __call__(self, text: str) -> NDArray[np.float32]:
        return self._vectors[text]

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        return np.array([self(text) for text in texts])


def sentences(random: Random, count: int, length: int) -> list[str]:
    """Of words that are as unevenly common as real ones."""
    words = [f"w{rank}" for rank in range(VOCABULARY)]
    weights = list(accumulate(1 / (rank + 10) for rank in range(VOCABULARY)))
    return [" ".join(random.choices(words, cum_weights=weights, k=length)) for _ in range(count)]


async def compare(database: Database, count: int) -> None:
    try:
        from concordia.associative_memory.basic_associative_memory import AssociativeMemoryBank
    except ImportError:
        raise SystemExit("This benchmark needs Concordia: pip install gdm-concordia") from None

    random = Random(0)
    texts, queries = sentences(random, count, MEMORY_WORDS), sentences(random, QUERIES, QUERY_WORDS)
    known = [*texts, *queries, WARM_UP]
    lookup = Lookup(dict(zip(known, await InstantEmbedder().embed(known), strict=True)))
    bank = AssociativeMemoryBank(lookup)
    bank.extend(texts)
    stream = Stream(database, Encoders.around(lookup).for_language("English"))
    memories = [Memory(n, "ada", text, "observation", n * HOUR, 1 + n % 10) for n, text in enumerate(texts)]
    async with database.transaction() as connection:
        await stream.add(connection, memories)
    await stream.index()

    ours, theirs = [], []
    for query in queries:
        started = time.process_time()
        await stream.recall("ada", query, count * HOUR, limit=TOP, touch=False)
        between = time.process_time()
        bank.retrieve_associative(query, TOP)
        ours.append(between - started)
        theirs.append(time.process_time() - between)
    print(f"Median CPU time for the best {TOP} of {count:,} memories")
    print(f"Tattlewick {median(ours) * 1000:.2f} ms (the first, read from disk, {ours[0] * 1000:.0f} ms)")
    print(f"Concordia  {median(theirs) * 1000:.2f} ms, {median(theirs) / median(ours):.1f} times as long")


async def run(count: int) -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "town.db")
        try:
            await compare(database, count)
        finally:
            await database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, default=10_000)
    asyncio.run(run(parser.parse_args().memories))
