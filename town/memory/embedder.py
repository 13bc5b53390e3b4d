"""The models that recall uses, shared by every town in the process."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from town.errors import TownError
from town.memory.models import CrossReranker, SentenceEmbedder
from town.memory.shelf import Shelves

ENGLISH_EMBEDDER = "intfloat/e5-small-v2"
MULTILINGUAL_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"

# How long a reply waits for a model that is still loading, before it goes on without.
PATIENCE_SECONDS = 1.0
# A model that failed to load is left alone this long, so an outage isn't met on every message.
RETRY_SECONDS = 300.0

WARM_UP = "hello"

_ENGLISH = re.compile(r"\s*$|\s*eng?\b|.*\benglish\b", re.IGNORECASE)

log = logging.getLogger(__name__)


class Embedder(Protocol):
    name: str

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        """One row of unit length for each text."""


class Reranker(Protocol):
    async def score(self, query: str, texts: Sequence[str]) -> NDArray[np.float32]:
        """How well each text answers the query, as a logit."""


def _explained(error: Exception) -> TownError:
    if isinstance(error, TownError):
        return error
    # Only its type, as a library's message may quote the member's text.
    return TownError(f"A memory model failed with {type(error).__name__}. Check free memory and disk.")


class Warmup:
    """A model's first call, which may be a download, made once for everyone who waits on it."""

    def __init__(self, first_call: Callable[[], Awaitable[object]]) -> None:
        self._first_call = first_call
        self._attempt: asyncio.Task[None] | None = None
        self._failure = "The memory model was shut down while it loaded."
        self._retry_at = 0.0
        self._done = False

    async def within(self, seconds: float | None) -> bool:
        if not self._done:
            if self._attempt is None or (self._attempt.done() and time.monotonic() >= self._retry_at):
                self._attempt = asyncio.create_task(self._try())
            await asyncio.wait([self._attempt], timeout=seconds)
        return self._done

    async def finish(self) -> None:
        if not await self.within(None):
            raise TownError(self._failure)

    async def _try(self) -> None:
        try:
            await self._first_call()
            self._done = True
        except Exception as error:
            self._failure = str(_explained(error))
            self._retry_at = time.monotonic() + RETRY_SECONDS
            log.warning("%s", self._failure)


class Encoder:
    """What a stream needs from the process: an embedder, perhaps a reranker, and room to cache."""

    def __init__(self, embedder: Embedder, reranker: Reranker | None, shelves: Shelves) -> None:
        self.embedder = embedder
        self.shelves = shelves
        self._warmup = Warmup(lambda: embedder.embed([WARM_UP], query=True))
        self._reranker = reranker
        self._reranker_warmup = reranker and Warmup(lambda: reranker.score(WARM_UP, [WARM_UP]))
        self._reranking = False

    async def prepare(self) -> None:
        await self._warmup.finish()
        if self._reranker_warmup:
            # Recall works without it, so its failure is only logged.
            await self._reranker_warmup.within(None)

    async def ready(self) -> bool:
        return await self._warmup.within(PATIENCE_SECONDS)

    async def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        """Waits for the model to load. Any failure is a TownError."""
        await self._warmup.finish()
        try:
            return await self.embedder.embed(texts, query=query)
        except Exception as error:
            raise _explained(error) from error

    async def rerank(self, query: str, texts: Sequence[str]) -> NDArray[np.float32] | None:
        """None if there is no reranker, it isn't loaded, or it is busy: a reply never queues for it."""
        if not (self._reranker and self._reranker_warmup and await self._reranker_warmup.within(0)):
            return None
        if self._reranking:
            return None
        self._reranking = True
        try:
            return await self._reranker.score(query, texts)
        except Exception as error:
            log.warning("%s", _explained(error))
            return None
        finally:
            self._reranking = False


class Encoders:
    """One a process. `name` is a sentence-transformers model; None picks one for each language."""

    def __init__(self, name: str | None = None) -> None:
        self._shelves = Shelves()
        english, other = name or ENGLISH_EMBEDDER, name or MULTILINGUAL_EMBEDDER
        embedders = {model: SentenceEmbedder(model) for model in (english, other)}
        reranker = CrossReranker(ENGLISH_RERANKER)
        self._models: list[SentenceEmbedder | CrossReranker] = [*embedders.values(), reranker]
        self._english = Encoder(embedders[english], reranker, self._shelves)
        self._other = Encoder(embedders[other], None, self._shelves)

    @classmethod
    def around(cls, embedder: Embedder, reranker: Reranker | None = None) -> Self:
        """Use these for every language."""
        encoders = cls()
        encoders._english = encoders._other = Encoder(embedder, reranker, encoders._shelves)
        return encoders

    def for_language(self, language: str) -> Encoder:
        return self._english if _ENGLISH.match(language) else self._other

    async def prepare(self, language: str) -> None:
        """Load now, downloading if need be. After this, recall never goes on without the embedder."""
        await self.for_language(language).prepare()

    def close(self) -> None:
        for model in self._models:
            model.close()
