"""A live town, as front ends see it."""

import asyncio
import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

from town.core.messages import Member, Message
from town.core.origins import revision_of
from town.core.state import State
from town.core.thought import Thought
from town.engine.charter import Charter, open_engine
from town.engine.engine import Engine
from town.engine.records.bindings import bind, binding
from town.engine.records.portraits import card_portraits
from town.engine.services import Services
from town.engine.step import set_clock
from town.engine.workers import Workers, due
from town.errors import TownError
from town.live import timekeeping
from town.live.inbox import Inbox
from town.live.timelapses import Timelapses
from town.llm.queue import Health
from town.memory.stream import Stream
from town.press.pictures.background import MAP_BACKGROUND
from town.press.pictures.portraits import portrait
from town.privacy import retraction, transfer
from town.privacy.erasure import posts_that_tell
from town.privacy.orders import EraseMessages, SetHearing
from town.privacy.safeguards import Safeguards
from town.world.moments import DAY
from town.world.rules import Rules
from town.world.schema import Resident

# A hundred towns' residents, at a few kilobytes each.
CACHED_PORTRAITS = 4096


class Town:
    """All that commands and front ends may use. Only this package reaches through to `engine`."""

    def __init__(self, engine: Engine, safeguards: Safeguards) -> None:
        self.engine = engine
        self.safeguards = safeguards
        self.members, self.outbox = engine.members, engine.outbox
        self.chronicle, self.reports = engine.chronicle, engine.reports
        self.budget, self.account = engine.services.budget, engine.account
        self.step, self.listeners, self.mind = engine.step, engine.listeners, engine.mind
        self.real_time, self.transaction = engine.services.real_time, engine.database.transaction
        self.catch_up = partial(timekeeping.catch_up, engine)
        self.posts_that_tell = partial(posts_that_tell, engine)
        self.posts_to_retract = partial(retraction.posts_to_retract, engine)
        self.retract_for_moderator = partial(retraction.retract, engine, safeguards)
        # Held from reading the world or settings to writing them back, so that no edit undoes another.
        self.edit_lock = asyncio.Lock()
        self.workers = Workers(engine)
        self.timelapses = Timelapses(engine, self.portraits, partial(self.own_picture, MAP_BACKGROUND))
        self._inbox = Inbox(engine, engine.members)
        self.act = self._inbox.act
        self._visited = 0.0
        # A model that is down looks well after a restart, until it has failed again.
        self._troubled = engine.services.real_time()
        self._hearing = asyncio.Lock()
        self._tidied = engine.state.now // DAY

    @classmethod
    async def open(
        cls, path: Path, services: Services, charter: Charter | None = None, *, attended: bool = False
    ) -> Self:
        """An `attended` town has one reader: its clock waits for the model, and stops when it is closed."""
        engine = await open_engine(path, services, charter, attended=attended)
        safeguards = Safeguards(engine)
        try:
            await safeguards.open()
            # If there is no room to rebuild the file, the town can still run. Each tick tries again.
            with suppress(sqlite3.OperationalError):
                await safeguards.finish()
            if attended:
                await engine.step(lambda turn: set_clock(turn, turn.now))
        except BaseException:
            await engine.close()
            raise
        return cls(engine, safeguards)

    async def close(self) -> None:
        await self.workers.close()
        await self.engine.close()

    @property
    def rules(self) -> Rules:
        return self.engine.rules

    @property
    def state(self) -> State:
        """To read. Changes go through `step`."""
        return self.engine.state

    @property
    def memories(self) -> Stream:
        return self.engine.stream

    @property
    def attended(self) -> bool:
        return self.engine.attended

    @property
    def health(self) -> Health:
        return self.engine.services.queue.health

    @property
    def backlog(self) -> int:
        """How many thoughts are owed, due or not."""
        return len(self.engine.owed)

    @property
    def due(self) -> list[Thought[Any]]:
        return list(due(self.engine).values())

    @property
    def answering(self) -> list[tuple[str, str]]:
        """The resident and the channel of each reply that is being written."""
        return [typing for owed in self.engine.owed.values() if (typing := owed.thought.typing)]

    def resident(self, name: str) -> str:
        """The id of the resident whom a user means."""
        if (key := self.rules.people.resolve(name)) is None:
            known = ", ".join(list(self.rules.short.values())[:30])
            raise TownError(f"Nobody here is called {name[:80]!r}. The residents are {known}.")
        return key

    async def tick(self) -> None:
        engine = self.engine
        await timekeeping.doze_or_wake(engine, self._visited)
        await timekeeping.keep_time(engine)
        self._troubled = await timekeeping.report_model_trouble(engine, self.health, self._troubled)
        if self._tidied != engine.state.now // DAY:
            self._tidied = engine.state.now // DAY
            await engine.tidy()
        if self.safeguards.unfinished:
            await self.safeguards.finish()

    def visit(self) -> None:
        """A member has shown interest, by a command or a reaction. It keeps the town from dozing."""
        self._visited = self.real_time()

    async def hear(self, message: Message) -> list[str]:
        """Store a member's message and start on the answer. Returns the residents who will give it."""
        self.visit()
        # A message can arrive live and from a channel's history at once.
        async with self._hearing:
            known = await self.has_heard(message.id) or await self.safeguards.bars(message)
            return [] if known else await self._inbox.hear(message)

    async def whisper(self, member: Member, name: str, thought: str, whisper_id: str) -> str:
        """Plant a thought, and return the resident's id. What comes of it is posted to `DIRECT`."""
        self.visit()
        await self._inbox.whisper(member, resident := self.resident(name), thought, whisper_id)
        return resident

    async def interview(self, member: Member, name: str, question: str) -> str:
        """Ask a resident something, leaving no memory of it."""
        self.visit()
        return await self._inbox.interview(member, self.resident(name), question)

    async def has_heard(self, message_id: str) -> bool:
        return await self.members.tag_of(message_id) is not None

    async def retract(self, *messages: str, moderator: str = "") -> list[str]:
        """Forget members' messages and all that came of them. Returns the erased posts' refs."""
        tags = tuple([tag for message in messages if (tag := await self.members.tag_of(message))])
        return await self.safeguards.give(EraseMessages(tags, moderator=moderator)) if tags else []

    async def amend(self, message: Message) -> None:
        """A member has edited a message. Residents remember the new wording, and answer it anew."""
        async with self._hearing:
            if tag := await self.members.tag_of(message.id):
                self.visit()
                await self.safeguards.give(EraseMessages((tag,), edited=True))
                await self._inbox.hear(replace(message, revision=max(message.revision, revision_of(tag) + 1)))

    async def set_hearing(
        self, member: str, opted_out: bool | None = None, blocked: bool | None = None
    ) -> None:
        await self.safeguards.give(SetHearing(member, self.real_time(), opted_out, blocked))

    async def export(self) -> bytes:
        async with self.edit_lock:
            return await transfer.export(self.engine)

    async def restore(self, raw: bytes) -> tuple[int, int]:
        """Returns how many memories came back, and how many were left out as erased."""
        async with self.edit_lock:
            language = self.state.options.language
            counts = await transfer.restore(self.engine, self.safeguards, raw)
            await self.follow_language(language)
        return counts

    async def follow_language(self, before: str) -> None:
        """Change the embedder, if the town's language now needs another than it did `before`."""
        engine, encoders = self.engine, self.engine.services.encoders
        encoder, on_draft = encoders.for_language(self.state.options.language), self.workers.on_draft
        if encoder is not encoders.for_language(before):
            # The workers stop first, or they would go on storing the old embedder's vectors among the new.
            await self.workers.close()
            engine.stream = Stream(engine.database, encoder)
            self.workers = Workers(engine)
            self.workers.on_draft = on_draft

    async def portraits(self) -> dict[str, bytes]:
        """Each resident's: an imported card's own, or else a drawn one."""
        cards, residents = await card_portraits(self.engine.database), self.rules.world.residents
        return await asyncio.to_thread(
            lambda: {key: cards.get(key) or _drawn(key, r.model_dump_json()) for key, r in residents.items()}
        )

    async def own_picture(self, key: str) -> bytes | None:
        """One from a card or an admin, by a resident's id or the key of the map's background."""
        return (await card_portraits(self.engine.database)).get(key)

    async def binding(self, name: str) -> bytes | None:
        """Something that a front end keeps with the town."""
        return await binding(self.engine.database, name)

    async def bind(self, name: str, value: bytes | None) -> None:
        async with self.transaction() as connection:
            await bind(connection, name, value)


@lru_cache(CACHED_PORTRAITS)
def _drawn(key: str, profile: str) -> bytes:
    return portrait(key, Resident.model_validate_json(profile))
